"""Finds a first code when the QR reader found none: however blurred, a code is a grey square set in white."""

from collections.abc import Iterator

import cv2
import numpy as np

from companion.scan.codes import Sighting
from companion.scan.geometry import Array, axes, sample
from companion.scan.picture import Picture
from companion.scan.symbols import identify

_SIDES = (20, 64)  # px at each level of the pyramid
_LEVELS = (0.8, 0.88, 0.72)  # of the nearby white
_TRIES = 8  # at each level


def first_codes(picture: Picture) -> list[Sighting]:
    """Up to two codes, from which the rest of the table can be worked out."""
    found: list[Sighting] = []
    for squares in _squares(picture):
        for _, quad in sorted(squares, key=lambda entry: entry[0])[:_TRIES]:
            if sighting := identify(picture.grey, [np.roll(quad, turn) for turn in range(4)]):
                found.append(sighting)
            if len(found) == 2:
                break
        if found:
            break
    return found


def _squares(picture: Picture) -> Iterator[list[tuple[float, Array]]]:
    """For each threshold, the dark rectangles, each after a score that is lower the more it is like a code."""
    shades = list(_shades(picture.grey))
    for level in _LEVELS:
        squares = []
        for scale, shade in shades:
            dark = cv2.threshold(shade, 255 * level, 255, cv2.THRESH_BINARY_INV)[1]
            for contour in cv2.findContours(dark, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
                if len(contour) >= 4 and (fitted := _rectangle(contour)):
                    misfit, quad = fitted
                    squares.append((misfit + _colorfulness(picture, quad * scale), quad * scale))
        yield squares


def _shades(grey: Array) -> Iterator[tuple[int, Array]]:
    """The picture as a share of the nearby white, halved again and again. The grain of a dark table is left out."""
    scale, dimmest_paper = 1, 0.8 * float(np.percentile(grey[::4, ::4], 99.8))
    while min(grey.shape) > 2 * _SIDES[1]:
        smooth = cv2.GaussianBlur(grey, (0, 0), 1.2)
        white = np.maximum(cv2.dilate(smooth, np.ones((31, 31), np.uint8)), round(dimmest_paper))
        yield scale, cv2.divide(smooth, white, scale=255)
        grey, scale = cv2.pyrDown(grey), scale * 2


def _rectangle(contour: Array) -> tuple[float, Array] | None:
    area = -cv2.contourArea(contour, oriented=True)  # holes run the other way round
    if not _SIDES[0] ** 2 < area < _SIDES[1] ** 2:
        return None
    corners = cv2.boxPoints(cv2.minAreaRect(contour))
    quad = corners[:, 0] + 1j * corners[:, 1].astype(float)
    short, long = sorted(map(abs, axes(quad)))
    fill = cv2.contourArea(cv2.convexHull(contour)) / (short * long)
    if fill < 0.8 or short < 0.6 * long:
        return None
    return 1 - fill + 0.5 * (1 - short / long), quad


def _colorfulness(picture: Picture, quad: Array) -> float:
    """How far the inside differs in hue from the white around it."""
    inside, around = (
        np.log(sample(picture.rgb, (quad.mean() + reach * (quad - quad.mean()))[None]).mean(axis=(0, 1)) + 10)
        for reach in (0.5, 1.15)
    )
    return float(np.ptp(inside - around))
