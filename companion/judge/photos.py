"""The scanner as a table uses it: it looks for the table's own deck, and knows which cards are old."""

from dataclasses import replace

from cards.gumball.table import GumballTable
from cards.table import Table
from companion.referee.service import Referee
from companion.scan import Reading, ScanWarning, scan, scan_spread
from companion.scan.picture import Decoder, decode_file

_ALREADY_PLAYED = ScanWarning("already_played", "Some of these cards were played before. Is this the new word?")
_NOTHING_NEW = ScanWarning("nothing_new", "No new cards were found.")


def read_photo(
    referee: Referee,
    photo: bytes,
    pile: bool,
    table_id: str | None,
    decoder: Decoder = decode_file,
    spread: bool = False,
    live: bool = False,
) -> Reading:
    """Read the word in a photo, or the top of a `pile`, or a `spread` of cards less those that were played.

    Nobody aimed a `live` frame, so an earlier word that lies in it is no reading at all.
    """
    cards = referee.catalogue().cards
    if table_id is None:
        if spread:
            return scan_spread(photo, cards=cards, decoder=decoder)
        return scan(photo, pile=pile, cards=cards, decoder=decoder)

    with referee.open(table_id) as opened:
        table = opened.history.table
    dealt = table.deck.by_id
    # The table's cards go first, for a card known only by its face, and last, as their pack may have been edited.
    cards = {**dealt, **cards, **dealt}
    old = _old_cards(table)
    if spread:
        reading = _without(scan_spread(photo, game=table.deck.game, cards=cards, decoder=decoder), old)
    else:
        reading = scan(photo, pile=pile, game=table.deck.game, played=old, aimed=not live, cards=cards, decoder=decoder)

    if stray := next((cards[card] for card in reading.cards if card not in dealt), None):
        message = f"The {stray.name} ({stray.id}) is not in the deck that this table was started with."
        return Reading(warnings=(ScanWarning("not_in_deck", message),))
    if spread or not reading.cards:
        return reading
    if live and (old.issuperset(reading.cards) or reading.cards == _last_word(table)):
        return Reading(warnings=(_NOTHING_NEW,))
    if old.intersection(reading.cards):
        return replace(reading, warnings=(*reading.warnings, _ALREADY_PLAYED))
    return reading


def _old_cards(table: Table) -> set[str]:
    """Return the ids that cannot be in the next word, though they may lie in view."""
    if not isinstance(table, GumballTable):
        return set()
    # Turns that nobody logged drew cards too, so a low draw pile may have run out and been shuffled unseen.
    maybe_shuffled = bool(table.unsure) and table.draw_pile < len(table.deck.cards) / 3
    old = set() if maybe_shuffled else set(table.out_of_play)
    if not (table.retrying or table.shuffles_first):
        old.update(_last_word(table))
    return old


def _last_word(table: Table) -> tuple[str, ...]:
    """Return the cards of the word that was just played, whether it counted or not."""
    if not isinstance(table, GumballTable):
        return ()
    if table.pending:
        return table.pending.ids
    return table.ruling.laid.ids if table.ruling else ()


def _without(reading: Reading, old: set[str]) -> Reading:
    kept = [index for index, card in enumerate(reading.cards) if card not in old]
    cards = tuple(reading.cards[index] for index in kept)
    outlines = tuple(reading.outlines[index] for index in kept)
    warnings = reading.warnings if cards else (*reading.warnings, _NOTHING_NEW)
    return replace(reading, cards=cards, outlines=outlines, warnings=warnings)
