"""Brings a map to the one form that pytmx reads well.

That is a finite map with embedded tilesets, CSV data, no groups and no templates. What pytmx
would drop, such as a layer's tint, is kept beside the XML.
"""

from collections import Counter
from xml.etree.ElementTree import Element, SubElement

from msgspec import Struct

from engine.boards import limits
from engine.boards.errors import ReadingStopped, Unreadable
from engine.boards.places import Place, name_cell
from engine.boards.problems import Problems
from engine.boards.scenery import WHITE, Colour, Lettering
from engine.boards.tiled.attributes import colour, flag, number, opacity, quoted, whole, words
from engine.boards.tiled.cells import Cells, is_blank, read_cells
from engine.boards.tiled.files import Files
from engine.boards.tiled.objects import Objects
from engine.boards.tiled.tilesets import ID_BITS, Source, Tileset, Tilesets
from engine.geometry import Point

_LAYER_TAGS = ("layer", "objectgroup", "imagelayer", "group")


class Layer(Struct, frozen=True):
    """A layer's settings, combined with those of the groups around it."""

    name: str = ""
    offset: Point = Point(0, 0)
    opacity: float = 1
    tint: Colour = WHITE
    visible: bool = True


class Plain(Struct, frozen=True, kw_only=True):
    root: Element  # each layer's id is its index in `layers`
    layers: list[Layer]
    tilesets: list[Tileset]
    sources: list[Source]
    letterings: list[Lettering]
    complete: bool  # false if something that might carry meaning had to be left out


def make_plain(root: Element, files: Files, problems: Problems) -> Plain:
    return _Flattener(root, files, problems).flatten()


def _header(root: Element) -> Element:
    orientation = root.get("orientation", "orthogonal")
    if orientation != "orthogonal":
        raise ReadingStopped(
            f"{quoted(orientation)} maps are not supported. "
            "Set Orientation to Orthogonal in Map > Map Properties."
        )
    least = 0 if flag(root, "infinite") else 1
    plain = Element("map", renderorder=root.get("renderorder", "right-down"))
    for name in ("width", "height"):
        cells, pixels = whole(root, name, least=least), whole(root, f"tile{name}", least=1)
        limits.within(cells, limits.SIDE, f"cells in the map's {name}")
        limits.within(pixels, limits.CELL_PIXELS, f"pixels in a cell's {name}")
        plain.attrib.update({name: str(cells), f"tile{name}": str(pixels)})
    return plain


def _inherit(node: Element, outer: Layer) -> Layer:
    red, green, blue, alpha = (
        round(a * b / 255)
        for a, b in zip(colour(node, "tintcolor") or WHITE, outer.tint, strict=True)
    )
    return Layer(
        name=words(node.get("name")),
        offset=outer.offset.shifted(number(node, "offsetx"), number(node, "offsety")),
        opacity=outer.opacity * opacity(node),
        tint=(red, green, blue, alpha),
        visible=outer.visible and flag(node, "visible", True),
    )


