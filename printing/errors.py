"""The one error that printing raises."""

from cards.refusals import Refusal


class PrintError(Refusal, ValueError):
    """Something cannot be printed or saved as asked. The message is fit to show to a player."""

    code = "cannot_print"
