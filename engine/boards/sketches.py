"""Finds the typed tiles and objects of a Drawing, with a game's vocabulary."""

from collections import Counter
from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from engine.boards import limits
from engine.boards.extent import Extent
from engine.boards.places import Place, name_cell
from engine.boards.problems import Problems
from engine.boards.properties import check_properties
from engine.boards.space_index import bounding
from engine.boards.tiled.attributes import folded, quoted
from engine.boards.tiled.drawing import Drawing, Figure, ObjectLayer, Tile, TileLayer
from engine.boards.tiled.plain import Layer
from engine.boards.vocabulary import Kind, Value, Vocabulary, Word
from engine.errors import suggest
from engine.geometry import Box, Point
from engine.wording import listed

_SHAPES = {
    Kind.SPACE: (("rectangle", "tile", "ellipse", "capsule"), "a tile or a rectangle"),
    Kind.TRACK: (("polyline", "polygon"), "a polyline or a polygon"),
    Kind.LINK: (("polyline",), "a polyline, from one place to the other"),
    Kind.ZONE: (("rectangle", "polygon"), "a rectangle or a polygon"),
    Kind.MARKER: (("point", "tile", "ellipse", "rectangle"), "a point"),
}


class Sketch(Struct, frozen=True):
    """A typed thing, before it is known which spaces it touches."""

    word: Word
    name: str
    properties: Mapping[str, Value]
    place: Place
    points: tuple[Point, ...]
    shape: str = "tile"

    def facts(self) -> dict[str, Any]:
        return {
            "type": self.word.type,
            "name": self.name,
            "properties": self.properties,
            "place": self.place,
        }


class Finder:
    def __init__(
        self,
        drawing: Drawing,
        extent: Extent,
        words: Vocabulary,
        problems: Problems,
        forgiving: bool,
    ) -> None:
        self._forgiving = forgiving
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
        self._lost: set[Word] = set()
        self._guesses: dict[str, tuple[Word | None, str]] = {}
        self._found: dict[Kind, list[Sketch]] = {kind: [] for kind in Kind}
        self._spaces = limits.spaces()

    def find(self) -> dict[Kind, list[Sketch]]:
        for found in self._drawing.layers:
            if isinstance(found, TileLayer):
                self._find_tiles(found)
            elif isinstance(found, ObjectLayer):
                for figure in found.figures:
                    self._find_figure(figure, found.layer)
        present = {sketch.word.type for found in self._found.values() for sketch in found}
        if any(word.kind is Kind.TRACK or word.type not in present for word in self._lost):
            self._problems.incomplete = True
        return self._found

    def _unknown(self, name: str) -> tuple[Word | None, str]:
        """The word that was probably meant stands in, so that nothing else reports its absence."""
        if name not in self._guesses:
            nearest = get_close_matches(name, self._words, n=1)
            self._guesses[name] = (
                self._words[nearest[0]] if nearest else None,
                f"the type {quoted(name)} means nothing in this game. {suggest(name, self._words)}",
            )
        return self._guesses[name]

    def _types_for(self, shape: str) -> str:
        """`the type "space"`: those that a thing of this shape can have."""
        fit = [quoted(w.type) for w in self._words.values() if shape in _SHAPES[w.kind][0]]
        return f"the type {listed(fit, 'or')}" if fit else "a shape and a type that the game knows"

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
                self._found[word.kind].append(Sketch(word, "", properties, place, corners))

    def _tile_meaning(
        self, tile: Tile, count: int, place: Place
    ) -> tuple[Word, dict[str, Value]] | None:
        """A tile's mistakes are told once, at the first of its cells."""
        own, meaning = Problems(), None
        word = self._words.get(tile.type)
        if word is None:
            word, message = self._unknown(tile.type)
            own.error(place, message)
            if word and word.kind is Kind.SPACE:
                meaning = word, check_properties(word, tile.properties, place, Problems())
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
                    f"Give it {self._types_for(figure.shape)}, or delete it.",
                )
            return
        problems = self._problems
        if (word := self._words.get(figure.type)) is None:
            word, message = self._unknown(figure.type)
            problems.error(place, message)
            problems = Problems()  # it may have been meant for another word
            if word is None:
                return
        properties = check_properties(word, figure.properties, place, problems)
        if flaw := _flaw(word, figure.shape, box, self._forgiving):
            problems.error(place, flaw)
            self._lost.add(word)
            return
        self._spaces.spend(word.kind is Kind.SPACE, place)
        sketch = Sketch(word, figure.name.strip(), properties, place, points, figure.shape)
        self._found[word.kind].append(sketch)


def _flaw(word: Word, shape: str, box: Box, forgiving: bool) -> str:
    shapes, wanted = _SHAPES[word.kind]
    if shape not in shapes and not (forgiving and word.fills and shape == "polygon"):
        drawn = "an ellipse" if shape == "ellipse" else f"a {shape}"
        return f"the {word.type} is drawn as {drawn}. Draw it as {wanted}."
    if word.kind in (Kind.SPACE, Kind.ZONE) and min(box.w, box.h) < 1:
        return f"the {word.type} has no size. Drag it out, or delete it."
    if word.kind in (Kind.TRACK, Kind.LINK) and max(box.w, box.h) < 1:
        return f"the {word.type} has no length. Draw it again, or delete it."
    return ""
