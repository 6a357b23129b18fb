"""Sheets of cards with their backs, and the cut marks, label and ruler round them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import product
from typing import NamedTuple

from cards.codes import CARD_HEIGHT, CARD_WIDTH
from cards.colors import INK, WHITE
from cards.decks import GUMBALL, RUMBLE
from cards.table import MAX_PLAYERS
from printing.drawing.palette import mix
from printing.drawing.pen import Pen, Type
from printing.drawing.shapes import Shape, line, rect
from printing.faces import PAINTERS, paint_back, paint_face
from printing.faces.painter import reference_card
from printing.options import PrintOptions
from printing.pages import Page, rules
from printing.paper import PAPERS, Layout, Paper, Slot

MARK_WIDTH = 0.25  # thinner lines drop out on some printers
CUT_LINE = mix(INK, WHITE, 0.75)  # too pale for the scanner to take for print, when a cut leaves it on a card
RULER = 50
_TRIM = rect(0, 0, CARD_WIDTH, CARD_HEIGHT)
_CROSS = 1.8
_TICK = 8.0
_STRIP_LENGTH = 176.0
_STRIP_HEIGHT = 3.4
_SMALL = Type("text", 7)


class Sides(NamedTuple):
    """How to draw each side of one card."""

    face: Callable[[Pen], None]
    back: Callable[[Pen], None]


def deck_pages(options: PrintOptions) -> list[Page]:
    cards = [
        Sides(
            partial(paint_face, card=card, stock=options.stock),
            partial(paint_back, game=options.game, card=card if options.counting_backs else None),
        )
        for card in options.cards
    ]
    if not options.with_rules:
        return _pages(options, cards)
    spare_slots = -len(cards) % len(options.sheet.slots(PAPERS[options.paper]))
    cards += [_reference_card(options)] * min(spare_slots, MAX_PLAYERS)
    return _pages(options, cards, then=rules.pages(options))


def reference_pages(options: PrintOptions) -> list[Page]:
    return _pages(options, [_reference_card(options)] * MAX_PLAYERS)


def _reference_card(options: PrintOptions) -> Sides:
    """Returns a card whose sides are alike, so that nobody shuffles it into the deck."""

    def side(pen: Pen) -> None:
        pen.stamp(reference_card, PAINTERS[options.game], options.deck, options.stock)

    return Sides(side, side)


def sampler_pages(options: PrintOptions) -> list[Page]:
    """Returns the sheet that Home's ten-minute check uses. Two cards are counting backs, to stack as a draw pile."""
    word = [GUMBALL.by_name[name] for name in ("red C", "blue A", "green T")]
    rumblers = [RUMBLE.by_name[name] for name in ("red ninja", "red robot", "blue pirate", "blue robot")]
    faces = [partial(paint_face, card=card) for card in (*word, *rumblers)]
    faces += [partial(paint_back, game=RUMBLE.game, card=card) for card in rumblers[:2]]
    caption = f"Cardside sampler (unofficial) · {PAPERS[options.paper].title} · keep these out of your real decks"
    return [partial(_front, options=options, cards=[Sides(face, face) for face in faces], caption=caption)]


def _pages(options: PrintOptions, cards: Sequence[Sides], then: Sequence[Page] = ()) -> list[Page]:
    """Returns the sides of each sheet of cards that were asked for, numbered together with the pages that follow."""
    paper = PAPERS[options.paper]
    size = len(options.sheet.slots(paper))
    sheets = [cards[start : start + size] for start in range(0, len(cards), size)]
    front_note = " · fold on the dashes, glue, then cut" if options.sheet.folded else ""
    if options.only:
        front_note += " · swap each for the old card with its id"
    front = (_front, front_note)
    reverse = (_reverse, " · backs, {} edge, offset {:g},{:g}".format(options.flip, *options.offset))
    if options.two_sided:
        sides = [front, reverse]
    elif options.side == "backs":
        sides = [reverse]
    else:
        sides = [front]
    title = f"{options.deck.title} (unofficial) · {paper.title}"
    total = len(sheets) * len(sides) + len(then)
    pages = [
        partial(draw, options=options, cards=sheet, caption=f"{title} · page {number} of {total}{note}")
        for number, (sheet, (draw, note)) in enumerate(product(sheets, sides), 1)
    ]
    return [*pages, *then]


def _front(pen: Pen, options: PrintOptions, cards: Sequence[Sides], caption: str) -> None:
    paper = PAPERS[options.paper]
    layout = options.sheet
    slots = layout.slots(paper)
    with pen.inside(_printable(paper, layout)):
        if layout.folded:
            _backs(pen, options, cards, "long")
        for slot, card in zip(slots, cards, strict=False):
            with _on_card(pen, slot, layout.scale):
                with pen.inside(_TRIM):
                    card.face(pen)
                pen.paint(_TRIM, stroke=CUT_LINE, width=0.2 / layout.scale)
        if options.only and len(cards) < len(slots):
            with _on_card(pen, slots[len(cards)], layout.scale):
                _swap_note(pen, options.notes)
        pen.stamp(_cut_marks, paper, layout)
    _margin_label(pen, paper, layout, caption)


