"""Which spaces lie under a point, a line or an outline."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Generic, Protocol, TypeVar

from msgspec import Struct

from engine.boards import limits
from engine.geometry import Box, Point, length_of

# In shares of the shorter side of a space, or of a cell if that is less.
RIM = 0.2  # a line that stays this near the edge only clips the space...
ALONG = 0.75  # ...unless it is inside for this far
GAP = 0.6  # of a cell: a longer stretch on no space is a gap


class Placed(Protocol):
    """All that the index needs of a space."""

    @property
    def index(self) -> int: ...

    @property
    def box(self) -> Box: ...


S = TypeVar("S", bound=Placed)


class Visit(Struct, Generic[S]):
    """A stretch of a line that is inside one space, measured from the start of the line."""

    space: S
    start: float
    end: float
    meant: bool  # the line has a point in the space, or goes beyond its rim


class SpaceIndex(Generic[S]):
    """The spaces, filed by the cells that they touch so that no search looks at them all."""

    def __init__(self, spaces: Sequence[S], cell: Point, limit: int = limits.SEARCH) -> None:
        self._spaces = spaces
        self._cell = min(cell)
        # The usual space sets the size of a pigeonhole: a map's cells may be far smaller.
        sides = sorted(min(space.box.w, space.box.h) for space in spaces)
        self._step = max(*cell, sides[len(sides) // 2] if sides else 0)
        self._search = limits.Allowance(
            limit,
            "cells under the spaces, tracks and zones",
            "Delete those that lie on top of each other, or use fewer spaces.",
        )
        self._filed: dict[tuple[int, int], list[int]] = defaultdict(list)
        for space in spaces:
            for hole in self._holes(space.box):
                self._filed[hole].append(space.index)

    def at(self, point: Point) -> list[S]:
        return [space for space in self.near(Box(*point, 0, 0)) if space.box.holds(point)]

    def inside(self, outline: Sequence[Point]) -> list[S]:
        """The spaces whose centres an outline covers, in reading order."""
        near = self.near(bounding(outline))
        self._search.spend(len(near) * len(outline) // 16)
        return [space for space in near if covers(outline, space.box.centre)]

    def along(self, line: Sequence[Point], closed: bool) -> tuple[list[S], list[Point]]:
        """The spaces that a line runs through, in order, and the middle of each gap."""
        path = [*line, line[0]] if closed else list(line)
        length = length_of(path)
        visits = [visit for visit in self._visits(path) if self._counts(visit)]
        spaces: list[S] = []
        stretches, reached = [], 0.0
        for visit in visits:
            if not spaces or spaces[-1] is not visit.space:
                spaces.append(visit.space)
            stretches.append((reached, visit.start))
            reached = max(reached, visit.end)
        if closed and visits:
            stretches[0] = (reached, length + visits[0].start)
            if len(spaces) > 1 and spaces[0] is spaces[-1]:
                spaces.pop()
        else:
            stretches.append((reached, length))
        middles = [(a + b) / 2 % length for a, b in stretches if b - a > GAP * self._cell]
        return spaces, list(_points_at(path, sorted(middles)))

    def _side(self, space: S) -> float:
        return min(space.box.w, space.box.h, self._cell)

    def _counts(self, visit: Visit[S]) -> bool:
        return visit.meant or visit.end - visit.start >= ALONG * self._side(visit.space)

    def _visits(self, path: Sequence[Point]) -> list[Visit[S]]:
        visits: list[Visit[S]] = []
        latest: dict[int, Visit[S]] = {}
        walked = 0.0
        for a, b in pairwise(path):
            length = a.distance(b)
            for space in self._beside(a, b):
                if not (shares := _clip(a, b, space.box)):
                    continue
                start, end = (walked + share * length for share in shares)
                meant = (
                    space.box.holds(a)
                    or space.box.holds(b)
                    or bool(_clip(a, b, space.box.inset(RIM * self._side(space))))
                )
                last = latest.get(space.index)
                if last and start - last.end < 1e-6:
                    last.end, last.meant = end, last.meant or meant
                else:
                    latest[space.index] = Visit(space, start, end, meant)
                    visits.append(latest[space.index])
            walked += length
        return sorted(visits, key=lambda visit: (visit.start, visit.end, visit.space.index))

    def _beside(self, a: Point, b: Point) -> Iterator[S]:
        """Taken in short pieces, since the box around a long diagonal is mostly far from it."""
        count = math.ceil(a.distance(b) / (4 * self._step))
        self._search.spend(count)
        stops = [a.towards(b, n / count) for n in range(count + 1)] if count else []
        pieces = (self.near(bounding(piece).inset(-0.01)) for piece in pairwise(stops))
        return iter({space.index: space for near in pieces for space in near}.values())

    def _holes(self, box: Box) -> list[tuple[int, int]]:
        def span(start: float, end: float) -> range:
            first = math.floor(start / self._step)
            return range(first, max(first + 1, math.ceil(end / self._step)))

        across, down = span(box.x, box.right), span(box.y, box.bottom)
        self._search.spend(len(across) * len(down))
        return [(x, y) for x in across for y in down]

    def near(self, box: Box) -> list[S]:
        found = {index for hole in self._holes(box) for index in self._filed.get(hole, ())}
        self._search.spend(len(found))
        return [self._spaces[index] for index in sorted(found)]


def bounding(points: Sequence[Point]) -> Box:
    xs, ys = [point.x for point in points], [point.y for point in points]
    return Box(min(xs), min(ys), round(max(xs) - min(xs), 2), round(max(ys) - min(ys), 2))


def _clip(a: Point, b: Point, box: Box) -> tuple[float, float] | None:
    """The shares of the way from a to b between which the line is inside a box."""
    enter, leave = 0.0, 1.0
    for start, end, low, high in ((a.x, b.x, box.x, box.right), (a.y, b.y, box.y, box.bottom)):
        if start != end:
            first, last = sorted(((low - start) / (end - start), (high - start) / (end - start)))
            enter, leave = max(enter, first), min(leave, last)
        elif not low <= start < high:
            return None
    return (enter, leave) if enter < leave else None


def covers(outline: Sequence[Point], point: Point) -> bool:
    crossings = sum(
        (a.y > point.y) != (b.y > point.y)
        and point.x < a.x + (point.y - a.y) * (b.x - a.x) / (b.y - a.y)
        for a, b in pairwise([*outline, outline[0]])
    )
    return crossings % 2 == 1


def _points_at(path: Sequence[Point], distances: list[float]) -> Iterator[Point]:
    waiting, walked = distances[::-1], 0.0
    for a, b in pairwise(path):
        length = a.distance(b)
        while waiting and waiting[-1] < walked + length:
            yield a.towards(b, (waiting.pop() - walked) / length)
        walked += length
