"""RUMBLE players who make a combo whenever they can, and otherwise choose at random."""

from dataclasses import replace

from cards.catalogue import Deck
from cards.dealer import Dealer
from cards.events import Event
from cards.rumble.deck import RumbleCard
from cards.rumble.engine import RUMBLE_ENGINE
from cards.rumble.matching import face_of
from cards.rumble.moves import Buried, Gave, Landed, Match, Pass, Play
from cards.rumble.table import HouseRules, RumbleTable
from cards.rumble.who import ComboContext
from cards.table import Seat


class RumblePlayers(Dealer[RumbleTable, RumbleCard]):
    def __init__(self, deck: Deck[RumbleCard], players: int, seed: int, rules: HouseRules | None = None) -> None:
        super().__init__(RUMBLE_ENGINE, deck, players, seed, rules)
        self.log(Landed(self.laid[0].id))

    def legal_moves(self) -> list[Play]:
        """Each card that the player to move may play from the hand, with nothing answered yet."""
        hand = self.hands[self.table.player_to_move()]
        return [Play(card.id) for card in hand if self.table.pile.match(face_of(card))]

    def take_turn(self) -> Play | Pass:
        """Draw until a card plays, play it, and return the move."""
        table = self.table
        player = table.player_to_move()
        drew = 0
        while not (legal := self.legal_moves()) and drew < table.most_draws:
            drew += self.draw(player)
        if not legal:
            self.log(Pass(drew))
            return Pass(drew)
        cards = [table.deck.by_id[str(move.card)] for move in legal]
        card = self.random.choice([card for card in cards if table.pile.match(face_of(card)) is Match.COMBO] or cards)
        self.lay(player, [card])
        move = self._answered(Play(card.id, drew=drew), card, player)
        self.log(move)
        return move

    def follow(self, event: Event) -> None:
        match event:
            case Buried(seat):
                self.pile.insert(0, self.hands[seat].pop())
            case Gave(seat, to):
                self.hands[to].append(self.hands[seat].pop())

    def _answered(self, move: Play, card: RumbleCard, player: Seat) -> Play:
        if card.rumbler.rainbow:
            move = replace(move, color=self.random.choice(self.table.deck.colors))
        elif self.table.pile.match(face_of(card)) is not Match.COMBO:
            return move
        spared = [name.lower() for effect in card.rumbler.effects if (name := getattr(effect, "unless", None))]
        for question in card.rumbler.power.questions(ComboContext(self.table, player)):
            seat = self.random.choice([seat for seat in question.seats if seat != player])
            if question.answer == "revealed":
                shown = (
                    seat for seat in question.seats if any(held.rumbler.name in spared for held in self.hands[seat])
                )
                move = replace(move, revealed=tuple(shown))
            else:
                move = replace(move, target=seat) if question.answer == "target" else replace(move, slowest=seat)
        return move