def _swap_note(pen: Pen, notes: Sequence[str]) -> None:
    """Draws what to swap, in the first place that a reprint leaves free."""
    width = CARD_WIDTH - 12
    style = Type("text", 9).within(" ".join(notes), width, CARD_HEIGHT - 40)
    pen.text("What to swap", 6, 12, Type("display", 14))
    y = 15.0
    for note in notes:
        y = pen.paragraph(note, 6, y, width, style) + 1.5


def _reverse(pen: Pen, options: PrintOptions, cards: Sequence[Sides], caption: str) -> None:
    """Draws a page of backs. It has no cut marks, which would show wherever the two sides disagree."""
    paper = PAPERS[options.paper]
    with pen.at(*options.offset):
        with pen.inside(_printable(paper, options.sheet)):
            _backs(pen, options, cards, options.flip)
        _margin_label(pen, paper, options.sheet, caption)


def _backs(pen: Pen, options: PrintOptions, cards: Sequence[Sides], flip: str) -> None:
    """Draws backs with bleed. Each keeps to its pattern near the edges, so it matches a neighbour that it overlaps."""
    paper = PAPERS[options.paper]
    layout = options.sheet
    bleed = layout.bleed / layout.scale
    with_bleed = rect(-bleed, -bleed, CARD_WIDTH + 2 * bleed, CARD_HEIGHT + 2 * bleed)
    for slot, card in zip(layout.slots(paper), cards, strict=False):
        with _on_card(pen, slot.behind(paper, flip), layout.scale), pen.inside(with_bleed):
            card.back(pen)


@contextmanager
def _on_card(pen: Pen, slot: Slot, scale: float) -> Iterator[None]:
    with pen.at(slot.x, slot.y, scale, slot.turn), pen.at(-CARD_WIDTH / 2, -CARD_HEIGHT / 2):
        yield


def _printable(paper: Paper, layout: Layout) -> Shape:
    side, end = layout.margins
    return rect(side, end, paper.width - 2 * side, paper.height - 2 * end)


def _cut_marks(pen: Pen, paper: Paper, layout: Layout) -> None:
    """Draws ticks in the margin, a cross at every corner that is left once that is cut off, and any fold."""
    columns, rows = layout.cuts(paper)
    left = columns[0]
    right = columns[-1]
    top = rows[0]
    bottom = rows[-1]
    marks = [line((x, top - _TICK), (x, top)) + line((x, bottom), (x, bottom + _TICK)) for x in columns]
    far = paper.width / 2 if layout.folded else right + _TICK  # a mark on a back would give the card away
    marks += [line((left - _TICK, y), (left, y)) + line((right, y), (far, y)) for y in rows]
    marks += [
        line((x - _CROSS, y), (x + _CROSS, y)) + line((x, y - _CROSS), (x, y + _CROSS)) for x in columns for y in rows
    ]
    pen.paint("".join(marks), stroke=INK, width=MARK_WIDTH, cap="butt")
    if layout.folded:
        _fold_line(pen, far, top - _TICK, bottom + _TICK)


def _fold_line(pen: Pen, x: float, top: float, bottom: float) -> None:
    pen.paint(line((x, top), (x, bottom)), stroke=INK, width=MARK_WIDTH, cap="butt", dash=(3, 1.5))


def _margin_label(pen: Pen, paper: Paper, layout: Layout, text: str) -> None:
    """Draws the label and ruler, in whichever margin has more room."""
    columns, rows = layout.cuts(paper)
    side, end = layout.margins
    if rows[0] - end >= columns[0] - side:
        place = pen.at(paper.width / 2, max(end, rows[0] - _TICK - _STRIP_HEIGHT - 1))
    else:
        place = pen.at(side, paper.height / 2, turn=-90)
    with place:
        label(pen, text)


def label(pen: Pen, text: str) -> None:
    """Draws a strip that hangs from the origin: what the page is, and a ruler that shows whether it was scaled."""
    left = -_STRIP_LENGTH / 2
    right = _STRIP_LENGTH / 2
    baseline = _STRIP_HEIGHT - 0.8
    check = f"Print at 100%. Ruler: {RULER} mm"
    start = right - RULER
    pen.paint(rect(left - 1, 0, _STRIP_LENGTH + 2, _STRIP_HEIGHT), WHITE)
    pen.text(text, left, baseline, _SMALL.fitted(text, start - left - _SMALL.width(check) - 5))
    pen.text(check, start - 1.5, baseline, _SMALL, "right")
    ticks = (line((start + mm, baseline), (start + mm, 1.5 if mm % 10 else 0.4)) for mm in range(0, RULER + 1, 5))
    pen.paint(line((start, baseline), (right, baseline)) + "".join(ticks), stroke=INK, width=MARK_WIDTH, cap="square")
