"""Makes the Board from the typed things of a Drawing: its spaces, and what is on them."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from engine.boards.board import Board, Link, Marker, Space, Thing, Track, Zone
from engine.boards.extent import Extent
from engine.boards.forgiving import filled, onto_spaces, without_copied_layers
from engine.boards.places import WHOLE_MAP
from engine.boards.problems import Problems
from engine.boards.sketches import Finder, Sketch
from engine.boards.space_index import SpaceIndex, bounding
from engine.boards.tiled.drawing import Drawing
from engine.boards.vocabulary import Kind, Vocabulary
from engine.geometry import Box, Point
from engine.wording import listed

T = TypeVar("T", bound=Thing)


def make_board(
    game: str,
    title: str,
    drawing: Drawing,
    extent: Extent,
    words: Vocabulary,
    problems: Problems,
    *,
    forgiving: bool = False,
) -> Board:
    bounds = Box(0.0, 0.0, *extent.size)
    board = Board(game=game, title=title, bounds=bounds, tile=drawing.cell, origin=extent.origin)
    sketches = Finder(drawing, extent, words, problems, forgiving).find()
    if forgiving:
        sketches = without_copied_layers(sketches, problems)
        sketches[Kind.SPACE] = filled(sketches[Kind.SPACE], board)
    spaces = _spaces(sketches[Kind.SPACE], board, problems)
    spaces = _uncovered(spaces, {word.type for word in words if word.ground}, board.tile)
    lookup = SpaceIndex(spaces, board.tile)
    _check_overlaps(spaces, lookup, problems)
    if forgiving:
        for kind in (Kind.TRACK, Kind.LINK, Kind.MARKER):
            sketches[kind] = [onto_spaces(sketch, lookup, board.tile) for sketch in sketches[kind]]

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
    problems.incomplete |= not drawing.complete
    if sketches[Kind.TRACK] and not spaces and not problems.incomplete:
        types = listed((f'"{word.type}"' for word in words if word.kind is Kind.SPACE), "or")
        problems.error(WHOLE_MAP, f"there are no spaces. Put down tiles of type {types}.")
        problems.incomplete = True
    traced = [_track(sketch, lookup) for sketch in sketches[Kind.TRACK]]
    if not problems.incomplete:  # a lost tileset leaves gaps everywhere
        _check_gaps(traced, {word.type for word in words if word.leaps}, board, problems)
    return replace(
        board,
        tracks=ordered((track, track.points) for track, _ in traced),
        links=ordered((Link(**s.facts(), points=s.points), s.points) for s in sketches[Kind.LINK]),
        zones=ordered(_zone(sketch, lookup) for sketch in sketches[Kind.ZONE]),
    )


def _spaces(sketches: list[Sketch], board: Board, problems: Problems) -> tuple[Space, ...]:
    def key(entry: tuple[Box, Sketch]) -> tuple[object, ...]:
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
            problems.incomplete = True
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
    pairs = [(s, o) for s in spaces for o in lookup.at(s.box.centre) if o is not s]
    clashes = Counter(space.index for pair in pairs for space in pair)
    reported: set[int] = set()
    for pair in pairs:
        space, other = sorted(pair, key=lambda each: -clashes[each.index])  # the likelier culprit
        if reported.isdisjoint((space.index, other.index)):
            reported.add(space.index)
            problems.incomplete = True
            problems.error(
                space.place,
                f"the {space.type} overlaps the {other.type} at {other.place}. "
                "Move or erase one of them.",
            )


def _track(sketch: Sketch, lookup: SpaceIndex[Space]) -> tuple[Track, list[Point]]:
    points, closed = sketch.points, sketch.shape == "polygon"
    spaces, gaps = lookup.along(points, closed)
    track = Track(
        **sketch.facts(),
        points=points,
        closed=closed,
        spaces=tuple(spaces),
        counts_from=sketch.word.counts_from,
    )
    return track, gaps


def _check_gaps(
    traced: list[tuple[Track, list[Point]]], leaping: set[str], board: Board, problems: Problems
) -> None:
    """One error for a track, and none for a hole that another track has shown."""
    told: list[Point] = []
    for track, gaps in traced:
        if not track.spaces:
            problems.incomplete = True
            problems.error(
                track.place, f"the {track.type} runs through no space. Draw it over the spaces."
            )
        elif gaps and track.type not in leaping:
            problems.incomplete = True
            if len(gaps) == 1 and any(gaps[0].distance(at) <= 1.5 * max(board.tile) for at in told):
                continue
            told.append(gaps[0])
            count = "a gap" if len(gaps) == 1 else f"{len(gaps)} gaps, the first"
            problems.error(
                track.place.pinned(gaps[0]),
                f"the {track.type} has {count} at {board.describe(gaps[0])}, where it is on no "
                "space. Put a space there, or move the line.",
            )


def _zone(sketch: Sketch, lookup: SpaceIndex[Space]) -> tuple[Zone, tuple[Point, ...]]:
    spaces = tuple(lookup.inside(sketch.points))
    zone = Zone(**sketch.facts(), outline=sketch.points, spaces=spaces)
    return zone, tuple(space.box.centre for space in spaces) or sketch.points
