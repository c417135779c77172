"""How large a map may be. Each limit is checked before the work that it bounds is done.

Only what a map uses is counted: the rest of its tilesets is a designer's palette.

SEARCH is known last, when all else has been read. So the others are low enough that a map at every
one of them is read within a second, which tests/benchmarks/maps.py measures.
"""

from engine.boards.errors import ReadingStopped
from engine.boards.places import WHOLE_MAP, Place

MEGABYTE = 1_000_000

DOCUMENT_BYTES = 4 * MEGABYTE  # one map, tileset or template
SVG_BYTES = 32 * MEGABYTE  # one SVG, unpacked, with the pictures in it
IMAGE_BYTES = 64 * MEGABYTE  # one image of any other kind
SHEET_BYTES = MEGABYTE // 2  # a CSV file
TOTAL_BYTES = 90 * MEGABYTE
SPARE_BYTES = 32 * MEGABYTE  # of the files that are named and not used. More are left unread
FILES = 1_000
PARSED = 100_000  # XML elements, or JSON objects and arrays, in the documents that are opened
ELEMENTS = 30_000  # the same without the unused tiles, and without layer data
DRAWN_ELEMENTS = 200_000  # in all SVG images together
NESTING = 32

SIDE = 512  # cells
CELL_PIXELS = 2_048
CELLS = 100_000  # that are painted, in all tile layers together
LAYER_CELLS = 1_000_000  # painted or not
REPEATS = 40_000  # copies of the images that repeat
LAYERS = 256
OBJECTS = 2_500
PROPERTIES = 5_000  # of all objects together
POINTS = 3_000  # in all polylines and polygons together
LENGTH = 20_000  # of all polylines and polygons together, in cells
AREA = 50_000  # of the boxes around all polygons and typed rectangles together, in cells
TILESETS = 100
TILES = 10_000  # different ones that are used, with the frames of their animations
SPACES = 5_000
SEARCH = 30_000  # cells looked into, to find the spaces under tracks, zones and other spaces
COORDINATE = 1_000_000  # pixels from the origin
TEXT = 2_000  # characters in a name, a property or a text object

IMAGE_SIDE = 20_000  # pixels
IMAGE_PIXELS = 60_000_000  # in one bitmap, by the weight of its kind
SHOWN_PIXELS = 100_000_000  # likewise, in all the bitmaps that are shown


def within(amount: float, limit: int, what: str, cure: str, place: Place = WHOLE_MAP) -> None:
    if amount > limit:
        raise ReadingStopped(
            f"too many {what}: {amount:,.0f}, and the limit is {limit:,}. {cure}", place
        )


class Allowance:
    """A limit that several parts of one map draw on."""

    def __init__(self, limit: int, what: str, cure: str) -> None:
        self._limit = limit
        self._what = what
        self._cure = cure
        self._spent = 0

    def spend(self, amount: int, place: Place = WHOLE_MAP, file: str = "") -> None:
        self._spent += amount
        if self._spent > self._limit:
            what = f'{self._what}, with those in "{file}"' if file else self._what
            within(self._spent, self._limit, what, self._cure, place)


def spaces() -> Allowance:
    return Allowance(SPACES, "spaces", "Erase some, or paint the scenery with untyped tiles.")


def repeats() -> Allowance:
    cure = "Use a larger image, or turn off the layer's Repeat."
    return Allowance(REPEATS, "repeats of an image", cure)


def parsed() -> Allowance:
    cure = "Save the layers as CSV, or move the tiles that the map uses to a smaller tileset."
    return Allowance(PARSED, "XML or JSON elements", cure)
