"""Plane geometry of bent lines."""

from collections.abc import Sequence
from itertools import count, pairwise

from engine.geometry import Box, Point

Course = Sequence[Point]


def meeting(boxes: Sequence[Box]) -> list[tuple[int, int]]:
    """The pairs of boxes that touch, by index and in order, without trying each against each."""
    pairs: list[tuple[int, int]] = []
    reaching: list[tuple[float, float, float, int]] = []
    for (left, top, w, h), index in sorted(zip(boxes, count())):
        reaching = [other for other in reaching if other[0] >= left]
        met = (other for _, high, low, other in reaching if high <= top + h and top <= low)
        pairs += [(min(index, other), max(index, other)) for other in met]
        reaching.append((left + w, top, top + h, index))
    return sorted(pairs)


def rounded(course: Course) -> list[Point]:
    """The course with its corners cut into curves, by Chaikin's method."""
    points = list(course)
    for _ in range(3 if len(course) > 2 else 0):
        cuts = [a.towards(b, share) for a, b in pairwise(points) for share in (0.25, 0.75)]
        points = [points[0], *cuts[1:-1], points[-1]]
    return points


def beside(course: Course, offset: float) -> list[Point]:
    """A parallel course, this far to the right."""
    last = len(course) - 1
    return [
        point.polar(offset, course[max(i - 1, 0)].bearing(course[min(i + 1, last)]) + 90)
        for i, point in enumerate(course)
    ]


def gap_to_line(point: Point, course: Course) -> float:
    return min(point.distance(_nearest(point, a, b)) for a, b in pairwise(course))


def crosses(a: Point, b: Point, c: Point, d: Point) -> bool:
    """Whether the segments ab and cd cross. Those that only touch do not."""
    return _side(a, b, c) * _side(a, b, d) < 0 and _side(c, d, a) * _side(c, d, b) < 0


def _nearest(point: Point, a: Point, b: Point) -> Point:
    dx, dy = b.x - a.x, b.y - a.y
    share = ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy or 1)
    return a.towards(b, min(max(share, 0), 1))


def _side(a: Point, b: Point, point: Point) -> float:
    return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x)
