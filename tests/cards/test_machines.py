"""Whatever the players do: cards are conserved, no count is negative, replay matches, and undo restores."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from cards.decks import RUMBLE
from cards.games import ENGINES
from cards.history import History
from cards.refusals import Refusal
from companion.referee.saved import decode_events, encode_events
from tests.support.tables import NAMES, Game

SETTINGS = settings(
    max_examples=30,
    stateful_step_count=40,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
seats = st.integers(0, 5)


class Machine(RuleBasedStateMachine):
    """Keeps its own count of the cards on the table, from the events alone."""

    succeeded: Counter  # by kind of move, over a whole run

    def begin(self, game, players, rules):
        self.game = Game(game, rules=rules, players=players)
        self.size = len(self.game.table.deck.cards)
        self.replay = History(self.game.engine, self.game.table)
        self.earlier = []
        self.face_up = self.game.table.face_up

    def move(self, type, **fields):
        before = self.game.table, self.face_up
        with suppress(Refusal):
            self.game.move(type, **fields)
            self.succeeded[type] += 1
            self.earlier.append(before)
            self.count_the_table(self.game.history.steps[-1].events)
            return
        assert self.game.table is before[0]

    def count_the_table(self, events):
        for event in events:
            match type(event).__name__:
                case "Spelled":
                    self.face_up += event.letters
                case "Discarded":
                    self.face_up += event.count
                case "Played" | "Traded":
                    self.face_up += 1
                case "MaybeOut":  # its card comes from the draw pile, if that has one
                    self.face_up = self.game.table.on_table
                    return
                case "Reshuffled":
                    self.face_up = event.left_out
                case "Fixed":
                    self.face_up = self.size - sum(event.hands) - event.draw_pile
                case "Dealt":
                    self.face_up = self.game.table.face_up
                case "Overruled":
                    self.face_up = self.earlier[-1][0].ruling.before.on_table

    def seat(self, number):
        return self.game.table.order[number % len(self.game.table.order)]

    def hands(self, held):
        table = self.game.table
        return [held[table.order.index(seat)] if seat in table.order else 0 for seat in table.seats]

    @rule(held=st.lists(st.sampled_from([1, 2, 3, 7, 14]), min_size=6, max_size=6), pile=st.integers(0, 4), turn=seats)
    def fix(self, held, pile, turn):
        self.move("fix", hands=self.hands(held), draw_pile=pile, turn=self.seat(turn))

    @rule(seat=seats, cards=st.integers(0, 9), finish=st.booleans())
    def count(self, seat, cards, finish):
        self.move("count", seat=self.seat(seat), cards=cards)
        if finish:
            self.move("finish")

    @rule(seat=seats)
    def claim_the_turn(self, seat):
        self.move("turn", seat=self.seat(seat))

    @rule(spare=st.integers(1, 4))
    def hold_nearly_everything(self, spare):
        others = [2] * (len(self.game.table.order) - 1)
        self.move("fix", hands=self.hands([self.size - spare - sum(others), *others]))

    @rule(name=st.sampled_from([*NAMES, "Auntie"]), after=st.none() | seats, cards=st.none() | st.integers(1, 9))
    def join(self, name, after, cards):
        self.move("join", name=name, after=after and self.seat(after), cards=cards)

    @rule(what=st.sampled_from(["leave", "leave", "rename", "reorder", "starting_hand"]), seat=seats)
    def change_a_seat(self, what, seat):
        seat = self.seat(seat)
        fields = {
            "leave": {"seat": seat},
            "rename": {"seat": seat, "name": f"Cousin {self.game.history.version}"},
            "reorder": {"order": self.game.table.order[::-1]},
            "starting_hand": {"seat": seat, "cards": 4},
        }
        self.move(what, **fields[what])

    @rule(winner=st.none() | seats)
    def rematch(self, winner):
        if winner is not None:
            self.move("count", seat=self.seat(winner), cards=0)
        self.move("rematch")

    @precondition(lambda self: self.earlier)
    @rule()
    def undo(self):
        table, self.face_up = self.earlier.pop()
        restored = self.game.move("undo")
        self.succeeded["undo"] += 1
        self.count_the_table(self.game.history.steps[-1].events)
        if self.game.history.steps[-1].events[1:]:  # a shuffle outlasts the undo
            shuffled = ("draw_pile", "played", "words", "ruling")
            kept = {name: getattr(restored, name) for name in shuffled if hasattr(table, name)}
            table = replace(table, **kept)
        assert restored == table

    @invariant()
    def cards_are_conserved_and_never_owed(self):
        table = self.game.table
        assert sum(table.hands) + table.draw_pile + self.face_up == self.size
        assert min(*table.hands, table.draw_pile, self.face_up - table.face_up) >= 0

    @invariant()
    def a_game_has_a_turn_or_a_winner(self):
        state = self.game.state
        assert (state["turn"] is None) != (state["winner"] is None)
        assert state["winner"] is not None or 0 not in [state["hands"][seat] for seat in state["order"]]
        assert state["turn"] in (None, *state["order"])
        assert not any(state["hands"][seat] for seat in self.game.table.away)

    @invariant()
    def the_stored_log_replays_to_the_live_table(self):
        for step in self.game.history.steps[self.replay.version :]:
            self.replay.record(decode_events(self.game.engine, encode_events(step.events)))
        assert self.replay.table == self.game.table


class GumballMachine(Machine):
    @initialize(players=st.integers(2, 6), wild_boosts=st.booleans(), free_retry=st.booleans())
    def start(self, players, wild_boosts, free_retry):
        self.begin("gumball", players, {"wild_boosts": wild_boosts, "free_retry": free_retry})

    @rule(
        word=st.sampled_from(["CAT", "HOUSE", "AT", "XQZ", "GUMBALL", "OHIO", "WABBLE"]),
        style=st.sampled_from(["{}", "{}:red", "*:{}"]),
    )
    def word(self, word, style):
        self.move("word", cards=[style.format(letter) for letter in word])

    @rule(seat=seats, on=st.booleans())
    def young(self, seat, on):
        self.move("young", seat=self.seat(seat), on=on)

    @rule(allow=st.booleans(), remember=st.booleans())
    def vote(self, allow, remember):
        self.move("vote", allow=allow, remember=remember)

    @rule()
    def pass_turn(self):
        self.move("pass")

    @rule(strength=st.integers(1, 3), victim=seats, gumball=st.booleans())
    def trade(self, strength, victim, gumball):
        self.move("trade", strength=strength, target=self.seat(victim))
        if gumball:
            self.move("word", cards=list("GUMBALL"), same_turn=True)

    @rule(keep=st.booleans())
    def house_word(self, keep):
        self.word("XQZ", "{}")
        self.vote(allow=True, remember=True)
        self.move("house_words", allow="wabble", reject="ohio", replace=keep)
        if not keep:
            self.move("forget", word="XQZ")


class RumbleMachine(Machine):
    @initialize(players=st.integers(2, 6), limit=st.sampled_from([None, 3]), mercy=st.booleans())
    def start(self, players, limit, mercy):
        self.begin("rumble", players, {"draw_limit": limit, "two_player_mercy": mercy})

    @rule(card=st.sampled_from(RUMBLE.cards), drew=st.integers(0, 4), victim=seats)
    def scan(self, card, drew, victim):
        self.move("play", card=card.id, drew=drew, target=self.seat(victim), color="green")

    @rule(combo=st.sampled_from([None, *RUMBLE.characters]), drew=st.integers(0, 2), victim=seats, shown=st.sets(seats))
    def quick(self, combo, drew, victim, shown):
        self.move("play", combo=combo, drew=drew, target=self.seat(victim), revealed=list(map(self.seat, shown)))

    @rule(choices=st.lists(st.integers(0, 40), min_size=1, max_size=3), combo=st.booleans())
    def watch(self, choices, combo):
        for choice in choices:
            matches = self.game.state["matches"]
            names = [name for name, match in matches.items() if combo and match == "combo"] or list(matches)
            self.move("landed", card=names[choice % len(names)])

    @precondition(lambda self: self.game.table.asking)
    @rule(victim=seats)
    def answer(self, victim):
        self.move("answer", target=self.seat(victim))

    @rule(seat=seats, cards=st.integers(1, 3))
    def tell_a_draw(self, seat, cards):
        winner = self.game.table.winner
        self.move("drew", seat=self.seat(seat) if winner is None else winner, cards=cards)

    @precondition(lambda self: self.game.table.pile.takes_a_call)
    @rule()
    def call(self):
        self.move("call", color="red")

    @rule()
    def pass_turn(self):
        self.move("pass", drew=self.game.table.most_draws)


@pytest.mark.parametrize(("game", "machine"), [("gumball", GumballMachine), ("rumble", RumbleMachine)])
def test_every_kind_of_move_succeeds_sometimes_and_the_table_always_adds_up(game, machine):
    machine.succeeded = Counter()
    run_state_machine_as_test(machine, settings=SETTINGS)
    assert set(machine.succeeded) == set(ENGINES[game].moves)
