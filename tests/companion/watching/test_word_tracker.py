"""Gumball's tracker, on observations alone."""

import random

import pytest

from cards.decks import GUMBALL
from cards.gumball.moves import Pass, Trade, Traded
from cards.stories import every
from companion.referee.requests import read_move
from companion.watch.word import InRow, WordObservation, WordTracker
from tests.support.gumball_players import family
from tests.support.tables import Game
from tests.support.words import ids_for

CAT, DOG, HAND, FAILED = ids_for("CAT"), ids_for("DOG"), ids_for("JUMPS"), ids_for("VXQ")
SWAP, OTHER_SWAP = [card.id for card in GUMBALL.cards if card.strength == 1]
SPACE = " "


class Table(Game):
    """Does what a watch session does, with rows of ids for frames."""

    def __init__(self, players=3, **start):
        super().__init__("gumball", players=players, **start)
        self.tracker, self.rows = WordTracker(), ()
        self.show()

    def show(self, *rows, again=False, **cards_that):
        """Each keyword names the cards for which that field of `InRow` is true."""
        self.rows = rows
        seen = [
            [
                InRow(card, after_space=before == SPACE, **{name: card in ids for name, ids in cards_that.items()})
                for before, card in zip([None, *row], row, strict=False)
                if card != SPACE
            ]
            for row in rows
        ]
        return self.see(seen, again)

    def see(self, rows, again=False):
        self.tracker = self.tracker.see(WordObservation(rows=rows, again=again), self.history)
        return self._follow()

    def tap(self, type, **fields):
        move = read_move(self.engine, {"type": type, **fields}).at_watched_table()
        self.history.record(self.history.decide(move))
        return self._follow()

    def choose(self, label):
        self.tracker = self.tracker.question(self.history).choices[label].tracker
        return self._follow()

    def restart(self, *rows):
        self.tracker = WordTracker()
        return self.show(*(rows or self.rows))

    @property
    def code(self):
        question = self.tracker.question(self.history)
        return question and question.code

    @property
    def trades(self):
        return len(every(Traded, self.history.this_game()))

    def _follow(self):
        """Returns the tiles."""
        for _ in range(10):
            self.tracker, move = self.tracker.step(self.history)
            if move is None:
                return list(self.tracker.tiles(self.history))
            self.history.record(self.history.decide(move))
        raise AssertionError("the tracker never stops logging")


@pytest.fixture
def table():
    return Table()


def beside(way, old, new):
    return {"above": (old, new), "spaced": ([*old, SPACE, *new],), "before": (old + new,), "after": (new + old,)}[way]


WAYS = ["above", "spaced", "before", "after"]


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize(("lying", "tapped"), [(CAT, CAT), (CAT, list("CAT")), (FAILED, FAILED), (FAILED, list("VXQ"))])
def test_a_word_that_is_left_lying_is_no_part_of_the_next(table, lying, tapped, way, restart):
    table.show(lying)
    assert table.tap("word", cards=tapped) == []
    look = table.restart if restart else table.show
    assert (look(*beside(way, lying, DOG)), table.code) == (DOG, None)


@pytest.mark.parametrize("way", WAYS)
def test_nor_is_one_that_was_typed_and_then_laid(table, way):
    table.tap("word", cards=list("CAT"))
    assert table.show(CAT) == []
    assert (table.show(*beside(way, CAT, DOG)), table.code) == (DOG, None)


@pytest.mark.parametrize("way", WAYS)
def test_nor_is_a_hand_that_has_lain_there_since_the_last_word(table, way):
    table.show(HAND)
    table.show(HAND, CAT)
    table.tap("word", cards=CAT)
    assert table.show(HAND) == []
    assert (table.show(*beside(way, HAND, DOG)), table.code) == (DOG, None)


@pytest.mark.parametrize("way", ["above", "spaced"])
def test_of_two_new_rows_the_later_is_the_word_unless_the_players_say(table, way):
    table.show(HAND)
    rows = beside(way, HAND, DOG)
    assert (table.show(*rows), table.code) == (DOG, "other_cards")
    assert (table.choose("Both together"), table.code) == (HAND + DOG, None)
    assert table.show(*rows) == HAND + DOG
    assert table.show(*rows, moved=DOG) == DOG
    assert table.choose("The other cards") == HAND


