"""Gumball's rule sheet and reference card."""

from collections.abc import Sequence

from cards.colors import INK, WHITE, Color
from cards.decks import GUMBALL
from printing.drawing.figures import glyph
from printing.drawing.palette import PINK
from printing.drawing.pen import Pen, Type
from printing.drawing.shapes import rect
from printing.faces.guide import SECOND_COLUMN, Column, reference_card
from printing.faces.parts import panel


def rules(pen: Pen) -> None:
    _playing(Column(pen, 0, 0))
    _scoring(Column(pen, SECOND_COLUMN, 0))


def _playing(column: Column) -> None:
    column.heading("Get ready", PINK)
    column.say(
        "Shuffle, and deal everyone 10 cards to keep secret. The rest lie face down as the draw pile. "
        "Start on the dealer's left and go clockwise."
    )
    column.skip()
    column.heading("On your turn", PINK)
    column.say("Then choose one:", "Always draw 1 card first.")
    column.step("A", "Spell.", "Lay down one word of 3 letters or more, all from your own hand.")
    column.step("B", "Pass.", "Draw 1 more card.")
    column.step(
        "C",
        "Give and Take.",
        "Discard that card and name a player. Pull 1, 2 or 3 of their cards without looking, as the number says, "
        "and hand back as many of your own. You both need enough cards to swap.",
    )
    column.skip()
    column.heading("Which words count?", PINK)
    column.say("ordinary English words, and well-known places, brands, teams, titles and characters.", "Yes:")
    column.say(
        "people's names, abbreviations, acronyms, prefixes, suffixes, slang, swearing, sound effects "
        "or words from other languages.",
        "No:",
    )
    column.say("Play only words that you know. Nobody may check a word until it is on the table.", "No guessing.")
    column.say("Ask Cardside, or open any dictionary.", "Not sure about someone's word?")
    column.say("Pick it up again and draw 1 card. Your turn is over.", "Not a word?")
    column.skip()
    column.heading("Running low", PINK)
    column.say("Draw 2, and that is your whole turn. With 2 cards, you draw and play as usual.", "Down to 1 card?")
    column.say("Shuffle the played words and discards to make a new one.", "Draw pile empty?")


def _scoring(column: Column) -> None:
    column.heading("Two ways to win", PINK)
    column.step("1", "Empty your hand", "by spelling a word. A Give and Take card left over stops you.")
    column.step("2", "Spell GUMBALL", "on your turn, in any colours. You win at once, whatever else you hold.")
    _word(column, "GUMBALL", [*GUMBALL.colors, *GUMBALL.colors])
    column.skip()
    column.heading("Colour boosts", PINK)
    column.say("If your whole word is one colour, everyone else draws 1.", "One colour.")
    _word(column, "TEA", [Color.RED] * 3)
    column.say("If it has every colour in it, everyone else draws 2.", "Five colours.")
    _word(column, "TRAIN", GUMBALL.colors)
    column.skip()
    column.heading("Wilds", PINK)
    column.say(
        "A wild is any letter in any one colour. Say which as you play it. "
        "Use as many as you like, in boosts and in GUMBALL too."
    )
    column.skip()
    column.heading("Every colour has a shape", PINK)
    column.skip(1)
    column.glyph_key(GUMBALL.colors)
    column.skip()
    column.heading("Let a phone referee", PINK)
    column.say("Run Cardside and photograph your word. It judges the word and says who draws.")


def _word(column: Column, letters: str, colors: Sequence[Color]) -> None:
    pen = column.pen
    for place, (letter, color) in enumerate(zip(letters, colors, strict=False)):
        ink = INK if pen.low_ink else color.text_hex
        with pen.at(column.x + 6 + place * 12.3, column.y + 9, turn=(-3, 2, -1, 3)[place % 4]):
            pen.paint(rect(-5.6, -8, 11.2, 16, 1.4), WHITE, INK, 0.3)
            panel(pen, rect(-4.7, -7.1, 9.4, 14.2, 0.9), color.hex)
            pen.label(letter, 0, -2.5, Type("display", 22, ink))
            glyph(pen, color, 0, 3.8, 4, ink)
    column.skip(20.5)


def reference(pen: Pen) -> None:
    column = reference_card(pen, "GUMBALL", GUMBALL.colors)
    column.say("Then do one of these:", "Draw 1 card.")
    column.step("A", "Spell", "a word of 3 or more letters. Not a word? Take it back and draw 1.")
    column.step("B", "Pass", "and draw 1 more.")
    column.step("C", "Give and Take", "with any player.")
    column.skip(1.6)
    column.heading("Boosts", PINK)
    column.say("everyone else draws 1.", "One colour:")
    column.say("everyone else draws 2.", "All five colours:")
    column.skip(1.6)
    column.heading("To win", PINK)
    column.say("Use all your cards in one last word, or spell GUMBALL.")
