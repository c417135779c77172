"""Hands the plain form to pytmx, and copies what it read into a Drawing."""

import logging
import sys
from typing import Any
from xml.etree.ElementTree import Element

from engine.boards.scenery import Appearance
from engine.boards.tiled.attributes import PROPERTY_PREFIX, colour, flag
from engine.boards.tiled.drawing import Drawing, Figure, ImageLayer, ObjectLayer, Tile, TileLayer
from engine.boards.tiled.plain import Plain
from engine.geometry import Box, Point


def read_drawing(original: Element, plain: Plain) -> Drawing:
    pytmx = _import_pytmx()
    tmx = pytmx.TiledMap(invert_y=False)
    tmx.parse_xml(plain.root)
    tiles = _tiles(tmx, plain)
    layers: list[TileLayer | ObjectLayer | ImageLayer] = []
    for found in sorted(tmx.layers, key=lambda found: found.id):
        layer = plain.layers[found.id]
        if isinstance(found, pytmx.TiledTileLayer):
            layers.append(TileLayer(layer, _cells(found, plain, tmx.renderorder)))
        elif isinstance(found, pytmx.TiledObjectGroup):
            figures = [_figure(entry, tiles, plain) for entry in found]
            if found.draworder == "topdown":
                figures.sort(key=lambda figure: figure.origin.y)
            layers.append(ObjectLayer(layer, figures))
        else:
            cutout = plain.pictures[found.id]
            repeats = "x" in found.repeats, "y" in found.repeats
            layers.append(ImageLayer(layer, cutout, Point(found.x, found.y), *repeats))
    return Drawing(
        columns=tmx.width,
        rows=tmx.height,
        cell=Point(float(tmx.tilewidth), float(tmx.tileheight)),
        infinite=flag(original, "infinite"),
        order=tmx.renderorder,
        background=colour(original, "backgroundcolor"),
        tiles=tiles,
        layers=layers,
        complete=plain.complete,
    )


def _import_pytmx() -> Any:
    """pytmx imports pygame if it can, which is slow and prints a greeting among our JSON."""
    hide = "pygame" not in sys.modules and "pytmx" not in sys.modules
    if hide:
        sys.modules["pygame"] = None  # type: ignore[assignment]
        logging.getLogger("pytmx").addHandler(logging.NullHandler())  # or it complains of that
    try:
        import pytmx
    finally:
        if hide:
            del sys.modules["pygame"]
    return pytmx


def _custom(properties: dict[str, Any]) -> dict[str, str]:
    return {
        name.removeprefix(PROPERTY_PREFIX): value or ""
        for name, value in properties.items()
        if name.startswith(PROPERTY_PREFIX)
    }


def _tiles(tmx: Any, plain: Plain) -> dict[int, Tile]:
    """pytmx gives a number of its own to each tile in each way that it is flipped."""
    return {
        gid: Tile(
            type=tile.type,
            properties=tile.properties,
            tileset=tile.tileset,
            size=tile.size,
            fit=tile.fit,
            appearance=Appearance(tile.frames, tile.durations, *map(bool, flips))
            if tile.frames
            else None,
        )
        for number, tile in enumerate(plain.tiles, 1)
        for gid, flips in tmx.gidmap.get(number, ())
    }


def _cells(layer: Any, plain: Plain, order: str) -> list[tuple[int, int, int]]:
    painted = zip(plain.painted[layer.id], layer.data[0], strict=True)
    cells = [(x, y, gid) for (x, y), gid in painted if gid]
    if order != "right-down":
        across, down = -1 if "left" in order else 1, -1 if "up" in order else 1
        cells.sort(key=lambda cell: (cell[1] * down, cell[0] * across))
    return cells


def _figure(entry: Any, tiles: dict[int, Tile], plain: Plain) -> Figure:
    size = Point(entry.width, entry.height)
    if tile := tiles.get(entry.gid):
        size = Point(size.x or tile.size.x, size.y or tile.size.y)
    if entry.shape not in ("polyline", "polygon"):
        anchor = tile.fit.anchor if tile else Point(0, 0)
        box = Box(entry.x - anchor.x * size.x, entry.y - anchor.y * size.y, *size)
        entry.points = [box.at(0, 0), box.at(1, 0), box.at(1, 1), box.at(0, 1)]
    return Figure(
        label=entry.label,
        shape=entry.shape,
        type=entry.type or (tile.type if tile else ""),
        name=entry.name,
        properties={**(tile.properties if tile else {}), **_custom(entry.properties)},
        opacity=entry.opacity if entry.visible else 0,
        origin=Point(entry.x, entry.y),
        size=size,
        rotation=entry.rotation,
        points=tuple(Point(*point) for point in entry.apply_transformations()),
        tile=entry.gid,
        lettering=plain.letterings[int(entry.lettering)] if entry.shape == "text" else None,
    )
