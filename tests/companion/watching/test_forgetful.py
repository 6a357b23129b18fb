"""Whole evenings of real hands, with nobody tapping a draw and interruptions falling anywhere."""

from contextlib import suppress
from random import Random

import pytest

from cards.decks import RUMBLE
from cards.events import Drew, Reshuffled
from cards.refusals import Refusal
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
            if real.table.winner is None and self.is_asked_the_turn():
                self.settle()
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
        if watched.question and not self.is_asked_the_turn():
            assert card in self.laid_before
            watched.choose(ONE_TAP[watched.question.code])
        self.laid_before.add(card)

    def is_asked_the_turn(self):
        """After a takeover, that question waits until a combo's question has gone."""
        return self.watched.question and self.watched.question.code == "check_turn"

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


@pytest.mark.parametrize("seed", range(12))
def test_any_frames_and_taps_leave_a_table_that_adds_up_and_can_be_shown(seed):
    rng = Random(seed)
    watched = Observed(players=3, backs=True, rules={"draw_limit": rng.choice([None, 3])})
    cards = [card.id for card in rng.sample(RUMBLE.cards, 25)]

    def frame():
        top, *others = rng.sample(cards, 4)
        flags = {flag: rng.random() < 0.15 for flag in ("unmoved", "moved", "apart", "in_order")}
        under, back = tuple(others[: rng.randrange(3)]), rng.choice([watched.back] * 5 + [None, "a", "b"])
        whole = {"top": top, "under": under, "arrived": under if rng.random() < 0.2 else (), **flags}
        odd = [{"glimpsed": top}, {"bare": True}, {"unreadable": True}, {"beside": (top, others[0])}]
        watched.glimpse(back=back, **rng.choice([whole] * 12 + odd))

    def tap():
        seat = rng.choice(watched.table.order)
        taps = {
            "count": {"seat": seat, "cards": rng.randrange(4)},
            "drew": {"seat": seat, "cards": 2},
            "answer": {"target": seat},
            "fix": rng.choice([{"turn": seat}, {"top": None}, {"draw_pile": 1}, {"top": "red ninja"}]),
            "rematch": {"abandon": rng.random() < 0.3},
            "join": {"name": f"Cousin {rng.randrange(3)}"},
            "leave": {"seat": seat},
            "play": {},
            "undo": {},
        }
        name = rng.choice([*taps, "undo"])
        with suppress(Refusal):
            watched.tap(name, **taps[name])

    def choose():
        if watched.question and watched.question.choices:
            watched.choose(rng.choice(list(watched.question.choices)))

    for _ in range(150):
        rng.choice([frame, frame, frame, tap, tap, choose, choose, choose, watched.draw, watched.restart])()
        table = watched.table
        assert min(*table.hands, table.draw_pile, table.on_table) >= 0
        assert table.winner is not None or all(table.hands[seat] for seat in table.order)
        assert table.marked <= set(table.order)
        assert table.turn in (None, *table.order)
    assert all(watched.history.tell(step).headline for step in watched.history.steps)
    assert watched.game.state["version"] > 10
