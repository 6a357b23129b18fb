"""Counts draws by the code on top of the draw pile, and gives them to seats. A count that may be wrong is dropped."""

from cards.rumble.moves import NoteDraws
from cards.rumble.table import RumbleTable
from cards.table import Seat
from companion.watch.log import Log, doubt, log_move, may_owe_cards, owed_cards
from companion.watch.sightings import Code, Sighting, Sightings

FRAMES_TO_DRAW = 12  # a draw hides the pile for less than this, and a reshuffle for more
SAME_PLACE = 1.0  # of a back code's width, within which the next back lies
NEARBY = 2.3  # of that width, by which a knock may have moved the pile while it was hidden
HELD_SIZE_RATIO = 1.06


class DrawPile:
    """Follows the top of the draw pile. It knows only that one back differs from another."""

    def __init__(self, sightings: Sightings) -> None:
        self.top: Code | None = None
        self.seen_at = 0
        self._sightings = sightings
        self._drawn: list[str] = []  # the backs that were on top before, the latest last

    @property
    def is_lost(self) -> bool:
        return self.top is None or self._sightings.frame - self.seen_at > FRAMES_TO_DRAW

    @property
    def in_view(self) -> bool:
        return self.seen_at == self._sightings.frame

    def see(self) -> int | None:
        """How many cards have left it since it last showed: 1, 0, or fewer if they came back. None if unknown."""
        was_lost = self.is_lost
        seen = self._top_in_frame()
        if seen is None:
            return 0
        before = self.top
        top = seen.code
        self.seen_at = self._sightings.frame
        if before and top.text == before.text:
            if seen.has_rested:  # a card that is sliding off must not take the pile's place with it
                self.top = top
            return 0
        self.top = top
        if before is None or was_lost:
            self._drawn = []
            return None
        if top.text in self._drawn:
            returned = len(self._drawn) - self._drawn.index(top.text)
            del self._drawn[-returned:]
            return -returned
        self._drawn.append(before.text)
        return 1

    def _top_in_frame(self) -> Sighting | None:
        backs = self._sightings.backs()
        top = self.top
        if top is None:
            # A hand that was laid face down looks just like the draw pile.
            return backs[0] if len(backs) == 1 and backs[0].has_rested else None
        for sighting in sorted(backs, key=lambda back: abs(back.code.center - top.center)):
            code = sighting.code
            distance = abs(code.center - top.center) / top.size
            lies_flat = code.size < top.size * HELD_SIZE_RATIO
            if distance < SAME_PLACE and lies_flat:
                return sighting
            was_knocked = code.text == top.text and lies_flat
            if sighting.has_rested and distance < NEARBY and (was_knocked or self.is_lost):
                return sighting
        return None


