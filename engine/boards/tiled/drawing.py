"""What the designer drew, in our own records and in Tiled's coordinates, with no meaning yet."""

from collections.abc import Mapping

from msgspec import Struct

from engine.boards.scenery import Appearance, Colour, Cutout, Lettering
from engine.boards.tiled.plain import Layer
from engine.boards.tiled.tilesets import Fit
from engine.geometry import Point


class Tile(Struct, frozen=True, kw_only=True):
    """A tile, flipped in one way."""

    type: str
    properties: Mapping[str, str]
    tileset: str
    size: Point
    fit: Fit
    appearance: Appearance | None  # None if its image cannot be read


class Figure(Struct, frozen=True, kw_only=True):
    """An object."""

    label: str  # "object 12"
    shape: str  # rectangle, ellipse, capsule, point, polyline, polygon, text or tile
    type: str
    name: str
    properties: Mapping[str, str]
    opacity: float  # 0 if it is hidden
    origin: Point
    size: Point
    rotation: float
    points: tuple[Point, ...]  # of its line, or else its four corners, after the rotation
    tile: int  # in Drawing.tiles, or 0
    lettering: Lettering | None


class TileLayer(Struct, frozen=True):
    layer: Layer
    cells: list[tuple[int, int, int]]  # column, row and tile, in the order of drawing


class ObjectLayer(Struct, frozen=True):
    layer: Layer
    figures: list[Figure]  # in the order of drawing


class ImageLayer(Struct, frozen=True):
    layer: Layer
    cutout: Cutout
    corner: Point
    repeat_x: bool
    repeat_y: bool


class Drawing(Struct, frozen=True, kw_only=True):
    """Nothing in a layer includes that layer's offset."""

    columns: int
    rows: int
    cell: Point
    infinite: bool
    order: str  # in which cells are drawn, such as "right-down"
    background: Colour | None
    tiles: dict[int, Tile]
    layers: list[TileLayer | ObjectLayer | ImageLayer]  # bottom first
    complete: bool  # false if something that might carry meaning could not be read
