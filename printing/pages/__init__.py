"""The pages of each part of the kit."""

from collections.abc import Callable

from printing.drawing.pen import Pen

Page = Callable[[Pen], None]  # draws one page
