"""Every operation on whole pictures that the scanner needs, in numpy alone, so that it also runs in a browser."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

_ONE_CORE = 250_000  # multiplications in a matrix product, above which OpenBLAS starts its threads
_SHADED = 1.5  # times lighter on one side


def to_grey(rgb: Array) -> Array:
    red, green, blue = (rgb[..., part].astype(np.uint16) for part in range(3))
    return np.asarray((77 * red + 150 * green + 29 * blue) >> 8, np.uint8)


def sample(image: Array, points: Array) -> Array:
    """The image at points x + yj, interpolated, as floats. Its edge is repeated beyond the frame."""
    height, width = image.shape[:2]
    xs, ys = (  # fmin and fmax also catch a point on the horizon, which is not a number
        np.fmin(np.fmax(part.astype(np.float32), 0), max(0, side - 1.001))
        for part, side in ((points.real, width), (points.imag, height))
    )
    left = np.floor(xs)
    top = np.floor(ys)
    at = top.astype(np.intp) * width + left.astype(np.intp)
    across = xs - left
    down = ys - top
    if image.ndim == 3:  # numpy is slow along a short last axis, so the colours go first for now
        at = at * image.shape[2] + np.arange(image.shape[2]).reshape(-1, *[1] * at.ndim)
    flat = image.ravel()
    step = image[0, 0].size
    a, b, c, d = (
        flat[min(ahead * step, len(flat) - 1) :].take(at, mode="clip").astype(np.float32)
        for ahead in (0, 1, width, width + 1)
    )
    a += (b - a) * across
    c += (d - c) * across
    a += (c - a) * down
    return np.asarray(np.moveaxis(a, 0, -1) if image.ndim == 3 else a)


def nearest(image: Array, points: Array) -> Array:
    """Return the nearest pixels of a colour image, which is rougher than `sample` and several times faster."""
    height, width, colors = image.shape
    xs, ys = (
        np.fmin(np.fmax(part + 0.5, 0), side - 1).astype(np.intp)
        for part, side in ((points.real, width), (points.imag, height))
    )
    at = (ys * width + xs) * colors + np.arange(colors).reshape(-1, *[1] * points.ndim)
    return np.asarray(np.moveaxis(image.ravel().take(at), 0, -1))


def shrink(image: Array, factor: int) -> Array:
    """The mean of each square of `factor` pixels, as floats. Rows and columns that are left over are dropped."""
    height, width = (side // factor * factor for side in image.shape[:2])
    rows = sum(
        (image[row:height:factor, :width] for row in range(1, factor)), image[:height:factor, :width] + np.float32(0)
    )
    return np.asarray(sum(rows[:, column::factor] for column in range(factor)) / np.float32(factor**2))


def blur(image: Array, sigma: float) -> Array:
    """Return a Gaussian blur, as floats."""
    reach = max(1, round(2.4 * sigma))
    return _smooth(image, np.exp(-0.5 * (np.arange(-reach, reach + 1) / sigma) ** 2))


def box_blur(image: Array, side: int) -> Array:
    """The mean of the square around each pixel, as floats. `side` is odd."""
    return _smooth(image, np.ones(side))


def brightest(image: Array, down: int, across: int) -> Array:
    """The most within so many pixels of each one."""
    for axis, reach in enumerate((down, across)):
        image = _padded(image, reach, axis)
        span = 1
        while (step := min(span, 2 * reach + 1 - span)) > 0:
            image = np.maximum(image[step:], image[:-step])
            span = span + step
        image = image.swapaxes(0, axis)
    return image


def closed(image: Array, down: int, across: int) -> Array:
    """Fill in every dark mark that reaches no further than this from its middle."""
    return -brightest(-brightest(image, down, across), down, across)


def unshaded(image: Array, reach: int) -> Array | None:
    """Fine print as it would look in even light, or None if no shadow's edge crosses it."""
    paper = blur(closed(image, reach, reach), 1) + 1
    return np.asarray(image * (paper.max() / paper)) if paper.max() > _SHADED * paper.min() else None


class Stencils:
    """Templates with outlines of their own, made ready to search many images of one shape."""

    def __init__(self, templates: Array, masks: Array, shape: tuple[int, ...]) -> None:
        """`templates` is sort × outline × row × column, and `masks` outline × row × column."""
        self._shape = shape
        self._valid = np.s_[..., : shape[0] - masks.shape[1] + 1, : shape[1] - masks.shape[2] + 1]
        self._areas = masks.sum(axis=(1, 2), keepdims=True).astype(np.float32)
        shapes = (templates - (templates * masks).sum(axis=(2, 3), keepdims=True) / self._areas) * masks
        shapes /= np.sqrt((shapes**2).sum(axis=(2, 3), keepdims=True))
        self._shapes = np.fft.rfft2(shapes.astype(np.float32), shape).conj()
        self._masks = np.fft.rfft2(masks.astype(np.float32), shape).conj()

    def likeness(self, image: Array) -> Array:
        """Return the correlation at each place in the image, for every sort's outlines in turn."""
        image = image - image.mean()
        plain = np.fft.rfft2(image)
        squared = np.fft.rfft2(image**2)
        overlaps, sums, squares = (
            np.fft.irfft2(spectrum, self._shape)[self._valid]
            for spectrum in (plain * self._shapes, plain * self._masks, squared * self._masks)
        )
        scores = overlaps / np.sqrt(np.maximum(squares - sums**2 / self._areas, 9 * self._areas))
        return np.asarray(scores.reshape(-1, *scores.shape[2:]))


