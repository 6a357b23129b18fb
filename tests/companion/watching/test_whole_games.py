"""Whole games, in which restarts, takeovers, taps, undo and rematches fall anywhere."""

import random
from collections import Counter

import pytest

from cards.decks import RUMBLE
from cards.events import Drew
from cards.rumble.matching import face_of
from cards.rumble.moves import Comboed
from cards.rumble.players import RumblePlayers
from cards.stories import first, of_kind
from tests.support.tables import NAMES

UPSETS = ("restart", "takeover", "gap", "unseen_turn", "tapped_turn", "lift", "undo", "hold", "wrong_card", "rematch")


class Evening:
    """Real cards under the camera. The family answers what it is asked, at once or after another card."""

    def __init__(self, scene, players, seed):
        self.scene = scene
        self.table = scene.table
        self.random = random.Random(seed)
        self.players = players
        self.checked = Counter()
        self.deal()

    def deal(self):
        self.dealer = RumblePlayers(RUMBLE, self.players, self.random.randrange(10**6))
        self.table.tap("fix", turn=0)
        self.scene.pile = []
        self.scene.hide(6)
        self.scene.lay(self.dealer.laid[0].id)

    def turn(self, seen=True):
        move = self.dealer.take_turn()
        events = self.dealer.history.steps[-1].events
        penalty = sum(drew.count for drew in of_kind(Drew, events) if drew.why != "turn")
        if not seen:
            self.scene.put(move.card, at=self.somewhere(), turn=self.random.uniform(0, 6))
            self.scene.change_back()
            return move, events
        self.scene.draw(move.drew)
        self.scene.lay(move.card, at=self.somewhere(), turn=self.random.uniform(0, 6))
        self.scene.draw(penalty)
        asking = self.table.state["asking"]
        if asking and (asking["rumbler"] == "vampire" or self.random.random() < 0.7):
            self.table.tap("answer", target=move.target, revealed=move.revealed)
        return move, events

    def somewhere(self):
        return complex(self.random.uniform(-14, 14), self.random.uniform(-14, 14))

    def check(self):
        state = self.table.state
        truth = self.dealer.table
        assert state["winner"] is None
        if truth.winner is not None:
            return
        assert self.table.ask is None
        assert state["asking"] or state["turn"] == truth.turn
        for seat in set(truth.order) - set(state["unsure"]):
            assert state["hands"][seat] == truth.hands[seat]
            self.checked["counts"] += 1

    def recount(self):
        if not self.table.state["asking"]:
            for seat in self.table.state["unsure"]:
                self.table.tap("count", seat=seat, cards=self.dealer.counts[seat])

    def restart(self):
        self.table.restart()
        self.scene.show()

    def takeover(self):
        self.table.take_over()
        self.scene.show()

    def gap(self):
        self.scene.show(gap=True)

    def unseen_turn(self):
        self.turn(seen=False)
        self.random.choice([self.restart, self.takeover, self.gap])()
        truth = self.dealer.table
        assert self.table.ask["code"] == "whose_turn"
        if truth.turn is not None:
            self.table.choose(NAMES[truth.turn])
            self.table.tap("fix", direction=truth.direction, skips=truth.skips)
            self.table.tap("turn", seat=truth.turn)  # and that is the last word on it
            self.scene.show()

    def tapped_turn(self):
        if self.table.state["asking"] or min(self.dealer.counts) < 3:
            return
        self.table.stop()
        move, events = self.turn(seen=False)
        rumbler = RUMBLE.by_id[move.card].rumbler
        combo = rumbler.name if first(Comboed, events) else None
        self.table.tap("play", drew=move.drew, combo=combo, target=move.target, revealed=move.revealed)
        self.takeover()

    def lift(self, tap_undo=False):
        for move in self.dealer.legal_moves()[:1]:
            self.scene.lay(move.card)
            if tap_undo:
                self.table.tap("undo")
            self.scene.lift()

    def undo(self):
        self.lift(tap_undo=True)

    def hold(self):
        self.scene.hold(self.dealer.hands[self.dealer.table.turn][0].id)

    def wrong_card(self):
        truth = self.dealer.table
        wrong = [card for card in self.dealer.hands[truth.turn] if not truth.pile.match(face_of(card))]
        if wrong and not truth.called:
            self.scene.lay(wrong[0].id)
            assert self.table.ask["code"] == "wrong_card"
            self.scene.lift()

    def rematch(self):
        self.table.tap("rematch", abandon=True)
        self.scene.show()
        self.deal()


@pytest.mark.parametrize("seed", range(10))
def test_the_turn_is_right_or_asked_and_a_count_is_right_or_absent(new_scene, seed):
    players = 2 + seed % 5
    counting = seed % 3 > 0
    evening = Evening(new_scene(counting, players, seed), players, seed)
    for _ in range(50):
        if evening.dealer.table.turn is None:
            evening.rematch()
        if evening.random.random() < 0.3:
            getattr(evening, evening.random.choice(UPSETS))()
        else:
            evening.turn()
        evening.check()
        if counting and evening.dealer.table.turn is not None and evening.random.random() < 0.4:
            evening.recount()
    assert not counting or evening.checked["counts"] > 20
