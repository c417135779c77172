"""Checks that every game with a track makes of its map."""

from collections.abc import Sequence
from typing import TypeVar

from engine.boards.board import Board, Space, Thing, Track
from engine.boards.problems import WHOLE_MAP, Problems

ThingT = TypeVar("ThingT", bound=Thing)


def only_one(
    things: Sequence[ThingT], problems: Problems, *, missing: str, second: str
) -> ThingT | None:
    """The first of these. It is an error to have more, or none unless `missing` is ""."""
    if missing and not things:
        problems.error(WHOLE_MAP, missing)
    for extra in things[1:]:
        problems.error(extra.place, second)
    return things[0] if things else None


def check_no_repeats(
    board: Board, track: Track, spaces: Sequence[Space], problems: Problems
) -> None:
    """`spaces` are those of the track that count. A stretch that is run twice is one mistake."""
    seen, repeating = set(), False
    for space in spaces:
        if space.index in seen and not repeating:
            where = board.describe(space.box.centre)
            problems.error(
                track.place.pinned(space.box.centre),
                f"the {track.type} visits {where} twice. Lead it round that space.",
            )
        repeating = space.index in seen
        seen.add(space.index)


def check_all_reached(board: Board, track: Track, noun: str, problems: Problems) -> None:
    """Warn of each space that the track misses. `noun` is the game's word for one."""
    reached = {space.index for space in track.spaces}
    for space in board.spaces:
        if space.index not in reached:
            problems.warn(
                space.place,
                f"nobody can reach this {noun} ({board.describe(space.box.centre)}). "
                f"Lead the {track.type} through it, or erase it.",
            )
