"""Measuring rendered pages, without the geometry that drew them."""

from contextlib import closing
from functools import cache

import cv2
import numpy as np
import pypdfium2
import zxingcpp

from cards.codes import CARD_HEIGHT, CARD_WIDTH, Corner, code_square, code_text
from cards.decks import deck_of
from printing.drawing.pen import Pen
from printing.drawing.raster import rasterize
from printing.faces import paint_face
from printing.pdf import make_pdf
from printing.stock import STANDARD_STOCK

MM = 25.4 / 72

pdf_of = cache(make_pdf)


def page_sizes(pdf):
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return [tuple(side * MM for side in document.get_page_size(index)) for index in range(len(document))]


def page_texts(pdf):
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def lettering(card, low_ink=False, stock=STANDARD_STOCK):
    """A face's words, and each letter's size in points with its left, top, right and bottom in millimetres."""
    pen = Pen(CARD_WIDTH, CARD_HEIGHT, low_ink=low_ink)
    with pen.page():
        paint_face(pen, card, stock)
    with closing(pypdfium2.PdfDocument(pen.finish())) as document:
        page = document[0].get_textpage()
        letters = []
        for index in range(page.count_chars()):
            if page.get_text_range(index, 1).strip():
                left, bottom, right, top = (side * MM for side in page.get_charbox(index))
                size = pypdfium2.raw.FPDFText_GetFontSize(page, index)
                letters.append((size, (left, CARD_HEIGHT - top, right, CARD_HEIGHT - bottom)))
        return " ".join(page.get_text_range().split()), letters


def assert_inside_safe_line(letters):
    left, top, right, bottom = np.array([box for _, box in letters]).T
    assert min(left.min(), top.min(), CARD_WIDTH - right.max(), CARD_HEIGHT - bottom.max()) >= 3.175


def render(pdf, index, scale=5):
    """A page at `scale` pixels a millimetre. A scale of 10 or 20 fits both papers exactly."""
    return rasterize(pdf, index, round(page_sizes(pdf)[index][0] * scale))


def grey(pdf, index, scale=5):
    return np.asarray(render(pdf, index, scale).convert("L"))


def read_codes(picture):
    return zxingcpp.read_barcodes(picture, formats=zxingcpp.BarcodeFormat.QRCode, try_downscale=False, try_invert=False)


def codes_of(cards):
    return sorted(code_text(card, corner) for card in cards for corner in Corner)


def locate(card, codes):
    """The map from a card's millimetres to a page's pixels, from where its two codes were read."""
    on_card, on_page = [], []
    for corner in Corner:
        square = code_square(deck_of(card), corner)
        spot = next(code.position for code in codes if code.text == code_text(card, corner))
        on_card += [(square.left + x * square.size, square.top + y * square.size, 1) for x, y in np.ndindex(2, 2)]
        on_page += [
            (point.x, point.y) for point in (spot.top_left, spot.bottom_left, spot.top_right, spot.bottom_right)
        ]
    return np.linalg.lstsq(np.array(on_card), np.array(on_page, float))[0].T


def cut_out(page, place, width=250):
    """The card-shaped piece of a page that `locate` found."""
    size = (width, round(width * CARD_HEIGHT / CARD_WIDTH))
    step = CARD_WIDTH / width
    to_page = place @ [[step, 0, step / 2], [0, step, step / 2], [0, 0, 1]] - [[0, 0, 0.5], [0, 0, 0.5]]
    return cv2.warpAffine(cv2.blur(page, (3, 3)), to_page, size, flags=cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR)


def cut_from(pdf, cards, slip=(0, 0)):
    """Cards cut from a PDF's first page, in colour, by scissors that miss by `slip` millimetres."""
    page = np.asarray(render(pdf, 0, 8))
    codes = read_codes(page)
    return [cut_out(page, locate(card, codes) @ [[1, 0, slip[0]], [0, 1, slip[1]], [0, 0, 1]], 500) for card in cards]


def difference(first, second):
    return np.abs(np.asarray(first, float) - np.asarray(second, float)).mean()


def inked_box(page, scale):
    """How many millimetres of white lie left of, above, right of and below all the ink."""
    inked = page < 250
    columns, rows = np.flatnonzero(inked.any(0)), np.flatnonzero(inked.any(1))
    return np.array([columns[0], rows[0], page.shape[1] - 1 - columns[-1], page.shape[0] - 1 - rows[-1]]) / scale


def dark_runs(strip):
    """The middle of each run of dark pixels."""
    edges = np.flatnonzero(np.diff(np.r_[0, strip < 128, 0]))
    return (edges[::2] + edges[1::2]) / 2