def test_a_stray_card_does_not_take_the_words_place(table):
    table.show(DOG)
    assert (table.show(DOG, HAND[:1]), table.code) == (DOG, "other_cards")


def test_a_word_that_is_unevenly_spaced_stays_whole(table):
    assert table.show([*HAND[:2], SPACE, *HAND[2:]]) == HAND


def test_cards_moved_out_of_a_face_up_hand_make_a_word(table):
    table.show(HAND + DOG, CAT)
    table.tap("word", cards=CAT)
    assert table.show(HAND, DOG, moved=DOG) == DOG


@pytest.mark.parametrize("cards", [CAT, list("CAT")])
def test_the_next_word_may_be_laid_before_the_tap(table, cards):
    table.show(CAT)
    table.show(CAT, DOG)
    table.choose("The other cards")
    assert table.tap("word", cards=cards) == DOG


def test_a_retry_may_keep_some_of_its_cards():
    table, word = Table(rules={"free_retry": True}), ids_for("FRIEND")
    table.show(slip := word[:2] + word[3:])
    assert table.tap("word", cards=slip) == []
    assert table.show(word) == word


def test_a_retry_may_build_on_its_slip():
    table, word = Table(rules={"free_retry": True}), ids_for("HOUSING")
    table.show(word[:4])
    table.tap("word", cards=word[:4])
    assert (table.table.retrying, table.show(word)) == (True, word)


def test_a_word_may_begin_with_one_that_was_typed_and_never_laid(table):
    table.tap("word", cards=list("CAT"))
    assert table.show(word := ids_for("CATS")) == word


def test_undo_does_not_bring_back_a_hand_that_is_older_than_the_word(table):
    table.show(HAND)
    for word in (CAT, DOG):
        table.show(HAND, word)
        table.tap("word", cards=word)
    assert (table.tap("undo"), table.code) == (DOG, None)


def test_a_failed_word_can_be_laid_again_once_it_was_taken_back(table):
    table.show(FAILED)
    table.tap("word", cards=FAILED)
    table.show()
    assert table.show(FAILED) == FAILED


@pytest.mark.parametrize("restart", [False, True])
def test_an_undone_word_is_offered_again(table, restart):
    table.show(CAT)
    table.tap("word", cards=CAT)
    if restart:
        table.restart()
    assert table.tap("undo") == CAT


@pytest.mark.parametrize("restart", [False, True])
def test_the_last_games_cards_are_not_played_in_the_rematch(table, restart):
    table.show([SWAP])
    table.show([SWAP], DOG)
    table.tap("word", cards=DOG)
    table.show([SWAP], DOG, CAT)
    table.tap("word", cards=CAT)
    assert table.tap("rematch", abandon=True) == []
    assert (table.restart() if restart else table.show(*table.rows), table.trades, table.code) == ([], 0, None)
    table.show()
    assert (table.show(CAT), table.show([SWAP]), table.trades) == (CAT, [], 1)


def test_cards_that_are_gathered_up_after_the_game_are_not_played(table):
    table.tap("count", seat=0, cards=0)
    table.show([SWAP])
    table.tap("rematch")
    assert table.trades == 0


def test_played_cards_count_again_only_if_a_shuffle_may_have_been_missed(table):
    table.tap("word", cards=CAT, seat=0)
    word = ids_for("COG")
    assert table.show(word) == word[1:]
    assert (table.tap("fix", draw_pile=9), table.code) == (word, "check_word")
    assert table.show(act := ids_for("ACT")) == act
    assert table.show(CAT[1:]) == []
    assert table.restart(word) == word[1:]
    table.show()
    table.show(word)
    assert table.tap("fix", hands=[9, 9, 9]) == word[1:]


def test_what_the_first_frames_find_late_was_there_from_the_first(table):
    table.tap("trade")
    table.tap("word", cards=CAT)
    table.tracker = WordTracker()
    table.show(again=True)
    table.show([SWAP])
    assert table.trades == 1


