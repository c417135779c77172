"""A map's tilesets, embedded or external, as plain embedded ones with their tiles renumbered."""

from bisect import bisect_right
from xml.etree.ElementTree import Element, SubElement

from msgspec import Struct
from msgspec.structs import replace

from engine.boards import limits
from engine.boards.errors import Unreadable
from engine.boards.places import WHOLE_MAP, Place
from engine.boards.problems import Problems
from engine.boards.scenery import Colour, Image
from engine.boards.tiled.attributes import (
    add_properties,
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
    width: int
    height: int
    clear: Colour | None
    crop: Box | None = None


class Tileset(Struct, frozen=True):
    name: str
    first: int  # in the plain form
    ids: dict[int, int]  # Tiled's number for a tile in this tileset -> ours
    fit: Fit
    node: Element


Numbering = list[tuple[int, Tileset | None]]
"""The first tile id of each tileset in one file, in order. None is a tileset that is spoilt."""


class Tilesets:
    def __init__(self, files: Files, problems: Problems) -> None:
        self.all: list[Tileset] = []
        self.sources: list[Source] = []  # the plain form names an image by its index here
        self.complete = True
        self._files = files
        self._problems = problems
        self._external: dict[str, Tileset | None] = {}
        self._lost_images: set[str] = set()
        self._next = 1
        self._count = limits.Allowance(limits.TILESETS, "tilesets")
        self._tiles = limits.Allowance(limits.TILES, "tiles in the tilesets")

    def numbering(self, root: Element, file: str) -> Numbering:
        """Take in the tilesets of a map or a template."""
        found = [
            (whole(node, "firstgid", least=1), self._open(node, file))
            for node in root.iterfind("tileset")
        ]
        return sorted(found, key=lambda entry: entry[0])

    def renumber(self, numbering: Numbering, tile: int) -> int:
        """A tile's id in the plain form, or 0 if its tileset has been reported as spoilt."""
        wanted = tile & ID_BITS
        index = bisect_right(numbering, wanted, key=lambda entry: entry[0]) - 1
        if index < 0:
            raise Unreadable(f"tile {wanted} is in no tileset. Erase it, or choose another.")
        first, tileset = numbering[index]
        if tileset is None:
            return 0
        if wanted - first not in tileset.ids:
            raise Unreadable(
                f"the tileset {quoted(tileset.name)} has no tile {wanted - first}. "
                "Erase it, or choose another."
            )
        return tileset.first + tileset.ids[wanted - first] | tile & FLIPS

    def source(self, node: Element, file: str, place: Place, user: str = "") -> int:
        """Take in an <image>, and return its index in `sources`."""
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
        self.sources.append(Source(image, width, height, colour(node, "trans")))
        return len(self.sources) - 1

    def _open(self, node: Element, file: str) -> Tileset | None:
        key = self._files.key(file, node.attrib["source"]) if node.get("source") else None
        if key in self._external:
            return self._external[key]
        self._count.spend(1)
        try:
            tileset = self._read(self._files.document(key, "tileset") if key else node, key or file)
        except Unreadable as error:
            name = self._files.shown(key) if key else node.get("name", "")
            self._problems.error(WHOLE_MAP, f'the tileset "{name}" cannot be read: {error}')
            self.complete, tileset = False, None
        if key:
            self._external[key] = tileset
        return tileset

    def _read(self, node: Element, file: str) -> Tileset:
        name = words(node.get("name"))
        user = f" of the tileset {quoted(name)}"
        plain = Element("tileset", firstgid=str(self._next), tilewidth="1", tileheight="1")
        tiles = {whole(tile, "id"): tile for tile in node.iterfind("tile")}
        sheet = node.find("image")
        if sheet is not None:
            count = self._cut(node, self.source(sheet, file, WHOLE_MAP, user), plain)
            ids = {n: n for n in range(count)}
        else:
            self._tiles.spend(len(tiles))
            pictured = sorted(n for n, tile in tiles.items() if tile.find("image") is not None)
            ids = {n: index for index, n in enumerate(pictured)}
        for n, tile in tiles.items():
            if n in ids:
                entry = _plain_tile(tile, ids)
                if sheet is None:
                    SubElement(entry, "image", source=str(self._picture(tile, file, user)))
                plain.append(entry)
        tileset = Tileset(name, self._next, ids, _fit(node), plain)
        self._next += max(len(ids), 1)
        self.all.append(tileset)
        return tileset

    def _cut(self, node: Element, source: int, plain: Element) -> int:
        """Describe a sheet so that pytmx cuts it as Tiled does, and count its tiles."""
        sheet = self.sources[source]
        width, height = whole(node, "tilewidth", least=1), whole(node, "tileheight", least=1)
        margin, spacing = whole(node, "margin", 0), whole(node, "spacing", 0)
        if not sheet.image and not (sheet.width and sheet.height):
            raise Unreadable("its image is needed to count its tiles.")
        columns = max(0, (sheet.width - margin + spacing) // (width + spacing))
        rows = max(0, (sheet.height - margin + spacing) // (height + spacing))
        self._tiles.spend(columns * rows)
        sizes = {"tilewidth": width, "tileheight": height, "margin": margin, "spacing": spacing}
        plain.attrib.update({name: str(size) for name, size in sizes.items()})
        # pytmx adds the margin to the size of the image, and would cut tiles beyond its edge.
        inner = {"width": str(sheet.width - margin), "height": str(sheet.height - margin)}
        SubElement(plain, "image", inner, source=str(source))
        return columns * rows

    def _picture(self, tile: Element, file: str, user: str) -> int:
        """The image of one tile in a collection, which since Tiled 1.9 may be part of a file."""
        index = self.source(next(tile.iterfind("image")), file, WHOLE_MAP, user)
        found = self.sources[index]
        x, y = whole(tile, "x", 0), whole(tile, "y", 0)
        width = min(whole(tile, "width", found.width), found.width - x)
        height = min(whole(tile, "height", found.height), found.height - y)
        if found.image and (width < 1 or height < 1):
            raise Unreadable(f"tile {tile.get('id')} lies outside its image. Reset its Image Rect.")
        crop = Box(x, y, max(width, 1), max(height, 1))
        self.sources[index] = replace(found, crop=crop)
        return index


def _plain_tile(tile: Element, ids: dict[int, int]) -> Element:
    """Its type, properties and animation. Collision shapes would become objects in pytmx."""
    plain = Element("tile", id=str(ids[whole(tile, "id")]), type=type_of(tile))
    add_properties(plain, properties_of(tile))
    animation = SubElement(plain, "animation")
    for frame in tile.iterfind("animation/frame"):
        if (shown := whole(frame, "tileid")) not in ids:
            raise Unreadable(
                f"the animation of tile {tile.get('id')} shows tile {shown}, which does not "
                "exist. Take that frame out."
            )
        duration = str(whole(frame, "duration", 0))
        SubElement(animation, "frame", tileid=str(ids[shown]), duration=duration)
    return plain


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
