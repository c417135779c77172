"""Checks that every game with a track makes of its map."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from msgspec.structs import replace

from engine.boards.board import Board, Link, Space, Thing, Track
from engine.boards.problems import WHOLE_MAP, Problems
from engine.geometry import Point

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


def missed_by(board: Board, *tracks: Track) -> list[Space]:
    reached = {space.index for track in tracks for space in track.spaces}
    return [space for space in board.spaces if space.index not in reached]


def check_all_reached(board: Board, track: Track, noun: str, problems: Problems) -> None:
    """One warning for all the spaces that the track misses. `noun` is the game's word for one."""
    if problems.blames(track) or not (missed := missed_by(board, track)):
        return
    where = board.describe(first := missed[0].box.centre)
    if len(missed) == 1:
        problems.warn(
            missed[0].place,
            f"nobody can reach this {noun} ({where}). "
            f"Lead the {track.type} through it, or erase it.",
        )
    else:
        problems.warn(
            track.place.pinned(first),
            f"the {track.type} misses {len(missed)} {noun}s, the first at {where}, so nobody can "
            "reach them. Lead it through them, or erase them.",
        )


def ends_of(
    board: Board, link: Link, ends: Mapping[str, Point], noun: str, problems: Problems
) -> list[Space]:
    """The spaces under a link's two ends, which are given by name, or [] and one error."""
    found = {name: board.space_at(point) for name, point in ends.items()}
    loose = [name for name, space in found.items() if space is None]
    if not loose:
        return [space for space in found.values() if space]
    where = board.describe(point := ends[loose[0]])
    if len(loose) == 1:
        message = f"the {link.type}'s {loose[0]} ({where}) is on no space. Move it onto {noun}."
    else:
        message = f"neither end of the {link.type} at {where} is on a space. Move each onto {noun}."
    problems.error(link.place.pinned(point), message)
    return []


def runs_clockwise(spaces: Sequence[Space]) -> bool:
    points = [space.box.centre for space in spaces]
    edges = zip(points, points[1:] + points[:1], strict=True)
    return sum(a.x * b.y - b.x * a.y for a, b in edges) >= 0


def turned(link: Link) -> Link:
    return replace(link, points=link.points[::-1])
