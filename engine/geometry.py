"""Points and boxes, with y growing downward. Maps and screens both use them."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

# A frame makes hundreds of these, and a NamedTuple's own constructor takes twice as long.
_make = tuple.__new__


class Point(NamedTuple):
    x: float
    y: float

    def shifted(self, dx: float = 0, dy: float = 0) -> Point:
        return _make(Point, (self.x + dx, self.y + dy))

    def towards(self, other: Point, share: float) -> Point:
        x, y = self
        return _make(Point, (x + (other.x - x) * share, y + (other.y - y) * share))

    def distance(self, other: Point) -> float:
        return math.hypot(other.x - self.x, other.y - self.y)

    def bearing(self, other: Point) -> float:
        """The direction of the other point, in degrees clockwise from the right."""
        return math.degrees(math.atan2(other.y - self.y, other.x - self.x))

    def polar(self, distance: float, degrees: float) -> Point:
        """The point that lies this far away on that bearing."""
        angle = math.radians(degrees)
        return Point(self.x + distance * math.cos(angle), self.y + distance * math.sin(angle))


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @staticmethod
    def around(centre: Point, w: float, h: float | None = None) -> Box:
        h = w if h is None else h
        return _make(Box, (centre.x - w / 2, centre.y - h / 2, w, h))

    @staticmethod
    def enclosing(points: Iterable[Point]) -> Box:
        xs, ys = zip(*points, strict=True)
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return _make(Point, (self.x + self.w / 2, self.y + self.h / 2))

    def at(self, across: float, down: float) -> Point:
        """The point at these shares of the width and the height."""
        return _make(Point, (self.x + self.w * across, self.y + self.h * down))

    def holds(self, point: Point) -> bool:
        return self.x <= point.x < self.x + self.w and self.y <= point.y < self.y + self.h

    def nearest(self, point: Point) -> Point:
        """The point itself if it is inside, and otherwise the closest one on the edge."""
        return Point(min(max(point.x, self.x), self.right), min(max(point.y, self.y), self.bottom))

    def shifted(self, dx: float = 0, dy: float = 0) -> Box:
        return _make(Box, (self.x + dx, self.y + dy, self.w, self.h))

    def inset(self, dx: float, dy: float | None = None) -> Box:
        """Smaller on every side, or larger when negative."""
        dy = dx if dy is None else dy
        return _make(Box, (self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy))

    def union(self, other: Box) -> Box:
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Box(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)

    def fit(self, w: float, h: float) -> Box:
        """The largest box of that shape inside this one, centred."""
        scale = min(self.w / w, self.h / h)
        return Box.around(self.centre, w * scale, h * scale)

    def columns(self, count: int, gap: float = 0) -> list[Box]:
        w = (self.w - gap * (count - 1)) / max(count, 1)
        return [Box(self.x + i * (w + gap), self.y, w, self.h) for i in range(count)]

    def rows(self, count: int, gap: float = 0) -> list[Box]:
        h = (self.h - gap * (count - 1)) / max(count, 1)
        return [Box(self.x, self.y + i * (h + gap), self.w, h) for i in range(count)]


def swung(box: Box, pivot: Point, degrees: float) -> Box:
    """The same box, with its centre turned clockwise about a pivot."""
    if not degrees % 360:
        return box
    centre = pivot.polar(pivot.distance(box.centre), pivot.bearing(box.centre) + degrees)
    return Box.around(centre, box.w, box.h)


def length_of(line: Sequence[Point]) -> float:
    """The length of a line through these points."""
    return sum(a.distance(b) for a, b in pairwise(line))


def along(line: Sequence[Point], distance: float) -> Point:
    """The point this far from the start of a line through these points, or else its end."""
    for a, b in pairwise(line):
        if 0 < (step := a.distance(b)) >= distance:
            return a.towards(b, distance / step)
        distance -= step
    return line[-1]