def test_cards_that_point_both_ways_are_doubted(table):
    table.see([[InRow(card, upright=way) for card, way in zip(HAND, (1, -1, 1, -1, 0), strict=True)]])
    assert "both ways" in table.tracker.question(table.history).text


def test_a_word_reads_its_own_way_beside_one_that_faces_the_other(table):
    table.show(HAND)
    table.tap("word", cards=list("JUMPS"))
    assert table.see([[*map(InRow, HAND), *(InRow(card, upright=-1) for card in DOG[::-1])]]) == DOG


def test_only_doubts_about_the_word_are_told(table):
    table.show(CAT)
    table.tap("word", cards=list("CAT"))
    old = [InRow(card, doubt="cut_off") for card in CAT]
    table.see([[*old, InRow(DOG[0], doubt="gap"), *map(InRow, DOG[1:])]])
    assert table.code is None
    table.see([[*old, *map(InRow, DOG[:2]), InRow(DOG[2], doubt="gap")]])
    assert table.code == "check_word"


def test_a_card_that_an_unsettled_frame_misses_is_not_new(table):
    table.show(HAND)
    table.tap("word", cards=list("CAT"))
    table.show(again=True)
    assert table.show(HAND) == []


def test_a_count_holds_only_until_a_pass_may_have_gone_unseen(table):
    assert table.tracker.unsure(table.history) == [0, 1, 2]
    table.tap("count", seat=1, cards=9)
    assert table.tracker.unsure(table.history) == [0, 2]
    table.tap("pass")
    assert table.tracker.unsure(table.history) == [0, 1, 2]
    table.tap("fix", hands=[5, 5, 5])
    assert not table.tracker.unsure(table.history)


class TestAWordClearedWithNoTap:
    def test_is_asked_about_whole_and_in_order(self, table):
        for rows in ([HAND], [HAND[:4]], [HAND[:2]], [], [CAT], [], [DOG]):
            table.show(*rows)
        for word in (HAND, CAT):
            assert table.code == "cleared"
            assert table.choose("Yes") == word
            table.tap("word", cards=word)
        assert (table.show(DOG), table.code) == (DOG, None)

    def test_lapses_with_the_next_word_or_a_no(self, table):
        for rows in ([HAND], [], [CAT], [], [DOG]):
            table.show(*rows)
        table.choose("No")
        assert table.tracker.question(table.history).text.startswith("CAT was cleared away")
        table.tap("word", cards=DOG)
        assert table.code is None

    def test_marks_the_counts_once(self, table):
        table.show(CAT)
        table.show()
        assert table.table.unsure == {0, 1, 2}
        table.tap("count", seat=1, cards=9)
        assert table.table.unsure == {0, 2}

    def test_is_not_repeated_if_it_is_rude(self, table):
        table.show(ids_for("SHIT"))
        table.show()
        assert table.tracker.question(table.history).text.startswith("A word was")


