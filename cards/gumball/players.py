"""Gumball players who lay the longest word that they know. Otherwise they swap, or pass."""

from collections import Counter
from collections.abc import Iterable, Iterator

from cards.catalogue import Deck
from cards.dealer import Dealer
from cards.gumball.deck import GumballCard, Kind
from cards.gumball.engine import GUMBALL_ENGINE
from cards.gumball.moves import Pass, Trade, Vote, Word
from cards.gumball.rules import YOUNG_SWAP, trade_targets
from cards.gumball.table import GumballTable
from cards.table import Seat

Vocabulary = list[tuple[str, int]]  # each word, with a bit for each letter that it has

_AWKWARD_FIRST = "QZXJVKFYWBGMPUCHDLNRSIOTAE"


def vocabulary(words: Iterable[str]) -> Vocabulary:
    """Words made ready to search, longest first. Make it once for many games."""
    return [(word.upper(), _bits(word.upper())) for word in sorted(words, key=len, reverse=True)]


class GumballPlayers(Dealer[GumballTable, GumballCard]):
    """Plays whole games. `overlook` is the share of the words in a hand that go unnoticed on a turn."""

    def __init__(
        self, deck: Deck[GumballCard], players: int, seed: int, known: Vocabulary, overlook: float = 0
    ) -> None:
        super().__init__(GUMBALL_ENGINE, deck, players, seed)
        self.known = [known] * players  # by seat
        self.overlook = overlook

    def legal_moves(self) -> Iterator[Word | Trade | Pass]:
        """The moves of the player to move, best first, once the opening card is drawn."""
        player = self.table.player_to_move()
        hand = self.hands[player]
        if not self.table.recovering(player):
            letters = Counter(card.letter for card in hand if card.letter)
            wilds = sum(card.kind is Kind.WILD for card in hand)
            lacking = ~_bits(letters)
            for word, needs in self.known[player]:
                if (needs & lacking).bit_count() <= wilds and (Counter(word) - letters).total() <= wilds:
                    if self.overlook and self.random.random() < self.overlook:
                        continue
                    yield spelled(word, hand)
            for strength in sorted({card.strength for card in hand if card.strength}):
                yield from (Trade(strength, target) for target in trade_targets(self.table, player, strength))
        yield Pass()

    def take_turn(self) -> Word | Trade | Pass:
        """Plays the best move. They all know the word, so they allow it if the judge asks."""
        player = self.table.player_to_move()
        self.draw(player)
        match move := next(self.legal_moves()):
            case Word(cards):
                self._play_word(player, move, [self.table.deck.by_id[card.partition(":")[0]] for card in cards])
            case Trade(int(strength), int(target)):
                self._swap(player, strength, target)
                self.log(move)
            case _ if player in self.table.young:
                unwanted = self.unwanted(self.hands[player])[:YOUNG_SWAP]
                self.lay(player, [card for card in unwanted if self.draw(player)])
                self.log(move)
            case _:
                self.draw(player)
                self.log(move)
        return move

    def unwanted(self, hand: list[GumballCard]) -> list[GumballCard]:
        """A hand in the order that a young player would give it up: awkward letters first, and wilds last."""
        return sorted(hand, key=lambda card: (card.kind is Kind.WILD, _AWKWARD_FIRST.find(card.letter or "?")))

    def _play_word(self, player: Seat, move: Word, cards: list[GumballCard]) -> None:
        laid = self.history.decide(move)[0]
        if getattr(laid, "verdict", None) != "invalid":
            self.lay(player, cards)
        self.log(move)
        if self.table.pending:
            self.log(Vote(allow=True))

    def _swap(self, player: Seat, strength: int, target: Seat) -> None:
        mine = self.hands[player]
        theirs = self.hands[target]
        self.lay(player, [next(card for card in mine if card.strength == strength)])
        self.random.shuffle(theirs)
        mine[:strength], theirs[:strength] = theirs[:strength], mine[:strength]


def _bits(letters: Iterable[str]) -> int:
    return sum(1 << ord(letter) for letter in set(letters))


def spelled(word: str, hand: list[GumballCard]) -> Word:
    """The move that lays a word from a hand, with wilds only for the letters that it lacks."""
    spare = list(hand)
    cards = []
    for letter in word:
        fits = [card for card in spare if card.letter == letter] or [card for card in spare if card.kind is Kind.WILD]
        spare.remove(fits[0])
        cards.append(fits[0].id if fits[0].letter else f"{fits[0].id}:{letter}")
    return Word(tuple(cards))
