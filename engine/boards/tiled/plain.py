"""Brings a map to the one form that pytmx reads well.

That is a finite map with CSV data, no groups and no templates, whose tiles are numbered in the
order of their first use. What pytmx would drop or misread, such as a layer's tint and all that
the tilesets say, is kept beside the XML.
"""

from collections import Counter
from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement

from msgspec import Struct

from engine.boards import limits
from engine.boards.errors import ReadingStopped, Unreadable
from engine.boards.places import Place, name_cell
from engine.boards.problems import Problems
from engine.boards.scenery import WHITE, Colour, Cutout, Image, Lettering
from engine.boards.tiled.attributes import colour, flag, number, opacity, quoted, whole, words
from engine.boards.tiled.cells import CellReader, Cells, is_blank
from engine.boards.tiled.files import Files
from engine.boards.tiled.objects import Objects
from engine.boards.tiled.tilesets import ID_BITS, Tilesets, UsedTile, numbering_of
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
    tiles: list[UsedTile]  # numbered from 1
    painted: dict[int, list[tuple[int, int]]]  # where the one row of each tile layer belongs
    pictures: dict[int, Cutout]  # of each image layer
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
        cure = "Crop it with Map > Resize Map."
        limits.within(cells, limits.SIDE, f"cells in the map's {name}", cure)
        cure = f"Lower Tile {name.title()} in Map > Map Properties."
        limits.within(pixels, limits.CELL_PIXELS, f"pixels in a cell's {name}", cure)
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


def _layers_in(group: Element) -> Iterator[Element]:
    """At any depth. A tile's collision shapes are an object group too, but not a layer."""
    for node in group:
        if node.tag in _LAYER_TAGS:
            yield node
        if node.tag == "group":
            yield from _layers_in(node)


class _Flattener:
    def __init__(self, root: Element, files: Files, problems: Problems) -> None:
        self._root = root
        self._plain = _header(root)
        layers = list(_layers_in(root))
        limits.within(len(layers), limits.LAYERS, "layers", "Merge or delete some.")
        objects = sum(len(layer.findall("object")) for layer in layers)
        cure = "Delete some, or paint the scenery on a tile layer."
        limits.within(objects, limits.OBJECTS, "objects", cure)
        self._files = files
        self._problems = problems
        self._tilesets = Tilesets(files, problems)
        self._numbering = numbering_of(root, files.main)
        cell = max(whole(root, "tilewidth"), whole(root, "tileheight"))
        self._objects = Objects(files, self._tilesets, self._numbering, cell)
        self._cells = CellReader()
        self._spread = limits.Allowance(
            limits.LAYER_CELLS,
            "cells between the painted ones",
            "Erase the tiles that lie far from the board.",
        )
        # These two are counted exactly later on. What is certain by now spares the wait for that.
        self._spaces = limits.spaces()
        self._repeats = limits.repeats()
        self._ids = {node.get("id") for node in root.iter("object")}
        self._layers: list[Layer] = []
        self._painted: dict[int, list[tuple[int, int]]] = {}
        self._pictures: dict[int, Cutout] = {}
        self._complete = True

    def flatten(self) -> Plain:
        self._add_group(self._root, Layer(), 0)
        return Plain(
            root=self._plain,
            layers=self._layers,
            tiles=self._tilesets.used,
            painted=self._painted,
            pictures=self._pictures,
            letterings=self._objects.letterings,
            complete=self._complete and self._tilesets.complete,
        )

    def _report(self, place: Place, error: Unreadable) -> None:
        self._problems.error(place, str(error))
        self._complete = False

    def _add_group(self, group: Element, outer: Layer, depth: int) -> None:
        cure = "Take some layers out of their groups."
        limits.within(depth, limits.NESTING, "groups inside each other", cure, Place(outer.name))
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
        place = Place(layer.name)
        if not (cells := self._cells.read(node, place)):
            return
        xs, ys = {x for x, _ in cells}, {y for _, y in cells}
        self._spread.spend((max(xs) - min(xs) + 1) * (max(ys) - min(ys) + 1), place)
        ids = self._renumber(cells, layer)
        used, counts = self._tilesets.used, Counter(cells.values())
        typed = (counts[tile] for tile, n in ids.items() if n and used[(n & ID_BITS) - 1].type)
        self._spaces.spend(sum(typed), place)
        # Only the painted cells, so that an empty one costs nothing.
        self._painted[len(self._layers)] = list(cells)
        data = SubElement(self._add("layer", layer, width=len(cells), height=1), "data")
        data.set("encoding", "csv")
        spelt = {tile: str(number) for tile, number in ids.items()}
        data.text = ",".join([spelt[tile] for tile in cells.values()])

    def _renumber(self, cells: Cells, layer: Layer) -> dict[int, int]:
        ids: dict[int, int] = {}
        for (column, row), tile in cells.items():
            if tile not in ids:
                try:
                    ids[tile] = self._tilesets.renumber(self._numbering, tile)
                except Unreadable as error:
                    ids[tile] = 0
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
        if not (layer.visible and layer.opacity):  # such as a photograph that was traced
            return
        cutout = self._tilesets.source(image, self._files.main, Place(layer.name)).cutout
        if cutout is None:
            return
        if not flag(self._root, "infinite"):
            self._repeats.spend(self._fewest_copies(node, cutout.image), Place(layer.name))
        self._pictures[len(self._layers)] = cutout
        plain = self._add(
            "imagelayer",
            layer,
            x=number(node, "x"),  # where Tiled kept the offset before 0.15
            y=number(node, "y"),
            repeats="".join(axis for axis in "xy" if flag(node, f"repeat{axis}")),
        )
        SubElement(plain, "image")

    def _fewest_copies(self, node: Element, image: Image) -> int:
        copies = 1
        for axis, side in (("x", "width"), ("y", "height")):
            if flag(node, f"repeat{axis}"):
                room = whole(self._root, side) * whole(self._root, f"tile{side}")
                copies *= max(1, room // max(1, getattr(image, side)))
        return copies