class TestGiveAndTake:
    def test_counts_once_it_is_at_rest(self, table):
        table.show([SWAP], held=[SWAP])
        assert table.trades == 0
        table.show([SWAP])
        table.restart()
        assert (table.trades, table.state["unsure"]) == (1, [0, 1, 2])

    @pytest.mark.parametrize("restart", [False, True])
    def test_tapped_and_then_laid_is_one_turn_and_the_next_is_another(self, table, restart):
        look = table.restart if restart else table.show
        table.tap("trade")
        look([SWAP])
        assert (table.trades, table.table.turn, table.state["undo"]) == (1, 1, "Mum’s swap")
        assert table.table.unsure == {0, 1, 2}
        table.show()
        look([OTHER_SWAP])
        assert table.trades == 2

    def test_a_tap_whose_card_never_showed_does_not_swallow_a_later_one(self, table):
        table.tap("trade")
        table.tap("word", cards=CAT)
        table.show([SWAP])
        assert table.trades == 2

    def test_tapped_while_nobody_watched_is_not_logged_again(self, table):
        table.tap("trade")
        table.tap("word", cards=CAT)
        table.restart([SWAP], CAT)
        assert table.trades == 1

    @pytest.mark.parametrize("tapped", [False, True])
    def test_undone_counts_again_only_when_it_is_laid_again(self, table, tapped):
        if tapped:
            table.tap("trade")
        table.show([SWAP])
        table.tap("undo")
        table.restart()
        table.show([SWAP], moved=[SWAP])
        assert table.trades == 0
        table.show()
        table.show([SWAP])
        assert table.trades == 1

    def test_counts_again_only_after_a_shuffle(self, table):
        for rows in ([[SWAP]], [], [[SWAP]], []):
            table.show(*rows)
        assert table.trades == 1
        table.tap("fix", draw_pile=0)
        table.tap("pass")
        table.show([SWAP])
        assert table.trades == 2

    def test_in_a_face_up_hand_is_not_played(self, table):
        table.show(CAT)
        table.tap("word", cards=CAT)
        table.show([*HAND, SWAP])
        table.show([*HAND, SWAP], DOG)
        table.tap("word", cards=DOG)
        table.show([SWAP])
        assert table.trades == 0
        table.show([SWAP], moved=[SWAP])
        assert table.trades == 1

    def test_waits_for_the_tap_and_the_vote_of_an_earlier_word(self, table):
        table.show(word := ids_for("WABBLE"))
        table.show(word, [SWAP])
        table.tap("word", cards=word)
        assert (table.trades, table.code) == (0, None)
        table.tap("vote", allow=True)
        assert (table.trades, table.table.turn) == (1, 2)


@pytest.mark.parametrize("seed", range(24))
def test_a_forgetful_family_is_followed_through_any_interruption(seed):
    """Real hands. No pass is tapped, and restarts, undo and rematches fall anywhere."""
    rng, ages = random.Random(seed), [7, 7, 10, 7][: 2 + seed % 3]
    table = Table(len(ages))
    for game in range(2):
        players, rows, trades = family(ages, seed + 1000 * game), [], 0
        while (seat := players.table.turn) is not None and players.history.version < 30:
            move = players.take_turn()
            if isinstance(move, Pass):
                continue
            rows = [row for row in rows[-1:] if rng.random() < 0.5]
            table.show(*rows)
            if rng.random() < 0.2:
                table.tracker = WordTracker()
            if isinstance(move, Trade):
                if rng.random() < 0.3 and table.table.unsure == set(table.table.order):
                    table.tap("trade")
                rows.append([players.laid[-1].id])
                table.show(*rows)
                trades += 1
            else:
                rows = _lay_and_tap(table, rng, rows, move, seat)
            if rng.random() < 0.2:
                assert table.restart(*rows) == []
            logged = table.table
            assert table.trades == trades
            assert logged.winner in (None, players.table.winner)
            assert all(logged.hands[each] == players.counts[each] for each in set(logged.order) - logged.unsure)
            if rng.random() < 0.2 and players.table.winner is None:
                table.tap("count", seat=seat, cards=players.counts[seat])
        assert table.tap("rematch", abandon=True) == []
        table.show()


def _letters(move):
    return "".join(card[-1] if ":" in card else GUMBALL.by_id[card].letter for card in move.cards)


def _lay_and_tap(table, rng, rows, move, seat):
    ids = [card.partition(":")[0] for card in move.cards]
    in_line = bool(rows) and rng.random() < 0.5
    for length in range(rng.randint(1, len(ids)), len(ids) + 1):
        laid = [rows[0] + ids[:length]] if in_line else [*rows, ids[:length]]
        tiles = table.show(*laid)
    if not tiles and any(not each.ids and each.word == _letters(move) for each in table.table.words[-4:]):
        tiles = table.show(*laid, moved=ids)  # after a restart, it cannot be told from the typed one until it moves
    assert tiles == ids
    cards = list(_letters(move) if rng.random() < 0.3 else move.cards)
    assert table.tap("word", cards=cards, seat=seat) == []
    if rng.random() < 0.2:
        assert table.tap("undo") == ids
        assert table.tap("word", cards=cards, seat=seat) == []
    assert (table.table.ruling.laid.seat, table.code) == (seat, None)
    return [*laid[:-1], ids] if not in_line else [rows[0], ids]
