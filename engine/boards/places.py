"""Where something is in a map, in the words that a designer sees in Tiled."""

from __future__ import annotations

from msgspec import Struct

from engine.geometry import Point


class Place(Struct, frozen=True):
    """Where to look in Tiled. The empty place is the map as a whole."""

    layer: str = ""
    item: str = ""  # "object 12", or "column 4, row 2"
    at: Point | None = None  # in map pixels

    def __str__(self) -> str:
        parts = (f'layer "{self.layer}"' if self.layer else "", self.item)
        return ", ".join(part for part in parts if part) or "the map"

    def pinned(self, point: Point) -> Place:
        """The same thing, marked where the fault is and not where the thing starts."""
        return Place(self.layer, self.item, point)


WHOLE_MAP = Place()


def name_cell(column: int, row: int) -> str:
    return f"column {column}, row {row}"  # from 0, as in Tiled's status bar
