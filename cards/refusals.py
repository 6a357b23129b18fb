"""The base of Cardside's errors, and the ways a move can be wrong."""


class CardsideError(Exception):
    """Something could not be done, and nothing has changed. `code` is for programs, and the message for players."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class Refusal(CardsideError):
    """The rules do not allow this move. Each kind has its own code."""

    def __init__(self, message: str) -> None:
        super().__init__(self.code, message)


class GameOver(Refusal):
    code = "game_over"


class NotNow(Refusal):
    code = "not_now"


class UnknownCard(Refusal):
    code = "unknown_card"


class WrongGame(Refusal):
    code = "other_game"


class NotPlayable(Refusal):
    code = "not_playable"


class NotEnoughCards(Refusal):
    code = "not_enough_cards"


class NoMatch(Refusal):
    code = "no_match"


class ChoiceNeeded(Refusal):
    code = "choice_needed"


class BadSeat(Refusal):
    code = "bad_seat"


class BadCount(Refusal):
    code = "bad_count"


class NothingToUndo(Refusal):
    code = "nothing_to_undo"


class BadName(Refusal):
    code = "bad_players"


class BadDeck(Refusal):
    code = "bad_deck"


class UnknownGame(Refusal):
    code = "unknown_game"
