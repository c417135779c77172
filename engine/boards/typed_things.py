"""Finds the typed things in a Drawing, with a game's vocabulary, and makes the Board."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from engine.boards import limits
from engine.boards.board import Board, Link, Marker, Space, Thing, Track, Zone
from engine.boards.extent import Extent
from engine.boards.places import Place, name_cell
from engine.boards.problems import Problems
from engine.boards.properties import check_properties
from engine.boards.space_index import SpaceIndex, bounding
from engine.boards.tiled.attributes import folded, quoted
from engine.boards.tiled.drawing import Drawing, Figure, ObjectLayer, Tile, TileLayer
from engine.boards.tiled.plain import Layer
from engine.boards.vocabulary import Kind, Value, Vocabulary, Word
from engine.errors import suggest
from engine.geometry import Box, Point

T = TypeVar("T", bound=Thing)

_SHAPES = {
    Kind.SPACE: (("rectangle", "tile", "ellipse", "capsule"), "a tile or a rectangle"),
    Kind.TRACK: (("polyline", "polygon"), "a polyline or a polygon"),
    Kind.LINK: (("polyline",), "a polyline, from one place to the other"),
    Kind.ZONE: (("rectangle", "polygon"), "a rectangle or a polygon"),
    Kind.MARKER: (("point", "tile", "ellipse", "rectangle"), "a point"),
}


class _Sketch(Struct, frozen=True):
    """A typed thing, before it is known which spaces it touches."""

    word: Word
    name: str
    properties: Mapping[str, Value]
    place: Place
    points: tuple[Point, ...]
    closed: bool = False
    shape: str = "tile"

    def facts(self) -> dict[str, Any]:
        return {
            "type": self.word.type,
            "name": self.name,
            "properties": self.properties,
            "place": self.place,
        }


def make_board(
    game: str, title: str, drawing: Drawing, extent: Extent, words: Vocabulary, problems: Problems
) -> Board:
    bounds = Box(0.0, 0.0, *extent.size)
    board = Board(game=game, title=title, bounds=bounds, tile=drawing.cell, origin=extent.origin)
    sketches = _Finder(drawing, extent, words, problems).find()
    spaces = _spaces(sketches[Kind.SPACE], board, problems)
    spaces = _uncovered(spaces, {word.type for word in words if word.ground}, board.tile)
    lookup = SpaceIndex(spaces, board.tile)
    _check_overlaps(spaces, lookup, problems)

    def ordered(things: Iterable[tuple[T, tuple[Point, ...]]]) -> tuple[T, ...]:
        """By cell before pixel, so that a nudge seldom changes the order."""

        def key(entry: tuple[T, tuple[Point, ...]]) -> tuple[object, ...]:
            thing, points = entry
            cells = [board.cell(point)[::-1] for point in (points[0], points[-1])]
            return cells, thing.type, list(thing.properties.values()), thing.name, points

        return tuple(thing for thing, _ in sorted(things, key=key))

    centres = [(s, bounding(s.points).centre) for s in sketches[Kind.MARKER]]
    markers = ordered((Marker(**s.facts(), at=at), (at,)) for s, at in centres)
    board = replace(board, spaces=spaces, markers=markers)
    gaps = problems if drawing.complete else Problems()  # a lost tileset leaves gaps everywhere
    return replace(
        board,
        tracks=ordered((_track(s, board, lookup, gaps), s.points) for s in sketches[Kind.TRACK]),
        links=ordered((Link(**s.facts(), points=s.points), s.points) for s in sketches[Kind.LINK]),
        zones=ordered(_zone(sketch, lookup) for sketch in sketches[Kind.ZONE]),
    )


def _spaces(sketches: list[_Sketch], board: Board, problems: Problems) -> tuple[Space, ...]:
    def key(entry: tuple[Box, _Sketch]) -> tuple[object, ...]:
        box, sketch = entry
        row = (box.y + board.tile.y / 2) // board.tile.y
        return row, box, sketch.word.type, list(sketch.properties.values()), sketch.name

    spaces: list[Space] = []
    for box, sketch in sorted(((bounding(s.points), s) for s in sketches), key=key):
        space = Space(**sketch.facts(), index=len(spaces), box=box, shape=sketch.shape)
        last = spaces[-1] if spaces else None
        if last and (last.box, last.type, last.properties) == (box, space.type, space.properties):
            problems.warn(space.place, f"this {space.type} is also at {last.place}. Erase one.")
        elif not board.bounds.holds(box.centre):
            problems.error(space.place, f"the {space.type} is off the map. Move it onto the map.")
        else:
            spaces.append(space)
    return tuple(spaces)


def _uncovered(spaces: tuple[Space, ...], yielding: set[str], cell: Point) -> tuple[Space, ...]:
    if not yielding:
        return spaces
    lookup = SpaceIndex(spaces, cell)
    kept = (
        space
        for space in spaces
        if space.type not in yielding
        or all(s.type in yielding for s in lookup.at(space.box.centre))
    )
    return tuple(replace(space, index=index) for index, space in enumerate(kept))


def _check_overlaps(
    spaces: tuple[Space, ...], lookup: SpaceIndex[Space], problems: Problems
) -> None:
    """The order of layers means nothing, so nothing could say which of two spaces is on top."""
    reported: set[int] = set()
    for space in spaces:
        other = next((s for s in lookup.at(space.box.centre) if s is not space), None)
        if other and space.index not in reported:
            if space.box.holds(other.box.centre):
                reported.add(other.index)
            problems.error(
                space.place,
                f"the {space.type} overlaps the {other.type} at {other.place}. "
                "Move or erase one of them.",
            )


def _track(sketch: _Sketch, board: Board, lookup: SpaceIndex[Space], problems: Problems) -> Track:
    word, place, points = sketch.word, sketch.place, sketch.points
    spaces, gaps = lookup.along(points, sketch.closed)
    if not spaces:
        problems.error(place, f"the {word.type} runs through no space. Draw it over the spaces.")
    elif not word.leaps:
        for gap in gaps:
            problems.error(
                place.pinned(gap),
                f"the {word.type} has a gap at {board.describe(gap)}, where it is on no space. "
                "Put a space there, or move the line.",
            )
    return Track(**sketch.facts(), points=points, closed=sketch.closed, spaces=tuple(spaces))


def _zone(sketch: _Sketch, lookup: SpaceIndex[Space]) -> tuple[Zone, tuple[Point, ...]]:
    spaces = tuple(lookup.inside(sketch.points))
    zone = Zone(**sketch.facts(), outline=sketch.points, spaces=spaces)
    return zone, tuple(space.box.centre for space in spaces) or sketch.points


class _Finder:
    def __init__(
        self, drawing: Drawing, extent: Extent, words: Vocabulary, problems: Problems
    ) -> None:
        self._drawing = drawing
        self._extent = extent
        self._words = {folded(word.type): word for word in words}
        self._problems = problems
        # Tiles that differ only in their picture or their flips mean the same, and err alike.
        first: dict[object, int] = {}
        self._alike = {
            gid: first.setdefault((tile.tileset, tile.type, *tile.properties.items()), gid)
            for gid, tile in drawing.tiles.items()
            if tile.type
        }
        self._cures: dict[str, str] = {}
        self._found: dict[Kind, list[_Sketch]] = {kind: [] for kind in Kind}
        self._spaces = limits.spaces()

    def find(self) -> dict[Kind, list[_Sketch]]:
        for found in self._drawing.layers:
            if isinstance(found, TileLayer):
                self._find_tiles(found)
            elif isinstance(found, ObjectLayer):
                for figure in found.figures:
                    self._find_figure(figure, found.layer)
        return self._found

    def _unknown(self, name: str) -> str:
        if name not in self._cures:
            self._cures[name] = suggest(name, self._words)
        return f"the type {quoted(name)} means nothing in this game. {self._cures[name]}"

    def _find_tiles(self, found: TileLayer) -> None:
        tiles, layer = self._drawing.tiles, found.layer
        width, height = self._drawing.cell
        typed = [(x, y, self._alike[gid]) for x, y, gid in found.cells if gid in self._alike]
        self._spaces.spend(len(typed), Place(layer.name))
        counts = Counter(gid for _, _, gid in typed)
        meanings: dict[int, tuple[Word, dict[str, Value]] | None] = {}
        for column, row, gid in typed:
            corner = self._extent.place(Point(column * width, row * height), layer.offset)
            place = Place(layer.name, name_cell(column, row), corner.shifted(width / 2, height / 2))
            if gid not in meanings:
                meanings[gid] = self._tile_meaning(tiles[gid], counts[gid], place)
            if meaning := meanings[gid]:
                word, properties = meaning
                far = corner.shifted(width, height)
                corners = corner, Point(far.x, corner.y), far, Point(corner.x, far.y)
                self._found[word.kind].append(_Sketch(word, "", properties, place, corners))

    def _tile_meaning(
        self, tile: Tile, count: int, place: Place
    ) -> tuple[Word, dict[str, Value]] | None:
        """A tile's mistakes are told once, at the first of its cells."""
        own, meaning = Problems(), None
        word = self._words.get(tile.type)
        if word is None:
            own.error(place, self._unknown(tile.type))
        elif word.kind not in (Kind.SPACE, Kind.MARKER):
            own.error(place, f"a {word.type} cannot be painted. Draw {_SHAPES[word.kind][1]}.")
        else:
            meaning = word, check_properties(word, tile.properties, place, own)
        often = f", and is painted in {count} cells" if count > 1 else ""
        note = f" The tile is in the tileset {quoted(tile.tileset)}{often}."
        self._problems.found += [replace(p, message=p.message + note) for p in own.found]
        return meaning

    def _find_figure(self, figure: Figure, layer: Layer) -> None:
        points = tuple(self._extent.place(point, layer.offset) for point in figure.points)
        box = bounding(points)
        at = points[0] if figure.shape in ("polyline", "polygon") else box.centre
        place = Place(layer.name, figure.label, at)
        if not figure.type:
            if figure.shape not in ("tile", "text"):
                self._problems.warn(
                    place,
                    f"the {figure.shape} has no type, so it is neither played nor drawn. "
                    "Give it a type, or delete it.",
                )
        elif (word := self._words.get(figure.type)) is None:
            self._problems.error(place, self._unknown(figure.type))
        else:
            properties = check_properties(word, figure.properties, place, self._problems)
            if flaw := _flaw(word, figure.shape, box):
                self._problems.error(place, flaw)
                return
            self._spaces.spend(word.kind is Kind.SPACE, place)
            closed = figure.shape == "polygon"
            name = figure.name.strip()
            sketch = _Sketch(word, name, properties, place, points, closed, figure.shape)
            self._found[word.kind].append(sketch)


def _flaw(word: Word, shape: str, box: Box) -> str:
    shapes, wanted = _SHAPES[word.kind]
    if shape not in shapes:
        drawn = "an ellipse" if shape == "ellipse" else f"a {shape}"
        return f"the {word.type} is drawn as {drawn}. Draw it as {wanted}."
    if word.kind in (Kind.SPACE, Kind.ZONE) and min(box.w, box.h) < 1:
        return f"the {word.type} has no size. Drag it out, or delete it."
    if word.kind in (Kind.TRACK, Kind.LINK) and max(box.w, box.h) < 1:
        return f"the {word.type} has no length. Draw it again, or delete it."
    return ""
