"""Writes a Drawing as one TMX file, which the reader turns into the same Drawing again."""

import re
from collections.abc import Callable, Mapping
from xml.etree.ElementTree import Element, SubElement, tostring

from engine.boards import limits
from engine.boards.scenery import WHITE, Appearance, Colour, Cutout, Image, Lettering
from engine.boards.tiled.drawing import Drawing, Figure, ImageLayer, ObjectLayer, Tile, TileLayer
from engine.boards.tiled.tilesets import ANCHORS, Fit
from engine.geometry import Box, Point

_NOT_XML = re.compile("[\x00-\x1f\ufffe\uffff]")
_SIDE = limits.IMAGE_SIDE
BLANK = Image("/blank.svg", _SIDE, _SIDE, Box(0, 0, _SIDE, _SIDE))  # no map's file has this key


def blank_svg(image: Image) -> bytes:
    return f'<svg width="{image.width}" height="{image.height}"/>'.encode()


def blank_cutout(size: Point) -> Cutout:
    return Cutout(BLANK, Box(0, 0, *size))


def write_tmx(
    drawing: Drawing, properties: Mapping[str, str], key: Callable[[Image], str]
) -> bytes:
    """`key` gives the path to write for an image. Layers and tilesets lose their names."""
    root = Element("map", width=str(drawing.columns), height=str(drawing.rows))
    _set(root, tilewidth=drawing.cell.x, tileheight=drawing.cell.y, infinite=drawing.infinite)
    _set(root, renderorder=drawing.order, backgroundcolor=_hex(drawing.background))
    _add_properties(root, properties)
    tilesets: dict[Fit, _Tileset] = {}
    gids = {}
    for number, tile in drawing.tiles.items():
        if tile.fit not in tilesets:
            tilesets[tile.fit] = _Tileset(root, 1 + len(tilesets) * 2 * limits.TILES, tile.fit, key)
        gids[number] = tilesets[tile.fit].gid(tile)
    for found in drawing.layers:
        if isinstance(found, TileLayer):
            node = _tile_layer(found, gids)
        elif isinstance(found, ObjectLayer):
            node = Element("objectgroup", draworder="index")
            node.extend(_object(figure, gids) for figure in found.figures)
        else:
            node = _image_layer(found, key)
        layer = found.layer
        _set(node, offsetx=layer.offset.x, offsety=layer.offset.y)
        _set(node, tintcolor=_hex(layer.tint) if layer.tint != WHITE else "")
        node.attrib.update(opacity=_spelt(layer.opacity), visible=_spelt(layer.visible))
        root.append(node)
    return bytes(tostring(root, encoding="utf-8"))


class _Tileset:
    """A collection of images, in which each tile may be any part of any file."""

    def __init__(self, root: Element, first: int, fit: Fit, key: Callable[[Image], str]) -> None:
        self._first = first
        self._key = key
        self._ids: dict[bytes, int] = {}
        self._node = SubElement(root, "tileset", firstgid=str(first))
        _set(
            self._node,
            objectalignment=next(name for name, at in ANCHORS.items() if at == fit.anchor),
            tilerendersize="grid" * fit.to_grid,
            fillmode="preserve-aspect-fit" * fit.keeps_shape,
        )
        _set(SubElement(self._node, "tileoffset"), x=fit.offset.x, y=fit.offset.y)

    def gid(self, tile: Tile) -> int:
        appearance = tile.appearance or Appearance((blank_cutout(tile.size),))
        node = self._tile(blank_cutout(tile.size) if appearance.durations else appearance.frames[0])
        _set(node, type=tile.type)
        _add_properties(node, tile.properties)
        if appearance.durations:
            animation = SubElement(node, "animation")
            for cutout, duration in zip(appearance.frames, appearance.durations, strict=True):
                shown = self._id(self._tile(cutout))
                SubElement(animation, "frame", tileid=str(shown), duration=str(duration))
        flips = appearance.flip_x << 31 | appearance.flip_y << 30 | appearance.flip_diagonal << 29
        return self._first + self._id(node) | flips

    def _tile(self, cutout: Cutout) -> Element:
        node, crop = Element("tile"), cutout.crop
        _set(node, x=crop.x, y=crop.y, width=crop.w, height=crop.h)
        _set(SubElement(node, "image"), source=self._key(cutout.image), trans=_hex(cutout.clear))
        return node

    def _id(self, tile: Element) -> int:
        if (text := tostring(tile)) not in self._ids:
            self._ids[text] = len(self._ids)
            tile.set("id", str(self._ids[text]))
            self._node.append(tile)
        return self._ids[text]


