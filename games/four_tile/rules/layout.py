"""What 4 Tile reads from its map: one loop of tiles, and where on it a player may start."""

from collections import Counter
from enum import Enum
from functools import reduce

from msgspec import Struct
from msgspec.structs import replace

from engine.boards.board import Board, Space, Track
from engine.boards.loading import Survey
from engine.boards.problems import WHOLE_MAP, Problems
from engine.boards.tracks import check_all_reached, check_no_repeats, only_one, runs_clockwise
from engine.boards.vocabulary import Kind, Word
from engine.geometry import Box
from games.four_tile.rules.tokens import COLOURS


class Cross(Enum):
    """The four kinds of X space, by their type in Tiled."""

    FUMBLE = "fumble"
    SLING = "sling"
    QUAKE = "quake"
    MAGPIE = "magpie"


_VOCABULARY = (
    *(Word(colour, Kind.SPACE, f"Gives one {colour} token.") for colour in COLOURS),
    Word("fumble", Kind.SPACE, "X space: whoever stops here loses one of every colour."),
    Word("sling", Kind.SPACE, "X space: a rival of their choice loses one of every colour."),
    Word("quake", Kind.SPACE, "X space: every other player loses one of every colour."),
    Word("magpie", Kind.SPACE, "X space: take one token from each other player."),
    Word("loop", Kind.TRACK, "The path through the tiles. Play runs clockwise round it."),
    Word("start", Kind.MARKER, "On a tile where a player may start.", on_space=True),
    Word("court", Kind.ZONE, "Clear ground, where the players' tokens and deals are shown."),
)


class Layout(Struct, frozen=True):
    tiles: tuple[str, ...]  # the type of each step of the loop
    starts: tuple[int, ...]  # steps, from 0


def loop_of(board: Board) -> list[Space]:
    """The tiles clockwise from the first in reading order, however the line was drawn."""
    spaces = list(board.tracks_of("loop")[0].spaces)
    if not runs_clockwise(spaces):
        spaces.reverse()
    first = min(range(len(spaces)), key=lambda step: spaces[step].index, default=0)
    return spaces[first:] + spaces[:first]


def _read(board: Board, problems: Problems) -> Layout | None:
    _check_court(board, problems)
    missing = 'there is no path. Draw a polygon of type "loop" over the tiles.'
    second = "there is a second loop, and all share one. Remove it."
    if not (track := only_one(board.tracks_of("loop"), problems, missing=missing, second=second)):
        return None
    loop = loop_of(board)
    check_no_repeats(board, track, loop, problems)
    if problems.blames(track):
        return None
    _check_loop(board, track, loop, problems)
    starts = _starts(board, loop, problems)
    return None if problems.fatal else Layout(tuple(space.type for space in loop), starts)


def _as_played(board: Board) -> Board:
    if len(board.tracks) != 1:
        return board
    return replace(board, tracks=(replace(board.tracks[0], spaces=tuple(loop_of(board))),))


def _check_loop(board: Board, track: Track, loop: list[Space], problems: Problems) -> None:
    for colour in COLOURS:
        if not any(space.type == colour for space in loop):
            problems.error(
                track.place, f"nobody can collect {colour}. Paint a {colour} tile on the loop."
            )
    check_all_reached(board, track, "tile", problems)
    kinds = Counter(space.type for space in loop)
    breakages = kinds["fumble"] + kinds["sling"] + kinds["quake"]
    scarcest = min(COLOURS, key=lambda colour: kinds[colour])
    if 0 < kinds[scarcest] < breakages:
        problems.warn(
            track.place,
            f"{scarcest} tokens break faster than they are found, so a game may never end. "
            f"Paint more {scarcest} tiles, or fewer X spaces.",
        )


def _starts(board: Board, loop: list[Space], problems: Problems) -> tuple[int, ...]:
    markers = board.markers_of("start")
    if not markers:
        problems.error(WHOLE_MAP, 'nobody can start. Put a point of type "start" on a tile.')
    starts = set()
    for marker in markers:
        step = next((i for i, space in enumerate(loop) if space.box.holds(marker.at)), None)
        if step is None:
            where = board.describe(marker.at)
            problems.error(
                marker.place, f"the start ({where}) is off the loop. Move it onto one of its tiles."
            )
        else:
            starts.add(step)
    return tuple(sorted(starts))


def _check_court(board: Board, problems: Problems) -> None:
    missing = 'the tokens have nowhere to lie. Draw a rectangle of type "court" on clear ground.'
    second = "there is a second court. Remove it."
    if court := only_one(board.zones_of("court"), problems, missing=missing, second=second):
        xs, ys = zip(*court.outline, strict=True)
        side = min(max(xs) - min(xs), max(ys) - min(ys))
        if court.spaces:
            where = board.describe(hidden := court.spaces[0].box.centre)
            problems.error(
                court.place.pinned(hidden), f"the court hides the tile at {where}. Move it clear."
            )
        elif side < 3 * min(board.tile):
            problems.error(court.place, "the court is too small. Make it 3 cells or more each way.")
        elif board.spaces and side < _span(board) / 2:
            problems.warn(
                court.place,
                "the racks will be hard to read. Make the court half as wide and tall as the "
                "board's longer side, or more.",
            )


def _span(board: Board) -> float:
    whole = reduce(Box.union, (space.box for space in board.spaces))
    return max(whole.w, whole.h)


SURVEY = Survey(_VOCABULARY, _read, as_played=_as_played)
