"""Packs as a family might make them, without the files."""

import io

from PIL import Image, ImageDraw

from cards.catalogue import CardSet
from cards.colors import Color
from cards.decks import RUMBLE, STANDARD
from cards.gumball.deck import GumballCard, Kind
from cards.rumble.combos import Combo
from cards.rumble.deck import RumbleCard, Rumbler, rivals
from cards.rumble.effects import Draw, Reverse, Skip
from cards.rumble.who import Who
from printing.stock import Stock

LONG_TEXT = " ".join(["Everybody hops round the table on one leg, and whoever wobbles first draws two cards."] * 2)
FULL_SQUARE = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
<rect x="-200" y="-200" width="500" height="500" fill="#7A1FA2"/>
<circle cx="50" cy="50" r="20" fill="currentColor"/></svg>"""


def drawing(ground, size=(500, 640)):
    picture = Image.new("RGBA", size, ground)
    crayon = ImageDraw.Draw(picture)
    crayon.ellipse((60, 40, 440, 420), "#12A5B8", "black", 12)
    crayon.line([(120, 620), (200, 400), (300, 400), (380, 620)], "black", 16)
    for x in (150, 280):
        crayon.ellipse((x, 140, x + 70, 220), "white", "black", 10)
    file = io.BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()


def pack(number, slug, *rumblers, note=""):
    faces = [(each, color) for each in rumblers for color in ([None] if each.rainbow else RUMBLE.colors)] * 2
    cards = (RumbleCard(f"R{number}WMWM{place:03}", *face) for place, face in enumerate(faces))
    return CardSet(slug, slug.title(), tuple(cards), note)


def feud(one, other, arts=(None, None), text=""):
    combo = Combo("Fireball", [Draw(Who.NEXT, 2), Reverse()], text)
    return rivals(Rumbler(one, combo, art=arts[0]), Rumbler(other, Combo("Snooze", [Skip(Who.NEXT)]), art=arts[1]))


PICTURES = {"paper.png": drawing("white"), "clear.png": drawing((0, 0, 0, 0)), "square.svg": FULL_SQUARE}
CAKE = Rumbler("Birthday Cake", Combo("Party", [Draw(Who.OPPONENTS, 1)]), rainbow=True, art="square.svg")
WIZARDS = pack(1, "wizards", *feud("Wizard", "Dragon", ("paper.png", "clear.png")), CAKE, note="Our own invention")
WORDY = pack(2, "wordy", *feud("Żółta Wiedźma from Přerov", "Salt and Pepper", text=LONG_TEXT))
NEXT_DOOR = pack(3, "next-door", *feud("Wizard", "W" * 24, ("clear.png", None)))
VOWELS = CardSet(
    "vowels",
    "More vowels",
    tuple(GumballCard(f"G4VOWEL0{place}", Kind.LETTER, letter, Color.RED, None) for place, letter in enumerate("AEE")),
    "Our own invention",
)
STOCK = Stock(STANDARD.plus([WIZARDS, WORDY, NEXT_DOOR, VOWELS]), PICTURES.__getitem__)
