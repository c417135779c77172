"""Works out where Tiled draws each tile, image and text: a Drawing becomes Scenery."""

import math
from collections.abc import Iterable, Iterator
from itertools import groupby

from engine.boards import limits
from engine.boards.extent import Extent
from engine.boards.places import Place
from engine.boards.scenery import Appearance, Caption, Image, Scenery, SceneryLayer, Stamp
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
    repeats = limits.repeats()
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


def shown_images(drawing: Drawing) -> list[Image]:
    """Those of the Scenery, known without placing every tile."""
    appearances = (drawing.tiles[gid].appearance for gid in _shown_tiles(drawing))
    cutouts = [cutout for shown in appearances if shown for cutout in shown.frames]
    cutouts += [found.cutout for found in drawing.layers if isinstance(found, ImageLayer)]
    return list(dict.fromkeys(cutout.image for cutout in cutouts))


def _shown_tiles(drawing: Drawing) -> list[int]:
    shown: dict[int, None] = {}
    for found in drawing.layers:
        if found.layer.visible and isinstance(found, TileLayer):
            shown |= dict.fromkeys([gid for _, _, gid in found.cells])
        elif found.layer.visible and isinstance(found, ObjectLayer):
            shown.update((f.tile, None) for f in found.figures if f.tile and f.opacity)
    return [gid for gid in shown if drawing.tiles[gid].appearance]


def _places(tile: Tile, room: Box) -> list[Box]:
    """Where each frame of a tile lies when it is given this much room, or all if they agree."""
    frames = tile.appearance.frames if tile.appearance else ()
    sizes = [Point(frame.crop.w, frame.crop.h) for frame in frames] or [tile.size]
    boxes = {size: _fitted(tile, size, room) for size in set(sizes)}
    return [boxes[size] for size in (sizes if len(set(boxes.values())) > 1 else sizes[:1])]


def _fitted(tile: Tile, size: Point, room: Box) -> Box:
    box = room.fit(*size) if tile.fit.keeps_shape else room
    offset = tile.fit.offset
    box = box.shifted(offset.x * box.w / size.x, offset.y * box.h / size.y)
    if tile.appearance and tile.appearance.flip_diagonal:
        # Tiled lays the whole room on its side, with the same bottom left corner.
        shift = (room.h - room.w) / 2
        return Box.around(box.centre.shifted(shift, shift), box.h, box.w)
    return box


def _stamp(appearance: int, boxes: list[Box], rotation: float = 0) -> Stamp:
    return Stamp(appearance, boxes[0], rotation, tuple(boxes) if len(boxes) > 1 else ())


def tile_stamps(
    found: TileLayer, drawing: Drawing, numbers: dict[int, int], offset: Point
) -> Iterator[Stamp]:
    width, height = drawing.cell
    first_cell: dict[int, list[Box]] = {}
    for column, row, gid in found.cells:
        if gid not in numbers:
            continue
        if gid not in first_cell:
            tile = drawing.tiles[gid]
            size = drawing.cell if tile.fit.to_grid else tile.size
            first_cell[gid] = _places(tile, Box(offset.x, offset.y + height - size.y, *size))
        x, y = column * width, row * height
        yield _stamp(numbers[gid], [box.shifted(x, y) for box in first_cell[gid]])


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
            room = Box(-anchor.x * width, -anchor.y * height, width, height)
            boxes = [_swung(box, figure, offset) for box in _places(tile, room)]
            yield _stamp(numbers[figure.tile], boxes, figure.rotation % 360)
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
