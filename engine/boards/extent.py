"""The part of Tiled's plane that a map covers."""

import math
from collections.abc import Iterator

from msgspec import Struct

from engine.boards import limits
from engine.boards.tiled.drawing import Drawing, ObjectLayer, TileLayer
from engine.geometry import Box, Point


class Extent(Struct, frozen=True):
    """A board starts at (0, 0), wherever on an infinite map it was drawn."""

    origin: tuple[int, int]  # Tiled's column and row for the top left cell
    corner: Point  # the same in Tiled's pixels
    size: Point

    def place(self, point: Point, offset: Point) -> Point:
        """A point of a layer in map pixels, rounded so that offsets leave no trace in it."""
        return Point(
            round(point.x + offset.x - self.corner.x, 2) + 0.0,  # which turns -0.0 into 0.0
            round(point.y + offset.y - self.corner.y, 2) + 0.0,
        )


def extent_of(drawing: Drawing) -> Extent:
    """The map's own size, unless it is infinite and its contents go beyond that."""
    width, height = drawing.cell
    left, top, columns, rows = 0, 0, max(drawing.columns, 1), max(drawing.rows, 1)
    points = list(_contents(drawing)) if drawing.infinite else []
    declared = Box(0, 0, columns * width, rows * height).inset(-width / 4, -height / 4)
    if not all(declared.holds(point) for point in points):
        left = math.floor(min(point.x for point in points) / width)
        top = math.floor(min(point.y for point in points) / height)
        columns = max(1, math.ceil(max(point.x for point in points) / width) - left)
        rows = max(1, math.ceil(max(point.y for point in points) / height) - top)
        cure = "Erase what lies far from the board."
        limits.within(max(columns, rows), limits.SIDE, "cells from one side to the other", cure)
    return Extent(
        (left, top), Point(left * width, top * height), Point(columns * width, rows * height)
    )


def _contents(drawing: Drawing) -> Iterator[Point]:
    width, height = drawing.cell
    for found in drawing.layers:
        offset = found.layer.offset
        if isinstance(found, TileLayer):
            for column, row, _ in found.cells:
                yield offset.shifted((column + 0.5) * width, (row + 0.5) * height)
        elif isinstance(found, ObjectLayer):
            for figure in found.figures:
                if figure.type:
                    yield from (offset.shifted(*point) for point in figure.points)
