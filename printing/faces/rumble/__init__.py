"""RUMBLE's look."""

from functools import partial

from cards.rumble.guide import guide
from cards.rumble.table import HouseRules
from printing.drawing.palette import VIOLET
from printing.faces.painter import Painter
from printing.faces.rumble import back, cast, face

PAINTER = Painter(
    face=face.face,
    emblem=back.emblem,
    color=VIOLET,
    tile=back.tile,
    guide=partial(guide, HouseRules()),
    tagline=cast.tagline,
    blurb="Match a colour, call out a rival, or land the same rumbler twice to set off its combo. "
    "The first player with no cards left wins.",
    audience="2 to 6 players · ages 7 and up",
    cast=cast.cast,
    small_cast=cast.small_cast,
    code_frame=back.code_frame,
)