class Draws:
    """The cards that have left the draw pile since the last play: penalties first, and the rest to the player."""

    def __init__(self, sightings: Sightings) -> None:
        self.pile = DrawPile(sightings)
        self._taken = 0  # grabs since the last play
        self._settled = 0  # how many of those have been accounted for
        self.given = 0  # how many of those the player to move has been given
        self._unwatched: set[Seat] = set()  # who could have drawn since the draw pile last showed
        self._may_be_late: set[Seat] = set()  # whose counts are wrong if the next draw is really a late penalty
        self._lost_count = False  # whether cards may have been taken uncounted since the last play

    def see(self, log: Log, discards_moved_at: int) -> None:
        """Count what the latest frame shows. Discards that moved while the pile was hidden may have gone into it."""
        table: RumbleTable = log.history.table
        may_be_shuffled = discards_moved_at > self.pile.seen_at
        taken = self.pile.see()
        if table.turn is None or not (table.begun or table.top):  # cards are only being dealt
            self._unwatched = set()
            return
        drawers = {table.turn, *owed_cards(log.history)}
        if not self.pile.in_view:
            self._unwatched |= drawers
            return
        hidden_over_a_turn = bool(self._unwatched - drawers)
        if taken is None:
            doubt(log, self._unwatched | self._may_be_late)
            self._lost_count = True
        elif taken and (may_be_shuffled or hidden_over_a_turn):
            doubt(log, self._unwatched | drawers)
            self._lost_count = True
        elif taken:
            self._count(log, taken)
        self._unwatched = set()

    def settle(self, log: Log) -> None:
        """Give the player to move the draws that no penalty explains. An open question must say whose those are."""
        table: RumbleTable = log.history.table
        if table.turn is None or table.asking or self._taken == self._settled:
            return
        owed = owed_cards(log.history)
        own = max(0, self._taken - owed.total())
        has_spare_grabs = self._taken > len(owed)  # more than one for each seat that owes any
        may_be_paying = max(self._settled, len(owed)) < owed.total()  # two cards in one grab look like one
        if has_spare_grabs and may_be_paying:
            doubt(log, [table.turn])
        if has_spare_grabs and self._may_be_late:
            doubt(log, [table.turn, *self._may_be_late])
            self._may_be_late = set()
        if owed and self._lost_count:  # the penalty may have been paid already
            doubt(log, [table.turn, *owed])
        if unnamed := may_owe_cards(log.history):
            doubt(log, [table.turn, *unnamed])
        if own != self.given and table.turn not in table.unsure:
            log_move(log, NoteDraws(table.turn, own - self.given))
        self.given = own
        self._settled = self._taken

    def before_card(self, log: Log) -> None:
        """Drop the counts that this turn has left in doubt, and start on the next."""
        table: RumbleTable = log.history.table
        self._doubt_unwatched(log)
        if table.asking:
            owed = set(table.reached)
            self._doubt_unanswered(log, table.asking.power.decides_turn)
        else:
            owed = set(owed_cards(log.history))
        self._expect_late_penalties(log, owed)
        self.next_turn()

    def _doubt_unwatched(self, log: Log) -> None:
        """Drop the counts of those who could have drawn unseen."""
        table: RumbleTable = log.history.table
        drawers = {table.player_to_move(), *owed_cards(log.history)}
        if self.pile.top is None or table.waiting:
            doubt(log, table.order)
        elif self.pile.is_lost or self._unwatched - drawers:
            doubt(log, self._unwatched)

    def _doubt_unanswered(self, log: Log, decides_turn: bool) -> None:
        """Drop the counts that rest on a combo's question, as nobody said whose the penalty was."""
        table: RumbleTable = log.history.table
        doubt(log, table.order if decides_turn else table.reached)
        if self._taken:
            doubt(log, [*self._may_be_late, log.history.table.player_to_move()])

    def _expect_late_penalties(self, log: Log, owed: set[Seat]) -> None:
        """Note whose counts a late penalty would spoil, and drop them now if one has plainly not been taken."""
        self._may_be_late &= log.history.table.unsure  # it may come turns late, unless the seat has since been counted
        if owed and self._taken:  # what was taken for the penalty may have been the player's own draw
            self._may_be_late.add(log.history.table.player_to_move())
        if self._taken < len(owed):
            self._may_be_late |= owed
            doubt(log, self._may_be_late)

    def start_over(self, log: Log) -> None:
        """Forget this turn's draws, as the log has changed under them. If there were any, every count is dropped."""
        if self._taken:
            doubt(log, log.history.table.order)
            self.next_turn()
            self._lost_count = True

    def next_turn(self) -> None:
        """Count afresh, as this turn's draws are accounted for."""
        self._taken = 0
        self._settled = 0
        self.given = 0
        self._lost_count = False

    def _count(self, log: Log, taken: int) -> None:
        table: RumbleTable = log.history.table
        self._taken += taken
        if self._taken < 0:  # a card from an earlier turn came back
            self._taken = 0
            doubt(log, table.order)
        self.settle(log)
