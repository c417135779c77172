"""What a designer meant by a drawing that is not exact.

A map is read in this way only after it has failed as it was drawn, so no map that plays can change.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain

from msgspec.structs import replace

from engine.boards import limits
from engine.boards.board import Board, Space
from engine.boards.grid import is_near
from engine.boards.places import Place
from engine.boards.problems import Problems
from engine.boards.sketches import Sketch
from engine.boards.space_index import RIM, SpaceIndex, bounding, covers
from engine.boards.vocabulary import Kind
from engine.geometry import Box, Point

_REACH = 0.3  # of a cell: any further, and the point may be meant for another space
_OVAL_CORNERS = 24


def without_copied_layers(
    sketches: dict[Kind, list[Sketch]], problems: Problems
) -> dict[Kind, list[Sketch]]:
    """A layer that was duplicated and left as it was counts once."""
    layers: dict[str, list[Sketch]] = {}
    for sketch in chain.from_iterable(sketches.values()):
        layers.setdefault(sketch.place.layer, []).append(sketch)
    originals: dict[object, str] = {}
    copies = set()
    for name, held in layers.items():
        contents = tuple((s.word.type, s.name, s.points, *s.properties.items()) for s in held)
        if (original := originals.setdefault(contents, name)) != name:
            copies.add(name)
            problems.warn(
                Place(name, at=held[0].place.at),
                f'it only repeats the layer "{original}", so it is ignored. Delete it.',
            )
    return {k: [s for s in found if s.place.layer not in copies] for k, found in sketches.items()}


def onto_spaces(sketch: Sketch, lookup: SpaceIndex[Space], cell: Point) -> Sketch:
    """A track, link or marker, with each point that just misses a space moved into it."""

    def moved(point: Point) -> Point:
        if lookup.at(point):
            return point
        reach = _REACH * min(cell)
        boxes = [space.box for space in lookup.near(Box.around(point, 2 * reach))]
        box = min(boxes, key=lambda box: box.nearest(point).distance(point), default=None)
        if box is None or box.nearest(point).distance(point) > reach:
            return point
        return box.inset(RIM * min(box.w, box.h, *cell)).nearest(point)

    def faults(points: Sequence[Point]) -> int:
        spaces, gaps = lookup.along(points, sketch.shape == "polygon")
        repeats = len(spaces) - len({space.index for space in spaces})
        return repeats + (0 if sketch.word.leaps else len(gaps))

    points = sketch.points
    match sketch.word.kind:
        case Kind.LINK:
            points = moved(points[0]), *points[1:-1], moved(points[-1])
        case Kind.MARKER if sketch.word.on_space:
            points = (moved(bounding(points).centre),)
        case Kind.TRACK:
            better = tuple(map(moved, points))
            if better != points and faults(better) <= faults(points):
                points = better
    return replace(sketch, points=points)


def filled(sketches: list[Sketch], board: Board) -> list[Sketch]:
    """The spaces, with each lake or field that is one shape cut into the cells under it."""
    kept: list[Sketch] = []
    shapes: list[Sketch] = []
    for sketch in sketches:
        box = bounding(sketch.points)
        one_cell = sketch.shape != "polygon" and is_near(
            Point(box.w, box.h), board.tile, board.tile
        )
        (shapes if sketch.word.fills and not one_cell else kept).append(sketch)
    if not shapes:
        return sketches
    width, height = board.tile
    boxes = [bounding(sketch.points) for sketch in kept]
    offsets = Counter(Point(box.x % width, box.y % height) for box in boxes)
    corner = offsets.most_common(1)[0][0] if offsets else Point(0, 0)
    first = Box(*corner, width, height)
    # A shape adds nothing where its type is already, and ground adds nothing to other ground.
    taken = {(_cell(first, box.centre), _layer(s)) for s, box in zip(kept, boxes, strict=True)}
    allowance = limits.spaces()
    allowance.spend(len(kept))
    for shape in sorted(shapes, key=lambda s: (_area(s), s.points, s.word.type)):
        for column, row in _cells_under(shape, first):
            box = first.shifted(column * width, row * height)
            if board.bounds.holds(box.centre) and ((column, row), _layer(shape)) not in taken:
                taken.add(((column, row), _layer(shape)))
                allowance.spend(1, shape.place)
                place, corners = shape.place.pinned(box.centre), (box.at(0, 0), box.at(1, 1))
                kept.append(replace(shape, place=place, points=corners))
    return kept


def _layer(sketch: Sketch) -> str:
    return "" if sketch.word.ground else sketch.word.type


def _area(sketch: Sketch) -> float:
    box = bounding(sketch.points)
    return box.w * box.h


def _cell(first: Box, point: Point) -> tuple[int, int]:
    return int((point.x - first.x) // first.w), int((point.y - first.y) // first.h)


def _cells_under(shape: Sketch, first: Box) -> list[tuple[int, int]]:
    """Those whose centres it covers, or else the one that holds its own centre."""
    outline = list(_oval(shape.points)) if shape.shape == "ellipse" else shape.points
    box = bounding(outline)
    (left, top), (right, bottom) = _cell(first, box.at(0, 0)), _cell(first, box.at(1, 1))
    columns, rows = range(left, right + 1), range(top, bottom + 1)
    work = len(columns) * len(rows) * len(outline) // 16
    limits.within(work, limits.SEARCH, "cells under one shape", "Make it smaller.", shape.place)
    under = [
        (column, row)
        for row in rows
        for column in columns
        if covers(outline, first.at(column + 0.5, row + 0.5))
    ]
    return under or [_cell(first, box.centre)]


def _oval(corners: Sequence[Point]) -> Iterator[Point]:
    """The ellipse inside four corners, which may have been turned."""
    a, b, c, d = corners
    for step in range(_OVAL_CORNERS):
        angle = math.tau * step / _OVAL_CORNERS
        across, down = (1 + math.cos(angle)) / 2, (1 + math.sin(angle)) / 2
        yield a.towards(b, across).towards(d.towards(c, across), down)