def _tile_layer(found: TileLayer, gids: dict[int, int]) -> Element:
    cells = {(x, y): gids[tile] for x, y, tile in found.cells}
    columns = range(min(x for x, _ in cells), max(x for x, _ in cells) + 1)
    rows = range(min(y for _, y in cells), max(y for _, y in cells) + 1)
    node = Element("layer")
    _set(node, x=columns[0], y=rows[0], width=len(columns), height=len(rows))
    data = SubElement(node, "data", encoding="csv")
    data.text = ",".join([str(cells.get((x, y), 0)) for y in rows for x in columns])
    return node


def _image_layer(found: ImageLayer, key: Callable[[Image], str]) -> Element:
    node, cutout = Element("imagelayer"), found.cutout
    _set(node, x=found.corner.x, y=found.corner.y, repeatx=found.repeat_x, repeaty=found.repeat_y)
    _set(SubElement(node, "image"), source=key(cutout.image), trans=_hex(cutout.clear))
    return node


def _object(figure: Figure, gids: dict[int, int]) -> Element:
    node = Element("object", opacity=_spelt(figure.opacity))
    _set(node, type=figure.type, name=figure.name)
    _add_properties(node, figure.properties)
    if figure.shape in ("polyline", "polygon"):  # whose points have been moved and turned already
        points = " ".join(f"{_spelt(x)},{_spelt(y)}" for x, y in figure.points)
        SubElement(node, figure.shape, points=points)
        return node
    _set(node, x=figure.origin.x, y=figure.origin.y, width=figure.size.x, height=figure.size.y)
    _set(node, rotation=figure.rotation)
    if figure.tile:
        _set(node, gid=gids[figure.tile])
    elif figure.lettering:
        node.append(_text(figure.lettering))
    elif figure.shape != "rectangle":
        SubElement(node, figure.shape)
    return node


def _text(lettering: Lettering) -> Element:
    node = Element("text")
    node.text = _printable(lettering.text)
    _set(node, fontfamily=lettering.family, pixelsize=lettering.size, color=_hex(lettering.colour))
    _set(node, wrap=lettering.wrap, bold=lettering.bold, italic=lettering.italic)
    _set(node, underline=lettering.underline, strikeout=lettering.strikeout)
    _set(node, halign={0.5: "center", 1: "right"}.get(lettering.across, ""))
    _set(node, valign={0.5: "center", 1: "bottom"}.get(lettering.down, ""))
    return node


def _printable(text: str) -> str:
    """As it is drawn. JSON can spell characters that XML cannot hold."""
    lines = (_NOT_XML.sub(" ", line) for line in text.splitlines())
    return "".join(f"{line}\n" for line in lines)[: limits.TEXT]


def _add_properties(node: Element, properties: Mapping[str, str]) -> None:
    if properties:
        holder = SubElement(node, "properties")
        for name, value in sorted(properties.items()):
            SubElement(holder, "property", name=name, value=value)


def _set(node: Element, **values: str | float) -> None:
    """Set the attributes that are not empty, zero or false, which are the reader's defaults."""
    node.attrib.update({name: _spelt(value) for name, value in values.items() if value})


def _spelt(value: str | float) -> str:
    if isinstance(value, str):
        return value
    return str(int(value)) if value == int(value) else repr(value)


def _hex(colour: Colour | None) -> str:
    return "#" + bytes((colour[3], *colour[:3])).hex() if colour else ""
