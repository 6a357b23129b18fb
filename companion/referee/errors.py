"""What can go wrong around a move. The rules' own objections are `cards.refusals`."""

from cards.refusals import CardsideError


class Malformed(CardsideError):
    """The request cannot be understood."""


class TooLarge(CardsideError):
    pass


class Missing(CardsideError):
    pass


class NoSuchTable(Missing):
    def __init__(self) -> None:
        super().__init__("no_table", "There is no table at this address. If it was deleted, look in the bin.")


class Stale(CardsideError):
    """The move was aimed at a table that has since moved on."""


class Impossible(CardsideError):
    """The request is understood, but cannot be met."""


class StoreError(CardsideError):
    """The games cannot be read or saved just now. Whatever was saved is still there."""

    def __init__(self, code: str, trouble: str, place: object = None) -> None:
        super().__init__(code, f"The game database {f'{place} ' if place else ''}{trouble}")
        self.trouble = trouble