class _Flattener:
    def __init__(self, root: Element, files: Files, problems: Problems) -> None:
        self._root = root
        self._plain = _header(root)
        limits.within(len(root.findall(".//objectgroup/object")), limits.OBJECTS, "objects")
        nodes = (node for holder in (root, *root.iter("group")) for node in holder)
        limits.within(sum(node.tag in _LAYER_TAGS for node in nodes), limits.LAYERS, "layers")
        self._files = files
        self._problems = problems
        self._tilesets = Tilesets(files, problems)
        self._numbering = self._tilesets.numbering(root, files.main)
        cell = max(whole(root, "tilewidth"), whole(root, "tileheight"))
        self._objects = Objects(files, self._tilesets, self._numbering, cell)
        self._cells = limits.Allowance(limits.CELLS, "cells in the tile layers")
        self._spread = limits.Allowance(limits.CELLS, "cells between the painted ones")
        # These two are counted exactly later on. What is certain by now spares the wait for that.
        self._spaces = limits.Allowance(limits.SPACES, "spaces")
        self._repeats = limits.Allowance(limits.CELLS, "repeats of an image")
        self._typed = {
            tileset.first + int(tile.attrib["id"])
            for tileset in self._tilesets.all
            for tile in tileset.node.iterfind("tile")
            if tile.get("type")
        }
        self._ids = {node.get("id") for node in root.iter("object")}
        self._layers: list[Layer] = []
        self._complete = True

    def flatten(self) -> Plain:
        self._add_group(self._root, Layer(), 0)
        self._plain.extend(tileset.node for tileset in self._tilesets.all)
        return Plain(
            root=self._plain,
            layers=self._layers,
            tilesets=self._tilesets.all,
            sources=self._tilesets.sources,
            letterings=self._objects.letterings,
            complete=self._complete and self._tilesets.complete,
        )

    def _report(self, place: Place, error: Unreadable) -> None:
        self._problems.error(place, str(error))
        self._complete = False

    def _add_group(self, group: Element, outer: Layer, depth: int) -> None:
        limits.within(depth, limits.NESTING, "groups inside each other", Place(outer.name))
        for node in group:
            if node.tag not in _LAYER_TAGS:
                continue
            place = Place(words(node.get("name")))
            if node.get("mode", "normal") != "normal":
                mode = quoted(node.attrib["mode"])
                self._problems.error(place, f"the blend mode {mode} is not supported. Use Normal.")
            try:
                layer = _inherit(node, outer)
                if node.tag == "group":
                    self._add_group(node, layer, depth + 1)
                elif node.tag == "layer":
                    self._add_tiles(node, layer)
                elif node.tag == "objectgroup":
                    self._add_objects(node, layer)
                else:
                    self._add_image(node, layer)
            except Unreadable as error:
                self._report(place, error)

    def _add(self, tag: str, layer: Layer, **attributes: object) -> Element:
        self._layers.append(layer)
        spelt = {name: str(value) for name, value in attributes.items()}
        return SubElement(self._plain, tag, spelt, id=str(len(self._layers) - 1))

    def _add_tiles(self, node: Element, layer: Layer) -> None:
        if flag(self._root, "infinite") and is_blank(node):
            return
        cells = read_cells(node, self._cells, Place(layer.name))
        if not cells:
            return
        ids = self._renumber(cells, layer)
        typed = (
            n
            for tile, n in Counter(cells.values()).items()
            if int(ids[tile]) & ID_BITS in self._typed
        )
        self._spaces.spend(sum(typed), Place(layer.name))
        columns = range(min(x for x, _ in cells), max(x for x, _ in cells) + 1)
        rows = range(min(y for _, y in cells), max(y for _, y in cells) + 1)
        self._spread.spend(len(columns) * len(rows), Place(layer.name))
        plain = self._add(
            "layer", layer, width=len(columns), height=len(rows), left=columns[0], top=rows[0]
        )
        data = SubElement(plain, "data", encoding="csv")
        data.text = ",".join([ids[cells.get((x, y), 0)] for y in rows for x in columns])

    def _renumber(self, cells: Cells, layer: Layer) -> dict[int, str]:
        ids = {0: "0"}
        for (column, row), tile in cells.items():
            if tile not in ids:
                try:
                    ids[tile] = str(self._tilesets.renumber(self._numbering, tile))
                except Unreadable as error:
                    ids[tile] = "0"
                    width, height = whole(self._root, "tilewidth"), whole(self._root, "tileheight")
                    at = layer.offset.shifted((column + 0.5) * width, (row + 0.5) * height)
                    self._report(Place(layer.name, name_cell(column, row), at), error)
        return ids

    def _add_objects(self, node: Element, layer: Layer) -> None:
        plain = self._add("objectgroup", layer, draworder=node.get("draworder", "topdown"))
        for entry in node.iterfind("object"):
            item = f"object {words(entry.get('id'))}" if entry.get("id") else "an object"
            place = Place(layer.name, item)
            try:
                place = place.pinned(layer.offset.shifted(number(entry, "x"), number(entry, "y")))
                self._check_references(entry, place)
                if (made := self._objects.plain(entry, place)) is not None:
                    plain.append(made)
            except Unreadable as error:
                self._report(place, error)

    def _check_references(self, node: Element, place: Place) -> None:
        for entry in node.iterfind("properties/property"):
            target = entry.get("value", "0")
            if entry.get("type") == "object" and target != "0" and target not in self._ids:
                self._problems.warn(
                    place,
                    f"the property {quoted(entry.get('name', ''))} refers to an object that is "
                    "gone. Choose another, or remove the property.",
                )

    def _add_image(self, node: Element, layer: Layer) -> None:
        image = node.find("image")
        if image is None or not (image.get("source") or len(image)):
            return
        source = self._tilesets.source(image, self._files.main, Place(layer.name))
        if layer.visible and layer.opacity and not flag(self._root, "infinite"):
            self._repeats.spend(self._fewest_copies(node, source), Place(layer.name))
        plain = self._add(
            "imagelayer",
            layer,
            x=number(node, "x"),  # where Tiled kept the offset before 0.15
            y=number(node, "y"),
            repeats="".join(axis for axis in "xy" if flag(node, f"repeat{axis}")),
        )
        SubElement(plain, "image", source=str(source))

    def _fewest_copies(self, node: Element, source: int) -> int:
        image, copies = self._tilesets.sources[source].image, 1
        for axis, side in (("x", "width"), ("y", "height")):
            if image and flag(node, f"repeat{axis}"):
                room = whole(self._root, side) * whole(self._root, f"tile{side}")
                copies *= max(1, room // max(1, getattr(image, side)))
        return copies
