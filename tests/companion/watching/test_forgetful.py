"""Whole evenings of real hands, with nobody tapping a draw and interruptions falling anywhere."""

from random import Random

import pytest

from cards.decks import RUMBLE
from cards.events import Drew, Reshuffled
from cards.rumble.moves import Comboed, Pass, Played
from cards.rumble.players import RumblePlayers
from cards.stories import first
from tests.companion.watching.observed import Observed

ONE_TAP = {"on_top": "Yes", "wrong_card": "Let it stand"}


class Family:
    """`real` is the game as it is truly played. They follow the cards, and not the phone."""

    def __init__(self, seed):
        self.random = Random(seed)
        self.watched = Observed(players=2 + seed % 5, backs=seed % 2)

    def play_a_game(self):
        watched, table = self.watched, self.watched.table
        self.real = real = RumblePlayers(RUMBLE, len(table.order), self.random.randrange(10**6))
        self.laid_before = {real.laid[0].id}
        before_the_rematch = self.random.random() < 0.5
        if table.winner is not None and not before_the_rematch:
            watched.tap("rematch")
        while len(watched.pile) > 1:
            watched.pile = watched.pile[: len(watched.pile) // 2]
            watched.see(unmoved=True)
        watched.clear()
        watched.draw(3)
        watched.play(real.laid[0].id)
        if watched.table.winner is not None:
            watched.tap("rematch")
        watched.tap("fix", turn=0)
        while real.table.winner is None:
            self.random.choice([self.turn] * 14 + [self.restart, self.take_over, self.stop_and_tap, self.undo])()
            self.check()
        watched.tap("count", seat=real.table.winner, cards=0)
        assert watched.table.winner == real.table.winner

    def check(self):
        table, real = self.watched.table, self.real.table
        assert table.winner in (None, real.winner), "a false winner"
        if real.winner is None:
            assert self.watched.question is None, "a stall"
            assert table.top.id == real.top.id
            assert table.asking or table.turn == real.turn
            wrong = {seat for seat in table.order if table.hands[seat] != real.hands[seat]}
            assert wrong <= table.marked

    def turn(self):
        watched, real = self.watched, self.real
        move = real.take_turn()
        assert not isinstance(move, Pass)
        events, watched.shown_under = real.history.steps[-1].events, self.random.choice([0, 1, 1, 2])
        for event in events:
            match event:
                case Reshuffled():
                    watched.pile = watched.pile[-1:]
                    watched.see(back=None)
                    watched.draw()
                case Drew(_, cards, why):
                    watched.draw(1 if why != "turn" and self.random.random() < 0.5 else cards)
                case Played():
                    self.lay(move.card)
        asking = watched.on and watched.table.asking
        if asking and real.table.winner is None and (asking.power.decides_turn or self.random.random() < 0.5):
            watched.tap("answer", target=move.target, revealed=list(move.revealed))
        return move

    def lay(self, card):
        """A card that was undone, or played before a reshuffle, may need one tap."""
        watched = self.watched
        watched.play(card)
        if watched.question:
            assert card in self.laid_before
            watched.choose(ONE_TAP[watched.question.code])
        self.laid_before.add(card)

    def restart(self):
        self.watched.restart()
        self.turn()

    def take_over(self):
        """Up to two cards are played unseen."""
        watched, real = self.watched, self.real
        watched.on = False
        for _ in range(self.random.randrange(3)):
            if real.table.winner is None:
                self.turn()
        watched.take_over()
        if real.table.winner is None and (watched.question or watched.table.asking):
            self.settle()

    def settle(self):
        """They answer what is asked. A combo that is hidden whole is theirs to fix."""
        watched, real = self.watched, self.real.table
        while watched.question or (watched.table.asking and watched.table.asking.power.decides_turn):
            names = watched.table.players
            answers = {
                "direction": names[real.after(real.turn)],
                "skips": [*(names[s] for s in real.skips), "Nobody"][0],
            }
            if watched.question:
                watched.choose((ONE_TAP | answers).get(watched.question.code, names[real.turn]))
            else:
                watched.tap("answer", target=first(Comboed, self.real.history.steps[-1].events).target)
        if not watched.table.asking and (watched.table.direction, watched.table.skips) != (real.direction, real.skips):
            watched.tap("fix", direction=real.direction, skips=list(real.skips))

    def stop_and_tap(self):
        watched = self.watched
        if watched.table.asking:
            return
        watched.on = False
        move = self.turn()
        answers = {"target": move.target, "revealed": list(move.revealed), "color": move.color}
        watched.tap("play", card=RUMBLE.by_id[move.card].name, drew=move.drew, **answers)
        watched.take_over()

    def undo(self):
        """A card is laid and taken up again, by the camera's offer or by the Undo button."""
        watched, real = self.watched, self.real
        hand = [RUMBLE.by_id[move.card] for move in real.legal_moves()]
        plain = [card for card in hand if card.rumbler != real.table.top.rumbler]
        if not plain or watched.table.asking or watched.table.called:
            return
        self.lay(plain[0].id)
        if self.random.random() < 0.5:
            watched.tap("undo")
        watched.lift()
        if watched.question:
            watched.choose("Undo")
        assert watched.table.top.id != plain[0].id


@pytest.mark.parametrize("seed", range(40))
def test_it_is_never_silently_wrong(seed):
    family = Family(seed)
    family.play_a_game()
    family.play_a_game()
    assert sum(family.watched.table.wins) == 2
