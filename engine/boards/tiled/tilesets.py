"""A map's tilesets, embedded or external. Only what the map uses is opened, read or counted."""

from bisect import bisect_right
from collections.abc import Mapping
from xml.etree.ElementTree import Element

from msgspec import Struct
from msgspec.structs import replace

from engine.boards import limits
from engine.boards.errors import Unreadable
from engine.boards.places import WHOLE_MAP, Place
from engine.boards.problems import Problems
from engine.boards.scenery import Colour, Cutout, Image
from engine.boards.tiled.attributes import (
    colour,
    number,
    properties_of,
    quoted,
    spoilt,
    type_of,
    whole,
    words,
)
from engine.boards.tiled.files import Files
from engine.boards.tiled.sheets import Sheet, read_sheet, size_change
from engine.geometry import Box, Point

FLIPS = 0xE000_0000
ID_BITS = 0x0FFF_FFFF  # the bit between the two turns hexagonal tiles

ANCHORS = {
    "unspecified": Point(0, 1),
    "topleft": Point(0, 0),
    "top": Point(0.5, 0),
    "topright": Point(1, 0),
    "left": Point(0, 0.5),
    "center": Point(0.5, 0.5),
    "right": Point(1, 0.5),
    "bottomleft": Point(0, 1),
    "bottom": Point(0.5, 1),
    "bottomright": Point(1, 1),
}


class Fit(Struct, frozen=True):
    """How a tileset's tiles sit in their cells and objects."""

    offset: Point
    anchor: Point  # an object's origin, in shares of its width and height
    to_grid: bool
    keeps_shape: bool


class Source(Struct, frozen=True):
    """An <image>. Without its file it keeps its declared size, so that the rest can be checked."""

    image: Image | None
    crop: Box
    clear: Colour | None

    @property
    def cutout(self) -> Cutout | None:
        return Cutout(self.image, self.crop, self.clear) if self.image else None


class UsedTile(Struct, frozen=True, kw_only=True):
    """A tile that is painted or placed, before any flip."""

    type: str
    properties: Mapping[str, str]
    tileset: str
    size: Point
    fit: Fit
    frames: tuple[Cutout, ...]  # none if an image cannot be read
    durations: tuple[int, ...]


class _Tileset(Struct, eq=False):
    name: str
    file: str
    fit: Fit
    entries: dict[int, Element]  # the <tile> of each tile that has one
    sheet: tuple[Source, Sheet] | None
    pictures: dict[int, Source] = {}
    numbers: dict[int, int] = {}  # Tiled's number for a tile in this tileset -> ours

    def has(self, tile: int) -> bool:
        if self.sheet:
            return tile < self.sheet[1].count
        return tile in self.entries and self.entries[tile].find("image") is not None


Numbering = list[tuple[int, Element, str]]
"""The first tile id, the <tileset> and the file of each tileset that one file names, in order."""


def numbering_of(root: Element, file: str) -> Numbering:
    found = [(whole(node, "firstgid", least=1), node, file) for node in root.iterfind("tileset")]
    return sorted(found, key=lambda entry: entry[0])


