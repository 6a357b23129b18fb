"""The scanner as a table uses it."""

from dataclasses import replace

from companion.referee.service import Referee
from companion.scan import Reading, ScanWarning, scan
from companion.scan.picture import Decoder, decode_file

_ALREADY_PLAYED = ScanWarning(
    "already_played", "Some of these cards were played earlier in this game. Check that this is the new word."
)


def read_photo(
    referee: Referee, photo: bytes, pile: bool, table_id: str | None, decoder: Decoder = decode_file
) -> Reading:
    """A table says which game's cards to look for, and which words are old."""
    cards = referee.catalogue().cards
    if table_id is None:
        return scan(photo, pile=pile, cards=cards, decoder=decoder)
    state = referee.snapshot(table_id).state
    played = set() if pile else set(state["played"])
    dealt = referee.deck(table_id).by_id
    # The table's cards go first, for a card known only by its face, and last, as their pack may have been edited.
    reading = scan(
        photo, pile=pile, game=state["game"], played=played, cards={**dealt, **cards, **dealt}, decoder=decoder
    )
    if stray := next((cards[card] for card in reading.cards if card not in dealt), None):
        message = f"The {stray.name} ({stray.id}) is not in the deck that this table was started with."
        return replace(reading, cards=(), outlines=(), warnings=(ScanWarning("not_in_deck", message),))
    if played.intersection(reading.cards):
        return replace(reading, warnings=(*reading.warnings, _ALREADY_PLAYED))
    return reading