def likeness(image: Array, templates: Array) -> Array:
    """Template × row × column: the correlation, from -1 to 1, wherever a template lies wholly inside the image."""
    image = image - image.mean()
    height, width = templates.shape[1:]
    shape = tuple(-(-side // 16) * 16 for side in image.shape)
    shapes = templates - templates.mean(axis=(1, 2), keepdims=True)
    shapes /= np.sqrt((shapes**2).sum(axis=(1, 2), keepdims=True))
    overlaps = np.fft.irfft2(np.fft.rfft2(image, shape) * np.fft.rfft2(shapes, shape).conj(), shape)
    sums = _window_sums(image, height, width)
    squares = _window_sums(image**2, height, width)
    spread = np.sqrt(np.maximum(squares - sums**2 / (height * width), 1))
    return np.asarray(overlaps[:, : sums.shape[0], : sums.shape[1]] / spread)


def patches(mask: Array, least: int, most: int) -> list[Array]:
    """Each connected patch that is `least` to `most` pixels tall, as the two ends, x + yj, of each of its rows."""
    stride = mask.shape[1] + 1
    changes = np.flatnonzero(np.diff(mask, axis=1, prepend=False, append=False))
    starts = changes[::2]
    ends = changes[1::2]
    first = np.searchsorted(ends, starts - stride)
    last = np.searchsorted(starts, ends - stride, "right")
    lower = np.arange(len(starts)).repeat(counts := last - first)  # pairs of runs that touch
    upper = np.arange(len(lower)) - (counts.cumsum() - counts - first).repeat(counts)
    labels = np.arange(len(starts))
    while ((a := labels[lower]) != (b := labels[upper])).any():
        np.minimum.at(labels, np.maximum(a, b), np.minimum(a, b))
        while (labels != (roots := labels[labels])).any():
            labels = roots
    rows = starts // stride
    heights = np.zeros(len(starts), int)
    np.maximum.at(heights, labels, rows - rows[labels] + 1)
    found = []
    for label in np.flatnonzero((heights >= least) & (heights <= most)):
        runs = label + np.flatnonzero(labels[label : np.searchsorted(rows, rows[label] + most)] == label)
        new_row = np.diff(rows[runs], prepend=-1, append=-1) != 0
        sides = np.stack([starts[runs[new_row[:-1]]] % stride, ends[runs[new_row[1:]]] % stride - 1])
        found.append(sides + 1j * (rows[label] + np.arange(heights[label])))
    return found


def products(rows: Array, columns: Array) -> Array:
    """Return `rows @ columns`, in slices so small that a scan keeps to one core."""
    step = max(1, _ONE_CORE // columns.size)
    whole = len(rows) // step * step
    sliced = rows[:whole].reshape(-1, step, rows.shape[1]) @ columns
    return np.concatenate([sliced.reshape(whole, columns.shape[1]), rows[whole:] @ columns])


def _padded(image: Array, reach: int, axis: int) -> Array:
    """Repeat the image's edge along an axis, which then comes first."""
    image = image.swapaxes(0, axis)
    padded = np.empty_like(image, shape=(len(image) + 2 * reach, *image.shape[1:]))
    padded[:reach] = image[0]
    padded[reach : reach + len(image)] = image
    padded[reach + len(image) :] = image[-1]
    return padded


def _smooth(image: Array, weights: Array) -> Array:
    weights = (weights / weights.sum()).astype(np.float32)
    reach = len(weights) // 2
    for axis in (0, 1):
        padded = _padded(image.astype(np.float32, copy=False), reach, axis)
        length = image.shape[axis]
        total = weights[reach] * padded[reach : reach + length]
        pair = np.empty_like(total)  # reused, to spare a phone's memory
        for near, far in zip(range(reach), range(2 * reach, reach, -1), strict=True):
            np.add(padded[near : near + length], padded[far : far + length], out=pair)
            total += np.multiply(pair, weights[near], out=pair)
        image = total.swapaxes(0, axis)
    return image


def _window_sums(image: Array, height: int, width: int) -> Array:
    totals = np.pad(image.cumsum(0, float).cumsum(1), ((1, 0), (1, 0)))
    rows = totals[height:] - totals[:-height]
    return np.asarray(rows[:, width:] - rows[:, :-width])