class Tilesets:
    def __init__(self, files: Files, problems: Problems) -> None:
        self.used: list[UsedTile] = []  # the plain form numbers these from 1
        self.complete = True
        self._files = files
        self._problems = problems
        self._opened: dict[str | Element, _Tileset | None] = {}
        self._lost_images: set[str] = set()
        self._count = limits.Allowance(
            limits.TILESETS, "tilesets in use", "Gather the pictures into fewer tilesets."
        )
        self._tiles = limits.Allowance(
            limits.TILES,
            "different tiles in use",
            "Show a large picture as an image layer, and not as tiles.",
        )

    def renumber(self, numbering: Numbering, tile: int) -> int:
        """A tile's id in the plain form, or 0 if its tileset has been reported as spoilt."""
        wanted = tile & ID_BITS
        index = bisect_right(numbering, wanted, key=lambda entry: entry[0]) - 1
        if index < 0:
            raise Unreadable(f"tile {wanted} is in no tileset. Erase it, or choose another.")
        first, node, file = numbering[index]
        if node not in self._opened:
            self._opened[node] = self._open(node, file)
        if (tileset := self._opened[node]) is None:
            return 0
        if (own := wanted - first) not in tileset.numbers:
            self._take(tileset, own)
        return tileset.numbers[own] and tileset.numbers[own] | tile & FLIPS

    def source(self, node: Element, file: str, place: Place, user: str = "") -> Source:
        image = None
        key = self._files.key(file, node.get("source", ""))
        if not node.get("source"):
            self._problems.error(
                place, f"the embedded image{user} is not supported. Save it as a file of its own."
            )
        elif key not in self._lost_images:
            try:
                image = self._files.image(key)
            except Unreadable as error:
                self._lost_images.add(key)
                shown = self._files.shown(key)
                self._problems.error(place, f'the image "{shown}"{user} cannot be read: {error}')
        width = image.width if image else whole(node, "width", 0)
        height = image.height if image else whole(node, "height", 0)
        return Source(image, Box(0, 0, width, height), colour(node, "trans"))

    def _open(self, node: Element, file: str) -> _Tileset | None:
        key = self._files.key(file, node.attrib["source"]) if node.get("source") else None
        if key in self._opened:
            return self._opened[key]
        self._count.spend(1)
        try:
            tileset = self._read(self._files.document(key, "tileset") if key else node, key or file)
        except Unreadable as error:
            self._report(self._files.shown(key) if key else node.get("name", ""), error)
            tileset = None
        if key:
            self._opened[key] = tileset
        return tileset

    def _report(self, name: str, error: Unreadable) -> None:
        self._problems.error(WHOLE_MAP, f'the tileset "{name}" cannot be read: {error}')
        self.complete = False

    def _read(self, node: Element, file: str) -> _Tileset:
        name = words(node.get("name"))
        entries = {whole(tile, "id"): tile for tile in node.iterfind("tile")}
        if (image := node.find("image")) is None:
            return _Tileset(name, file, _fit(node), entries, None)
        source = self.source(image, file, WHOLE_MAP, _user(name))
        if not (source.crop.w and source.crop.h):
            raise Unreadable("its image is needed to count its tiles.")
        sheet = read_sheet(node, int(source.crop.w), int(source.crop.h))
        if source.image and (change := size_change(node, image, sheet)):
            shown = self._files.shown(source.image.file)
            self._problems.warn(WHOLE_MAP, f'the image "{shown}"{_user(name)} {change}')
        return _Tileset(name, file, _fit(node), entries, (source, sheet))

    def _take(self, tileset: _Tileset, tile: int) -> None:
        if not tileset.has(tile):
            raise Unreadable(
                f"the tileset {quoted(tileset.name)} has no tile {tile}. "
                "Erase it, or choose another."
            )
        try:
            self.used.append(self._used(tileset, tile))
            tileset.numbers[tile] = len(self.used)
        except Unreadable as error:
            embedded = tileset.file == self._files.main
            self._report(tileset.name if embedded else self._files.shown(tileset.file), error)
            tileset.numbers[tile] = 0

    def _used(self, tileset: _Tileset, tile: int) -> UsedTile:
        own, kind, properties, frames = self._picture(tileset, tile), "", {}, []
        if (entry := tileset.entries.get(tile)) is not None:
            frames = entry.findall("animation/frame")
            details = len(frames) + len(entry.findall("properties/property"))
            self._files.count_used(details, tileset.file)
            kind, properties = type_of(entry), properties_of(entry)
        shown = [self._frame(tileset, tile, whole(frame, "tileid")) for frame in frames] or [own]
        cutouts = tuple(cutout for source in shown if (cutout := source.cutout))
        return UsedTile(
            type=kind,
            properties=properties,
            tileset=tileset.name,
            size=Point(own.crop.w, own.crop.h),
            fit=tileset.fit,
            frames=cutouts if len(cutouts) == len(shown) else (),
            durations=tuple(whole(frame, "duration", 0) for frame in frames),
        )

    def _frame(self, tileset: _Tileset, tile: int, shown: int) -> Source:
        if not tileset.has(shown):
            raise Unreadable(
                f"the animation of tile {tile} shows tile {shown}, which does not exist. "
                "Take that frame out."
            )
        return self._picture(tileset, shown)

    def _picture(self, tileset: _Tileset, tile: int) -> Source:
        if tile not in tileset.pictures:
            self._tiles.spend(1)
            if tileset.sheet:
                source, sheet = tileset.sheet
                tileset.pictures[tile] = Source(source.image, sheet.box(tile), source.clear)
            else:
                tileset.pictures[tile] = self._collected(tileset, tileset.entries[tile])
        return tileset.pictures[tile]

    def _collected(self, tileset: _Tileset, tile: Element) -> Source:
        """The image of one tile in a collection, which since Tiled 1.9 may be part of a file."""
        image = next(tile.iterfind("image"))
        found = self.source(image, tileset.file, WHOLE_MAP, _user(tileset.name))
        x, y = whole(tile, "x", 0), whole(tile, "y", 0)
        width = min(whole(tile, "width", int(found.crop.w)), found.crop.w - x)
        height = min(whole(tile, "height", int(found.crop.h)), found.crop.h - y)
        if found.image and (width < 1 or height < 1):
            raise Unreadable(f"tile {tile.get('id')} lies outside its image. Reset its Image Rect.")
        return replace(found, crop=Box(x, y, max(width, 1), max(height, 1)))


def _user(name: str) -> str:
    return f" of the tileset {quoted(name)}"


def _fit(node: Element) -> Fit:
    offset = next(node.iterfind("tileoffset"), Element("tileoffset"))
    alignment = node.get("objectalignment", "unspecified")
    if alignment not in ANCHORS:
        raise spoilt(node, "objectalignment", f"one of {', '.join(ANCHORS)}")
    return Fit(
        offset=Point(number(offset, "x"), number(offset, "y")),
        anchor=ANCHORS[alignment],
        to_grid=node.get("tilerendersize") == "grid",
        keeps_shape=node.get("fillmode") == "preserve-aspect-fit",
    )
