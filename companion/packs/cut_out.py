"""Cuts a drawing out of its paper, in numpy alone. It keeps every mark, or gives up and says why."""

import math

import numpy as np

from companion.scan.pixels import Array, blur, brightest, closed, shrink, to_grey

_ROUGH = 250  # pixels on the long side, for finding the paper
_OUTLINE = 700  # and the drawing's outline
# How far from the paper's colour a mark is: in a computer's drawing, and in a photo if it is faint or bold.
_FLAT_MARK = 0.03
_FAINT_MARK = 0.1
_BOLD_MARK = 0.25
_WHITE = 0.91  # of the paper's brightness, from which a photo prints no ink


class CannotCutOut(Exception):
    """Its message is why the picture cannot be cut out safely."""


def cut_out(rgb: Array) -> Array:
    """From bytes of RGB to floats of RGBA, clear round the drawing. Raises CannotCutOut."""
    rough = _fitted(rgb, _ROUGH) + 1
    if min(rough.shape[:2]) < 24:
        raise CannotCutOut("it is too narrow")
    ground = np.median(border := _border(rgb), axis=0)
    if (np.abs(border - ground).max(axis=1) < 2).mean() > 0.7 and _is_white(ground) and ground.min() > 200:
        colors = rgb / ground.astype(np.float32)  # only a computer makes so even a ground, so nothing is a shadow
        marks = np.abs(colors - 1).max(axis=2) > _FLAT_MARK
        if np.count_nonzero(np.diff(_border(marks))) > 24:  # a dozen lines run off it
            raise CannotCutOut("the paper is ruled")
    else:
        colors, marks = _from_photo(rgb, rough)
    if not marks.any():
        raise CannotCutOut("no marks stand out from the paper")
    alpha = np.clip(3 * _enlarged(blur(_silhouette(_fitted(marks, _OUTLINE) > 0), 1), rgb) - 1, 0, 1)
    colors[alpha == 0] = 1
    return 255 * np.dstack([np.clip(colors, 0, 1), alpha])


def _from_photo(rgb: Array, rough: Array) -> tuple[Array, Array]:
    """Its colours from 0 to 1, with the paper white and the shadows gone, and where its marks are."""
    paper, sheet = _paper(rough)
    levels = rgb / _enlarged(_light(rough, paper), rgb)
    on_sheet = _enlarged(sheet, rgb) > 0.99
    levels[~on_sheet] = 1
    channels = np.moveaxis(blur(levels, 1), 2, 0)
    grey = blur(to_grey(rgb), 1)
    darkest = np.minimum.reduce(channels)
    lightest = np.maximum.reduce(channels)
    is_line = grey < (1 - _FAINT_MARK) * closed(grey, 4, 4)  # lighter on both sides, unlike the edge of a shadow
    marks = on_sheet & (is_line | (lightest - darkest > _FAINT_MARK) | (darkest < 1 - _BOLD_MARK))
    marks &= blur(marks, 2) > 0.15  # a lone pixel is the camera's noise
    rim = sheet & ~_shrunk(np.pad(sheet, 1), 3)[1:-1, 1:-1]
    if (_fitted(marks, _ROUGH)[rim] > 0).mean() > 0.02:
        raise CannotCutOut("the paper is ruled, or the drawing reaches its edge")
    black = min(0.5, 0.8 * np.quantile(levels[marks].min(axis=1), 0.05)) if marks.any() else 0  # pencil is never black
    return np.clip((levels - black) / (_WHITE - black), 0, 1) ** 1.3, marks  # and crayon prints pale


def _paper(rough: Array) -> tuple[Array, Array]:
    """Where bare paper shows, and the whole sheet. Paper is even and of one hue; a shadow fades into it."""
    light = rough.mean(axis=2)
    darkest = rough.min(axis=2)
    whitest = darkest >= np.quantile(darkest, 0.85)
    hue = rough / light[..., None]
    white = np.median(light[whitest])
    papers_hue = np.median(hue[whitest], axis=0)
    if white < 80 or not _is_white(papers_hue):
        raise CannotCutOut("it is not on white paper")
    even = (np.abs(hue - papers_hue).max(axis=2) < 0.06) & (light > 0.88 * brightest(light, 1, 1))
    even &= light > 0.3 * white
    paper = _reached(_shrunk(even & (light > 0.85 * white), 2), even)
    sheet = _spanned(_spanned(paper))
    if paper.mean() < 0.12 or not (_border(sheet).mean() > 0.98 or _lies_on_a_table(sheet, hue)):
        raise CannotCutOut("no plain sheet of paper shows all round the drawing")
    return paper, _shrunk(sheet, 2)


