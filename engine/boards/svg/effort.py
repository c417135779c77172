"""What a shape will cost SDL's rasteriser, which cannot be interrupted once it has begun.

The rasteriser cuts every curve, corner and dash into straight edges, on the picture or off it,
and keeps the edges that cross each row of pixels in a sorted list.
"""

import math
from collections import Counter
from itertools import chain, pairwise, starmap

from msgspec import Struct

from engine.boards.svg.numbers import Matrix, are_modest
from engine.geometry import Box, Point

_SIDE = 1_000  # pixels: the size of picture that the estimates are for
_FARTHEST = 10_000 * _SIDE
_FINEST_DASH = 1e-5  # of its distance from the origin: a finer one is lost in rounding, for ever

# Seconds, roughly.
_EDGE = 3e-7
_PAIR_OF_EDGES = 2e-9
_ROW_OF_EDGE = 5e-8
_STANDSTILL = 2e-5  # a segment of no length is halved ten times over


class Pen(Struct, frozen=True):
    width: float
    rounded: bool
    dashes: tuple[float, ...] = ()


class Effort(Struct, frozen=True):
    seconds: float  # on the edges, and infinite if the rasteriser might never finish
    cover: float = 0  # the share of the picture that is painted


def effort_of(
    line: list[Point], curved: bool, pen: Pen | None, matrix: Matrix, view: Box
) -> Effort:
    """`line` holds the shape's control points, before the matrix places them in the view."""
    zoom = _SIDE / max(view.w, view.h)
    a, b, c, d, e, f = (n * zoom for n in matrix)
    points = [
        (a * x + c * y + e - view.x * zoom, b * x + d * y + f - view.y * zoom) for x, y in line
    ]
    xs, ys = zip(*points, strict=True)
    scale = (math.hypot(a, c) + math.hypot(b, d)) / 2
    width = abs(pen.width) * scale if pen else 0
    reach = max(map(abs, xs + ys)) + width + _SIDE
    if not (reach < _FARTHEST and math.isfinite(sum(xs + ys)) and are_modest(chain(*line))):
        return Effort(math.inf)

    steps = list(starmap(math.dist, pairwise(points)))
    edges = len(points) + (sum(map(math.sqrt, steps)) / 2 if curved else 0)
    rows = sum(min(abs(y - next_y), _SIDE) for y, next_y in pairwise(ys))
    crowd = float(max(Counter(map(int, ys)).values()) if len(ys) > 100 else 0)
    if pen:
        ends = 0.0
        if any(pen.dashes):
            dash = sum(pen.dashes) / len(pen.dashes) * scale
            if not dash > reach * _FINEST_DASH:
                return Effort(math.inf)
            ends = sum(steps) / dash
        corners = len(points) + ends
        edges = 3 * edges + corners * (2 + 2 * math.sqrt(width) * pen.rounded)
        rows = 3 * rows + 2 * corners * min(width, _SIDE)
        crowd = 3 * crowd + ends * min(1, (width + 1) / (max(ys) - min(ys) + 1))
    seconds = edges * (_EDGE + (rows / _SIDE + crowd) * _PAIR_OF_EDGES) + rows * _ROW_OF_EDGE
    cover = _share(xs, width, view.w * zoom) * _share(ys, width, view.h * zoom)
    return Effort(seconds + steps.count(0) * _STANDSTILL, cover)


def _share(values: tuple[float, ...], width: float, room: float) -> float:
    inside = min(max(values) + width / 2, room) - max(min(values) - width / 2, 0)
    return inside / room if inside > 0 else 0
