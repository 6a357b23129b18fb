"""Finds a first code when the QR reader found none: however blurred, a code is a grey square set in white."""

from collections.abc import Iterator

import cv2
import numpy as np

from companion.scan.codes import Sighting
from companion.scan.geometry import Array, axes, sample
from companion.scan.picture import Picture
from companion.scan.symbols import identify

_SIDES = (20, 64)  # px at each level of the pyramid
_LEVELS = (0.72, 0.8, 0.88)  # of the nearby white
_TRIES = 24


def first_codes(picture: Picture) -> list[Sighting]:
    """Up to two codes, from which the rest of the table can be worked out."""
    found: list[Sighting] = []
    tried: list[Array] = []
    for _, quad in sorted(_squares(picture), key=lambda entry: entry[0]):
        near = [other for other in tried if abs(other.mean() - quad.mean()) < abs(axes(quad)[0]) / 2]
        if len(near) >= 2 or any(abs(each.center - quad.mean()) < abs(axes(quad)[0]) for each in found):
            continue
        tried.append(quad)
        if sighting := identify(picture.grey, [np.roll(quad, turn) for turn in range(4)]):
            found.append(sighting)
        if len(found) == 2 or len(tried) == _TRIES:
            break
    return found


def _squares(picture: Picture) -> Iterator[tuple[float, Array]]:
    """Each dark parallelogram, after a score that is lower the more it is like a code."""
    grey, scale = picture.grey, 1
    while min(grey.shape) > 2 * _SIDES[1]:
        smooth = cv2.GaussianBlur(grey, (0, 0), 1.2)
        white = cv2.dilate(smooth, np.ones((31, 31), np.uint8))
        share = cv2.divide(smooth, white, scale=255)
        for level in _LEVELS:
            dark = cv2.compare(share, np.array(255 * level), cv2.CMP_LT)
            for contour in cv2.findContours(dark, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
                if len(contour) >= 12 and (fitted := _parallelogram(contour)):
                    misfit, quad = fitted
                    yield misfit + _colorfulness(picture, quad * scale), quad * scale
        grey, scale = cv2.pyrDown(grey), scale * 2


def _parallelogram(contour: Array) -> tuple[float, Array] | None:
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
