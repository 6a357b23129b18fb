"""Gumball's cards become tiles, which a player then plays with a tap. Nothing here knows whether they spell a word."""

from cards.events import Dealt, Reshuffled
from cards.gumball.deck import Kind
from cards.gumball.moves import Laid, Trade, Traded
from cards.gumball.table import GumballTable
from cards.refusals import Refusal
from cards.stories import first
from companion.referee.open_table import OpenTable
from companion.referee.watching.lookout import Ask, Lookout
from companion.scan.codes import Cards
from companion.scan.picture import Picture
from companion.scan.watch.word import Row, WordWatcher


class GumballLookout(Lookout):
    def __init__(self, table: OpenTable, cards: Cards) -> None:
        super().__init__(table, cards)
        self._watcher = WordWatcher(self.table.deck, self.cards)
        self._row = Row()
        self._judged: tuple[str, ...] = ()  # the last word, until it is moved: it may lie there without counting
        self._left_lying: set[str] = set()  # played cards that a shuffle is about to take
        self._traded: set[str] = set()
        self._refused: tuple[str, str] | None = None  # a Give and Take card that cannot be played, and why
        self._followed = table.history.version
        self._joined_late = first(Traded, table.history.this_game()) is not None

    @property
    def table(self) -> GumballTable:
        table: GumballTable = self.open_table.history.table
        return table

    @property
    def tiles(self) -> list[str]:
        return [] if self._row.cards == self._judged or self.table.turn is None else list(self._row.cards)

    @property
    def ask(self) -> Ask | None:
        if self._refused:
            return Ask(f"{self._refused[1]} Take the card back.", alarm=True)
        return Ask(self._row.doubt) if self._row.doubt and self.tiles else None

    def new_camera(self) -> None:
        self._watcher = WordWatcher(self.table.deck, self.cards)

    def see(self, picture: Picture, tries: int) -> bool:
        row = self._watcher.see(picture, tries, {*self.table.out_of_play, *self._left_lying, *self._traded})
        self.framing = self._watcher.framing
        if row.hidden:
            return row.again
        self._row = row
        if self._joined_late and row.trade:  # it may well be the one that was logged
            self._traded.add(row.trade)
            return True
        self._joined_late &= row.again
        if not row.again:
            self._left_lying &= row.in_view
            self._judged = self._judged if row.cards == self._judged else ()
            self._refused = self._refused if self._refused and self._refused[0] in row.in_view else None
        if row.trade and not self.tiles and not self._refused and self.table.turn is not None:
            self._trade(row.trade)
        return row.again

    def follow(self) -> None:
        history = self.open_table.history
        for step in history.steps[self._followed :]:
            if first(Laid, step.events):
                self._judged = self._row.cards
            if first(Reshuffled, step.events) or first(Dealt, step.events) or step.after.shuffles_first:
                self._left_lying |= {*step.before.played, *self._traded, *self._judged} & self._row.in_view
                self._traded = set()
            if history.tell(step).kind == "undo":
                self._take_back(
                    step.after.played != step.before.played or bool(step.before.ruling or step.before.pending)
                )
        self._followed = history.version

    def _take_back(self, word: bool) -> None:
        """An undone word shows again. An undone Give and Take card must be picked up before it counts again."""
        self._left_lying |= self._traded & self._row.in_view
        self._traded -= self._row.in_view
        if word:
            self._judged = ()
            self.looks_wanted += 1

    def _trade(self, card_id: str) -> None:
        card = self.table.deck.by_id[card_id]
        assert card.kind is Kind.TRADE
        try:
            self.log(Trade(card.strength))
        except Refusal as refusal:
            self._refused = card_id, str(refusal)
        else:
            self._traded.add(card_id)
