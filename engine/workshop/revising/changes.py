"""Changes in Tiled's terms, and the cuts in a file's text that make them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from engine.boards.vocabulary import Value
from engine.geometry import Point

Attributes = Mapping[str, Value]
"""Of one custom property: its name, type and value, and the `propertytype` of a drop-down."""


class Polyline(NamedTuple):
    type: str
    at: Point
    points: Sequence[Point]  # from `at`
    properties: Sequence[Attributes]


class Changes(NamedTuple):
    properties: Mapping[str, Sequence[Attributes]]  # by the id of an object
    layer: str
    colour: str  # of the layer
    lines: Sequence[Polyline]


class Cut(NamedTuple):
    start: int
    end: int
    text: str  # in ASCII, which every encoding of a map can hold


def spliced(text: str, cuts: Iterable[Cut]) -> str:
    newline, parts, done = "\r\n" if "\r\n" in text else "\n", [], 0
    for cut in sorted(cuts, key=lambda cut: cut.start):
        parts += [text[done : cut.start], cut.text.replace("\n", newline)]
        done = cut.end
    return "".join((*parts, text[done:]))


def margin(text: str, at: int) -> str:
    """A new line as deep as the one that starts here, or nothing if none does."""
    line = text[text.rfind("\n", 0, at) + 1 : at]
    return "" if line.strip() or "\n" not in text else "\n" + line


def first_free(stated: object, taken: Iterable[object]) -> int:
    """An id above all that are taken, whatever the map says that the next one is."""
    least, *ids = (int(n) if n.isdecimal() else 0 for n in map(str, (stated, *taken)))
    return max(least, max(ids, default=0) + 1)


def plain(number: float) -> int | float:
    return int(number) if number == int(number) else round(number, 2)