def _is_white(color: Array) -> bool:
    """Whether white paper could look so, in light from a warm lamp's to a shaded window's."""
    red, green, blue = color / max(color.mean(), 1e-3)
    return bool(-0.2 < red - blue < 0.45 and abs(green - (red + blue) / 2) < 0.07)


def _lies_on_a_table(sheet: Array, hue: Array) -> bool:
    """Whether all that is round the sheet may be thrown away. It could be a drawing's sky, grass or sun."""
    beside = hue[_grown(sheet, 6) & ~_grown(sheet, 3)]
    if _border(sheet).mean() > 0.5 or not len(beside):
        return False
    is_one_color = (np.abs(beside - np.median(beside, axis=0)).max(axis=1) > 0.3).mean() < 0.005
    ys, xs = np.indices(sheet.shape)
    turned = ((xs + 1j * ys) * np.exp(1j * angle) for angle in np.linspace(0, np.pi / 2, 30, endpoint=False))
    box = min((_within(at.real, sheet) & _within(at.imag, sheet)).sum() for at in turned)
    return bool(is_one_color and sheet.sum() > 0.85 * box)  # a sheet fills its box, and a round white figure does not


def _within(places: Array, mask: Array) -> Array:
    return np.asarray((places >= places[mask].min()) & (places <= places[mask].max()))


def _border(image: Array) -> Array:
    return np.concatenate([image[0], image[-1], image[:, 0], image[:, -1]])


def _light(rough: Array, paper: Array) -> Array:
    """How bare paper would look at each point, going by the nearest that shows."""
    clean = _shrunk(paper, 1)[..., None]
    light = np.median(rough[paper], axis=0)
    for sigma in (24, 7, 1.5):
        light = (blur(rough * clean, sigma) + 0.02 * light) / (blur(clean, sigma) + 0.02)
    return np.asarray(light)


def _silhouette(marks: Array) -> Array:
    """The marks and all that they enclose, with small gaps closed."""
    gap = max(2, round(max(marks.shape) / 90))
    outside = np.pad(~_grown(marks, gap), 1, constant_values=True)
    edge = np.pad(np.zeros_like(marks), 1, constant_values=True)
    return _shrunk(~_reached(edge, outside)[1:-1, 1:-1], gap * 2 // 3) | _grown(marks, 2)


def _reached(seeds: Array, within: Array) -> Array:
    """All of `within` that joins on to a seed. It spreads along whole rows, and then whole columns."""
    reached = seeds & within
    ways = [(mask, np.cumsum(~np.pad(mask, ((0, 0), (1, 0))))) for mask in (within, within.T)]
    for _ in range(40):  # only a maze needs more
        before = reached.sum()
        for mask, numbered in ways:
            runs = numbered.reshape(len(mask), -1)[:, 1:]
            reached = (mask & (np.bincount(runs[reached], minlength=numbered[-1] + 1) > 0)[runs]).T
        if reached.sum() == before:
            break
    return np.asarray(reached)


def _spanned(mask: Array) -> Array:
    """With all that lies between two of its points, across or down."""
    across, down = (
        np.maximum.accumulate(mask, axis) & np.flip(np.maximum.accumulate(np.flip(mask, axis), axis), axis)
        for axis in (0, 1)
    )
    return np.asarray(across | down)


def _grown(mask: Array, reach: int) -> Array:
    """By about `reach` in every direction, with round corners."""
    return np.asarray(blur(mask, reach / 2) > 0.004)


def _shrunk(mask: Array, reach: int) -> Array:
    return ~(brightest(~mask, reach, reach) if reach < 4 else _grown(~mask, reach))


def _enlarged(small: Array, like: Array) -> Array:
    """Smoothly, to the size of `like`. One axis at a time is far quicker than both at once."""
    factor = len(like) // len(small)
    for axis in (1, 0):
        places = np.clip((np.arange(like.shape[axis], dtype=np.float32) + 0.5) / factor - 0.5, 0, None)
        before, after = (small.take(places.astype(int) + step, axis, mode="clip") for step in (0, 1))
        share = (places % 1).reshape(-1, *[1] * (small.ndim - 1 - axis))
        small = before * (1 - share) + after * share
    return small


def _fitted(image: Array, side: int) -> Array:
    return shrink(image, min(math.ceil(max(image.shape[:2]) / side), *image.shape[:2]))
