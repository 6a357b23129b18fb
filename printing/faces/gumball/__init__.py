"""Gumball's look."""

from printing.drawing.palette import PINK
from printing.faces.gumball import back, face, guide
from printing.faces.painter import Painter

PAINTER = Painter(
    face=face.face,
    emblem=back.emblem,
    color=PINK,
    tile=back.tile,
    reference=guide.reference,
    rules=guide.rules,
    tagline="Spell your way to an empty hand",
    blurb="Turn your letters into words, match their colours to make everyone else draw, "
    "and keep an eye out for the seven letters that win on the spot.",
    audience="2 to 6 players · ages 8 and up",
)
