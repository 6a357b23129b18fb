"""RUMBLE's look."""

from printing.drawing.palette import VIOLET
from printing.faces.painter import Painter
from printing.faces.rumble import back, face, guide

PAINTER = Painter(
    face=face.face,
    emblem=back.emblem,
    color=VIOLET,
    tile=back.tile,
    reference=guide.reference,
    rules=guide.rules,
    tagline="Ten rumblers, five feuds, one winner",
    blurb="Match a colour, call out a rival, or land the same rumbler twice to set off its combo. "
    "The first player with no cards left wins.",
    audience="2 to 6 players · ages 7 and up",
)
