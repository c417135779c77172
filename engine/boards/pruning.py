"""Cuts a Drawing down to what is drawn or played."""

import math
from collections.abc import Mapping
from functools import reduce

from msgspec.structs import replace

from engine.boards import limits
from engine.boards.board import Board
from engine.boards.decoration import figure_items, image_stamps, tile_stamps
from engine.boards.extent import Extent
from engine.boards.scenery import Appearance, Caption, Cutout, Image, Stamp
from engine.boards.tiled.attributes import folded
from engine.boards.tiled.drawing import Drawing, Figure, ImageLayer, ObjectLayer, Tile, TileLayer
from engine.boards.tiled.plain import Layer
from engine.boards.tiled.tilesets import Fit
from engine.boards.tiled.writing import blank_cutout
from engine.geometry import Box, Point


def pruned(drawing: Drawing, extent: Extent, board: Board) -> Drawing:
    """A tile that is played and never seen keeps its size, and loses its picture."""
    return _Pruner(drawing, extent, board).prune()


def images_in(drawing: Drawing) -> set[Image]:
    cutouts: list[Cutout] = [f.cutout for f in drawing.layers if isinstance(f, ImageLayer)]
    cutouts += [
        c for tile in drawing.tiles.values() if tile.appearance for c in tile.appearance.frames
    ]
    return {cutout.image for cutout in cutouts}


class _Pruner:
    def __init__(self, drawing: Drawing, extent: Extent, board: Board) -> None:
        self._drawing = drawing
        self._extent = extent
        self._declared = {folded(thing.type): thing.properties for thing in board.things}
        self._any_appearance = dict.fromkeys(drawing.tiles, 0)
        self._numbers: dict[tuple[int, bool, bool], int] = {}
        self._tiles: dict[int, Tile] = {}

    def prune(self) -> Drawing:
        layers: list[TileLayer | ObjectLayer | ImageLayer] = []
        for found in self._drawing.layers:
            offset = self._extent.place(Point(0, 0), found.layer.offset)
            if isinstance(found, TileLayer):
                if cells := self._cells(found, offset):
                    layers.append(TileLayer(found.layer, cells))
            elif isinstance(found, ObjectLayer):
                figures = (self._figure(figure, found.layer, offset) for figure in found.figures)
                if kept := [figure for figure in figures if figure]:
                    layers.append(ObjectLayer(found.layer, kept))
            elif found.layer.visible and found.layer.opacity:
                stamps = image_stamps(found, 0, offset, self._extent.size, limits.repeats())
                if any(self._shows(stamp, found.layer) for stamp in stamps):
                    layers.append(found)
        return self._with_extent(replace(self._drawing, layers=layers, tiles=self._tiles))

    def _with_extent(self, drawing: Drawing) -> Drawing:
        """An infinite map is as large as its contents, so hidden tiles hold its corners."""
        left, top = self._extent.origin
        columns, rows = (round(a / b) for a, b in zip(self._extent.size, drawing.cell, strict=True))
        if not left and not top:
            return replace(drawing, columns=columns, rows=rows, infinite=False)
        size, fit = Point(1, 1), Fit(Point(0, 0), Point(0, 1), False, False)
        peg = Tile(type="", properties={}, tileset="", size=size, fit=fit, appearance=None)
        corners = (left, top), (left + columns - 1, top + rows - 1)
        pegs = [TileLayer(Layer(visible=False), [(x, y, 0)]) for x, y in corners]
        layers = [*drawing.layers, *pegs]
        return replace(drawing, columns=1, rows=1, layers=layers, tiles=drawing.tiles | {0: peg})

    def _shows(self, item: Stamp | Caption, layer: Layer) -> bool:
        alpha = layer.tint[3] if isinstance(item, Stamp) else item.lettering.colour[3]
        box, size = item.box, self._extent.size
        if isinstance(item, Stamp):
            box = reduce(Box.union, item.frame_boxes, box)
        if item.rotation:
            cos, sin = (abs(f(math.radians(item.rotation))) for f in (math.cos, math.sin))
            box = Box.around(box.centre, box.w * cos + box.h * sin, box.w * sin + box.h * cos)
        on_map = box.right > 0 and box.bottom > 0 and box.x < size.x and box.y < size.y
        return on_map and layer.visible and round(alpha * layer.opacity) > 0

    def _cells(self, found: TileLayer, offset: Point) -> list[tuple[int, int, int]]:
        cells = []
        stamps = tile_stamps(found, self._drawing, self._any_appearance, offset)
        for (column, row, gid), stamp in zip(found.cells, stamps, strict=True):
            seen, played = self._shows(stamp, found.layer), bool(self._drawing.tiles[gid].type)
            if seen or played:
                cells.append((column, row, self._tile(gid, seen=seen, typed=played)))
        return cells

    def _figure(self, figure: Figure, layer: Layer, offset: Point) -> Figure | None:
        items = figure_items([figure], self._drawing, self._any_appearance, offset)
        faded = replace(layer, opacity=layer.opacity * figure.opacity)
        seen = any(self._shows(item, faded) for item in items)
        if not seen and not figure.type:
            return None
        return replace(
            figure,
            name=figure.name if figure.type else "",
            properties=self._played(figure.type, figure.properties),
            tile=figure.tile and self._tile(figure.tile, seen=seen, typed=False),
        )

    def _played(self, kind: str, properties: Mapping[str, str]) -> dict[str, str]:
        declared = {folded(name) for name in self._declared.get(kind, ())}
        return {name: value for name, value in properties.items() if name in declared}

    def _tile(self, gid: int, *, seen: bool, typed: bool) -> int:
        """An object has taken its tile's type and properties already, so that tile needs none."""
        if (gid, seen, typed) not in self._numbers:
            tile = self._drawing.tiles[gid]
            kind, appearance = tile.type if typed else "", tile.appearance
            if appearance and not seen:
                appearance = replace(appearance, frames=(blank_cutout(tile.size),), durations=())
            self._numbers[gid, seen, typed] = number = len(self._tiles) + 1
            self._tiles[number] = replace(
                tile,
                type=kind,
                properties=self._played(kind, tile.properties),
                appearance=appearance and _until_it_stops(appearance),
            )
        return self._numbers[gid, seen, typed]


def _until_it_stops(appearance: Appearance) -> Appearance:
    if all(appearance.durations):
        return appearance
    shown = appearance.durations.index(0) + 1
    return replace(
        appearance, frames=appearance.frames[:shown], durations=appearance.durations[:shown]
    )
