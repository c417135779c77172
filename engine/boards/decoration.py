"""Works out where Tiled draws each tile, image and text: a Drawing becomes Scenery."""

import math
from collections.abc import Iterable, Iterator
from itertools import groupby

from engine.boards import limits
from engine.boards.extent import Extent
from engine.boards.places import Place
from engine.boards.scenery import Appearance, Caption, Scenery, SceneryLayer, Stamp
from engine.boards.tiled.drawing import Drawing, Figure, ImageLayer, ObjectLayer, Tile, TileLayer
from engine.geometry import Box, Point, swung


def place_decoration(drawing: Drawing, extent: Extent) -> Scenery:
    appearances: dict[Appearance, int] = {}
    numbers = {
        gid: appearances.setdefault(
            drawing.tiles[gid].appearance or Appearance(()), len(appearances)
        )
        for gid in _shown_tiles(drawing)
    }
    repeats = limits.Allowance(limits.CELLS, "repeats of an image")
    layers = []
    for found in drawing.layers:
        layer = found.layer
        if not layer.visible or not layer.opacity:
            continue
        offset = extent.place(Point(0, 0), layer.offset)
        if isinstance(found, TileLayer):
            tiles = tuple(tile_stamps(found, drawing, numbers, offset))
            layers.append(SceneryLayer(tiles, layer.opacity, layer.tint))
        elif isinstance(found, ObjectLayer):
            for opacity, run in groupby(found.figures, key=lambda figure: figure.opacity):
                figures = tuple(figure_items(run, drawing, numbers, offset))
                layers.append(SceneryLayer(figures, layer.opacity * opacity, layer.tint))
        else:
            appearance = appearances.setdefault(Appearance((found.cutout,)), len(appearances))
            copies = tuple(image_stamps(found, appearance, offset, extent.size, repeats))
            layers.append(SceneryLayer(copies, layer.opacity, layer.tint))
    return Scenery(
        extent.size, drawing.background, tuple(appearances), tuple(c for c in layers if c.items)
    )


def _shown_tiles(drawing: Drawing) -> list[int]:
    shown: dict[int, None] = {}
    for found in drawing.layers:
        if found.layer.visible and isinstance(found, TileLayer):
            shown.update((gid, None) for _, _, gid in found.cells)
        elif found.layer.visible and isinstance(found, ObjectLayer):
            shown.update((f.tile, None) for f in found.figures if f.tile and f.opacity)
    return [gid for gid in shown if drawing.tiles[gid].appearance]


def _fitted(tile: Tile, room: Box) -> Box:
    """Where a tile's picture lies when it is given this much room."""
    box = room.fit(*tile.size) if tile.fit.keeps_shape else room
    offset = tile.fit.offset
    box = box.shifted(offset.x * box.w / tile.size.x, offset.y * box.h / tile.size.y)
    if tile.appearance and tile.appearance.flip_diagonal:  # on its side, with the same bottom left
        return Box(box.x, box.bottom - box.w, box.h, box.w)
    return box


def tile_stamps(
    found: TileLayer, drawing: Drawing, numbers: dict[int, int], offset: Point
) -> Iterator[Stamp]:
    width, height = drawing.cell
    first_cell: dict[int, Box] = {}
    for column, row, gid in found.cells:
        if gid not in numbers:
            continue
        if gid not in first_cell:
            tile = drawing.tiles[gid]
            size = drawing.cell if tile.fit.to_grid else tile.size
            first_cell[gid] = _fitted(tile, Box(offset.x, offset.y + height - size.y, *size))
        yield Stamp(numbers[gid], first_cell[gid].shifted(column * width, row * height))


def figure_items(
    figures: Iterable[Figure], drawing: Drawing, numbers: dict[int, int], offset: Point
) -> Iterator[Stamp | Caption]:
    for figure in figures:
        width, height = figure.size
        if not figure.opacity or width <= 0 or height <= 0:
            continue
        if figure.tile in numbers:
            tile = drawing.tiles[figure.tile]
            anchor = tile.fit.anchor
            box = _fitted(tile, Box(-anchor.x * width, -anchor.y * height, width, height))
            yield Stamp(numbers[figure.tile], _swung(box, figure, offset), figure.rotation % 360)
        elif figure.lettering and not figure.type:
            box = _swung(Box(0, 0, width, height), figure, offset)
            yield Caption(figure.lettering, box, figure.rotation % 360)


def _swung(box: Box, figure: Figure, offset: Point) -> Box:
    """A box beside an object's origin, moved to where the object's rotation takes its centre."""
    return swung(box, Point(0, 0), figure.rotation).shifted(*figure.origin.shifted(*offset))


def image_stamps(
    found: ImageLayer, appearance: int, offset: Point, size: Point, repeats: limits.Allowance
) -> Iterator[Stamp]:
    box = found.cutout.crop.shifted(*found.corner.shifted(*offset))

    def steps(repeat: bool, start: float, length: float, room: float) -> range:
        if not repeat:
            return range(1)
        return range(math.floor(-start / length), math.ceil((room - start) / length))

    across = steps(found.repeat_x, box.x, box.w, size.x)
    down = steps(found.repeat_y, box.y, box.h, size.y)
    repeats.spend(len(across) * len(down), Place(found.layer.name))
    return (Stamp(appearance, box.shifted(x * box.w, y * box.h)) for y in down for x in across)
