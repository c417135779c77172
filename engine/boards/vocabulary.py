"""The Tiled types that mean something to one game. Each game declares its own."""

from enum import Enum

from msgspec import Struct

Value = str | int | float | bool


class Kind(Enum):
    SPACE = "space"  # a painted tile, a rectangle or a tile object
    TRACK = "track"  # a polyline or polygon through spaces
    LINK = "link"  # a line from one place to another
    ZONE = "zone"  # a rectangle or polygon over spaces
    MARKER = "marker"  # a point


class Property(Struct, frozen=True):
    """A custom property. Its type is the type of its default."""

    name: str
    default: Value
    help: str
    choices: tuple[str, ...] = ()
    least: float | None = None
    most: float | None = None


class Word(Struct, frozen=True):
    """One Tiled type (class), in lower case."""

    type: str
    kind: Kind
    help: str
    properties: tuple[Property, ...] = ()
    leaps: bool = False  # a track that may cross empty ground between one space and the next
    ground: bool = False  # a space that gives way to any other that is put over it
    fills: bool = False  # a space of a grid: a larger shape stands for each cell that it covers
    on_space: bool = False  # a marker that belongs on a space, as the ends of a link do
    two_way: bool = False  # a link that has no direction, and so no arrow in the workshop
    counts_from: int = 1  # the number of a track's first space, in the workshop
    tagged: bool = False  # a space on which the workshop writes the properties that are set


Vocabulary = tuple[Word, ...]
