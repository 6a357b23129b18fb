"""Outlines as PDF path operators. Adding two shapes gives one shape with both outlines."""

import math
from collections.abc import Sequence
from functools import cache

import svgelements

Shape = str
Point = tuple[float, float]

_KAPPA = 0.5523  # how far a Bézier's handles reach to draw a quarter circle


def numbers(*values: float, places: int = 3) -> str:
    # Adding zero drops the sign of -0.0, which differs between machines' trigonometry.
    return " ".join(f"{round(value, places) + 0.0:g}" for value in values)


def polar(radius: float, degrees: float, x: float = 0, y: float = 0) -> Point:
    """Returns the point at an angle clockwise from straight up."""
    return x + radius * math.sin(math.radians(degrees)), y - radius * math.cos(math.radians(degrees))


def line(*points: Point) -> Shape:
    return "".join(f"{numbers(*point)} {'l' if index else 'm'} " for index, point in enumerate(points))


def polygon(points: Sequence[Point], radius: float = 0) -> Shape:
    """Returns a closed outline whose corners are rounded off `radius` along each side."""
    if not radius:
        return line(*points) + "h "
    parts = []
    for index, corner in enumerate(points):
        before = points[index - 1]
        after = points[(index + 1) % len(points)]
        handle = radius * (1 - _KAPPA)
        curve = (*_towards(corner, before, handle), *_towards(corner, after, handle), *_towards(corner, after, radius))
        parts.append(f"{numbers(*_towards(corner, before, radius))} {'l' if index else 'm'} {numbers(*curve)} c ")
    return "".join(parts) + "h "


def _towards(start: Point, end: Point, distance: float) -> Point:
    share = distance / math.dist(start, end)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def rect(x: float, y: float, width: float, height: float, radius: float = 0) -> Shape:
    if not radius:
        return f"{numbers(x, y, width, height)} re "
    return polygon([(x, y), (x + width, y), (x + width, y + height), (x, y + height)], radius)


def arc(x: float, y: float, radius: float, start: float, end: float) -> Shape:
    """Returns part of a circle, between two angles clockwise from straight up."""
    pieces = math.ceil(abs(end - start) / 90)
    step = (end - start) / pieces
    reach = radius * 4 / 3 * math.tan(math.radians(step) / 4)
    shape = line(polar(radius, start, x, y))
    for piece in range(pieces):
        first = start + piece * step
        last = start + (piece + 1) * step
        leaving = polar(radius, first, x, y)
        arriving = polar(radius, last, x, y)
        shape += f"{numbers(*polar(reach, first + 90, *leaving), *polar(reach, last - 90, *arriving), *arriving)} c "
    return shape


def circle(x: float, y: float, radius: float) -> Shape:
    return arc(x, y, radius, 0, 360) + "h "


def wedge(x: float, y: float, radius: float, start: float, end: float) -> Shape:
    return arc(x, y, radius, start, end) + f"{numbers(x, y)} l h "


def rays(x: float, y: float, radius: float, count: int) -> Shape:
    """Returns a sunburst, with gaps as wide as its rays."""
    step = 360 / count
    return "".join(wedge(x, y, radius, (ray - 0.25) * step, (ray + 0.25) * step) for ray in range(count))


def traced(outline: svgelements.Shape) -> Shape:
    """Returns the outline of any SVG shape that has no transform."""
    if isinstance(outline, svgelements.Circle | svgelements.Ellipse):  # common, and slow to trace as arcs
        return _ellipse(outline.cx, outline.cy, outline.rx, outline.ry)
    parts = []
    for segment in outline.segments(transformed=False):
        if isinstance(segment, svgelements.Close):
            parts.append("h ")
        elif isinstance(segment, svgelements.Move | svgelements.Line):
            parts.append(f"{numbers(*segment.end, places=2)} {'m' if isinstance(segment, svgelements.Move) else 'l'} ")
        else:
            parts += [f"{numbers(*points, places=2)} c " for points in _cubics(segment)]
    return "".join(parts)


def _ellipse(x: float, y: float, across: float, down: float) -> Shape:
    shape = line((x + across, y))
    for cos, sin in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        quarter = [(cos - _KAPPA * sin, sin + _KAPPA * cos), (_KAPPA * cos - sin, _KAPPA * sin + cos), (-sin, cos)]
        shape += "".join(f"{numbers(x + across * dx, y + down * dy, places=2)} " for dx, dy in quarter) + "c "
    return shape + "h "


def _cubics(segment: svgelements.Curve) -> list[tuple[float, ...]]:
    if isinstance(segment, svgelements.QuadraticBezier):
        first, second = (end + (segment.control - end) * (2 / 3) for end in (segment.start, segment.end))
        return [(*first, *second, *segment.end)]
    if isinstance(segment, svgelements.Arc):
        quarters = max(1, math.ceil(abs(segment.sweep) / (math.pi / 2) - 1e-6))
        return [points for curve in segment.as_cubic_curves(quarters) for points in _cubics(curve)]
    return [(*segment.control1, *segment.control2, *segment.end)]


@cache
def path(data: str) -> Shape:
    """Returns the outline that an SVG path's `d` describes."""
    return traced(svgelements.Path(data))
