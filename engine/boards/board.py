"""A map as the games see it: spaces, tracks, links, zones and markers, in map pixels.

Everything comes in an order that depends on types and geometry alone, so that renaming layers
or renumbering objects in Tiled changes nothing.
"""

import sys
from collections.abc import Callable, Mapping
from functools import cached_property

from msgspec import Struct, field

from engine.boards.places import Place, name_cell
from engine.boards.scenery import Image
from engine.boards.sheets import Sheet
from engine.boards.space_index import SpaceIndex
from engine.boards.vocabulary import Value
from engine.geometry import Box, Point


class Thing(Struct, frozen=True, kw_only=True):
    """What all typed things have. `properties` holds every declared one, checked or defaulted."""

    type: str
    name: str
    properties: Mapping[str, Value]
    place: Place

    def number(self, name: str) -> int:
        return int(self.properties[name])

    def text(self, name: str) -> str:
        return str(self.properties[name])

    def switch(self, name: str) -> bool:
        return bool(self.properties[name])


class Space(Thing, frozen=True, kw_only=True):
    index: int  # in Board.spaces
    box: Box
    shape: str = "tile"  # or "rectangle", "polygon" and so on, which have no picture


class Track(Thing, frozen=True, kw_only=True):
    points: tuple[Point, ...]
    closed: bool  # drawn as a polygon
    spaces: tuple[Space, ...]  # in the order in which the line runs through them
    counts_from: int = 1  # the number by which the game calls the first


class Link(Thing, frozen=True, kw_only=True):
    points: tuple[Point, ...]  # two or more: only the ends carry meaning

    @property
    def start(self) -> Point:
        return self.points[0]

    @property
    def end(self) -> Point:
        return self.points[-1]


class Zone(Thing, frozen=True, kw_only=True):
    outline: tuple[Point, ...]
    spaces: tuple[Space, ...]  # those whose centres it covers, in reading order


class Marker(Thing, frozen=True, kw_only=True):
    at: Point


class Board(Struct, frozen=True, kw_only=True, dict=True):
    game: str
    title: str  # the map's `title` property, or else made from its file name
    bounds: Box
    tile: Point  # the width and height of a cell
    spaces: tuple[Space, ...] = ()  # in reading order
    tracks: tuple[Track, ...] = ()
    links: tuple[Link, ...] = ()
    zones: tuple[Zone, ...] = ()
    markers: tuple[Marker, ...] = ()
    properties: Mapping[str, str] = field(default_factory=dict)  # the map's own, as text
    origin: tuple[int, int] = (0, 0)  # Tiled's number for the top left cell of an infinite map
    blurb: str = ""  # the map's `blurb` property: a sentence for its box
    story: str = ""  # its `story`, with a paragraph on each line
    cover: Image | None = None  # the picture that its `cover` names
    cards: Sheet | None = None  # the CSV file that its `cards` names, if the game has cards
    surveyed: tuple[str, ...] = ()  # the map properties that the game's survey reads

    @property
    def things(self) -> list[Thing]:
        """Bottom first, as the workshop draws them."""
        return [*self.spaces, *self.zones, *self.tracks, *self.links, *self.markers]

    @property
    def step_names(self) -> tuple[str, ...]:
        """What the designer calls each space of the first track, or ""."""
        spaces = self.tracks[0].spaces if self.tracks else ()
        return tuple(" ".join(space.name.split()) for space in spaces)

    def spaces_of(self, *types: str) -> list[Space]:
        return [space for space in self.spaces if space.type in types]

    def tracks_of(self, *types: str) -> list[Track]:
        return [track for track in self.tracks if track.type in types]

    def links_of(self, *types: str) -> list[Link]:
        return [link for link in self.links if link.type in types]

    def zones_of(self, *types: str) -> list[Zone]:
        return [zone for zone in self.zones if zone.type in types]

    def markers_of(self, *types: str) -> list[Marker]:
        return [marker for marker in self.markers if marker.type in types]

    def space_at(self, point: Point) -> Space | None:
        return next(iter(self._spaces_at(point)), None)

    def marker_near(self, point: Point, *types: str) -> Marker | None:
        """The nearest marker of these types within one cell, since people do not click exactly."""
        x, y = self._square(point)
        around = ((x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1))
        filed = sorted(
            index for square in around for index in self._markers_by_square.get(square, ())
        )
        near = (self.markers[index] for index in filed if self.markers[index].type in types)
        nearest = min(near, key=lambda marker: marker.at.distance(point), default=None)
        return nearest if nearest and nearest.at.distance(point) <= max(self.tile) else None

    def cell(self, point: Point) -> tuple[int, int]:
        """The column and row under a point, from 0."""
        return int(point.x // self.tile.x), int(point.y // self.tile.y)

    def describe(self, point: Point) -> str:
        """The cell under a point, for a message."""
        column, row = self.cell(point)
        return name_cell(column + self.origin[0], row + self.origin[1])

    @cached_property
    def _spaces_at(self) -> Callable[[Point], list[Space]]:
        # No limit, since a game may ask without end.
        return SpaceIndex(self.spaces, self.tile, limit=sys.maxsize).at

    @cached_property
    def _markers_by_square(self) -> dict[tuple[int, int], list[int]]:
        filed: dict[tuple[int, int], list[int]] = {}
        for index, marker in enumerate(self.markers):
            filed.setdefault(self._square(marker.at), []).append(index)
        return filed

    def _square(self, point: Point) -> tuple[int, int]:
        return int(point.x // max(self.tile)), int(point.y // max(self.tile))
