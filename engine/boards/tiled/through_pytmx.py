"""Hands the plain form to pytmx, and copies what it read into a Drawing."""

import logging
import sys
from typing import Any
from xml.etree.ElementTree import Element

from engine.boards.scenery import Appearance, Cutout
from engine.boards.tiled.attributes import PROPERTY_PREFIX, colour, flag
from engine.boards.tiled.drawing import Drawing, Figure, ImageLayer, ObjectLayer, Tile, TileLayer
from engine.boards.tiled.plain import Plain
from engine.boards.tiled.tilesets import Source
from engine.geometry import Box, Point


def read_drawing(original: Element, plain: Plain) -> Drawing:
    pytmx = _import_pytmx()
    tmx = pytmx.TiledMap(invert_y=False)
    tmx.filename = ""  # so that each image's path stays its index in Plain.sources
    tmx.parse_xml(plain.root)
    tiles = _tiles(tmx, plain)
    layers: list[TileLayer | ObjectLayer | ImageLayer] = []
    for found in sorted(tmx.layers, key=lambda found: found.id):
        layer = plain.layers[found.id]
        if isinstance(found, pytmx.TiledTileLayer):
            layers.append(TileLayer(layer, _cells(found, tmx.renderorder)))
        elif isinstance(found, pytmx.TiledObjectGroup):
            figures = [_figure(entry, tiles, plain) for entry in found]
            if found.draworder == "topdown":
                figures.sort(key=lambda figure: figure.origin.y)
            layers.append(ObjectLayer(layer, figures))
        elif cutout := _cutout(plain.sources[int(found.source)], None):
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


def _crop(source: Source, rect: tuple[int, int, int, int] | None) -> Box:
    return Box(*rect) if rect else source.crop or Box(0, 0, source.width, source.height)


def _cutout(source: Source, rect: tuple[int, int, int, int] | None) -> Cutout | None:
    return Cutout(source.image, _crop(source, rect), source.clear) if source.image else None


def _tiles(tmx: Any, plain: Plain) -> dict[int, Tile]:
    def picture(gid: int) -> tuple[Source, tuple[int, int, int, int] | None]:
        # pytmx gives an animation's frame no image if the map uses that tile only flipped.
        alike = (other for other, _ in tmx.gidmap[tmx.tiledgidmap[gid]])
        index, rect, _ = tmx.images[gid] or next(filter(None, (tmx.images[n] for n in alike)))
        return plain.sources[int(index)], rect

    tiles = {}
    for tileset in plain.tilesets:
        for number in range(tileset.first, tileset.first + len(tileset.ids)):
            for gid, flips in tmx.gidmap.get(number, ()):
                if tmx.images[gid] is None:
                    continue
                facts = tmx.get_tile_properties_by_gid(gid) or {}
                animation = facts.get("frames", ())
                frames = [_cutout(*picture(n)) for n in [f.gid for f in animation] or [gid]]
                durations = tuple(frame.duration for frame in animation)
                appearance = Appearance(tuple(filter(None, frames)), durations, *map(bool, flips))
                crop = _crop(*picture(gid))
                tiles[gid] = Tile(
                    type=facts.get("type", ""),
                    properties=_custom(facts),
                    tileset=tileset.name,
                    size=Point(crop.w, crop.h),
                    fit=tileset.fit,
                    appearance=appearance if all(frames) else None,
                )
    return tiles


def _cells(layer: Any, order: str) -> list[tuple[int, int, int]]:
    left, top = int(layer.left), int(layer.top)
    cells = [(left + x, top + y, gid) for x, y, gid in layer.iter_data() if gid]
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
        properties=_custom(entry.properties),
        opacity=entry.opacity if entry.visible else 0,
        origin=Point(entry.x, entry.y),
        size=size,
        rotation=entry.rotation,
        points=tuple(Point(*point) for point in entry.apply_transformations()),
        tile=entry.gid,
        lettering=plain.letterings[int(entry.lettering)] if entry.shape == "text" else None,
    )
