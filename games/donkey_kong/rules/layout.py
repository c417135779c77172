"""What Donkey Kong reads from its map: one track of girders, and the ladders between them."""

from msgspec import Struct
from msgspec.structs import replace

from engine.boards.board import Board, Link, Space, Track
from engine.boards.loading import Survey
from engine.boards.problems import WHOLE_MAP, Problems
from engine.boards.tracks import (
    check_all_reached,
    check_no_repeats,
    ends_of,
    missed_by,
    only_one,
    turned,
)
from engine.boards.vocabulary import Kind, Word

_VOCABULARY = (
    Word("girder", Kind.SPACE, "A place where climbers and barrels can stand."),
    Word(
        "route", Kind.TRACK, "The way up. The end that is nearer the start is space 1.", leaps=True
    ),
    Word("ladder", Kind.LINK, "A short cut. Its foot is the end that comes first on the route."),
    Word("start", Kind.MARKER, "Where the climbers stand before space 1."),
    Word("princess", Kind.MARKER, "Where the princess stands, past the last space."),
    Word("ape", Kind.MARKER, "Where the ape stands to throw."),
    Word("dice", Kind.MARKER, "Where the dice land. Without it they land in the top right corner."),
)
_LONGEST_FAIR_WALK = 30
_BARRELS = 4  # as the game was first made
_HOPELESS = 0.05  # the chance that one climb gets past them


class Ladder(Struct, frozen=True, order=True):
    foot: int
    top: int


class Layout(Struct, frozen=True):
    """Spaces are named by their number along the route, from 1."""

    length: int
    ladders: tuple[Ladder, ...]


def route_of(board: Board) -> tuple[Space, ...]:
    """The spaces from first to last, whichever way the designer drew the line."""
    spaces, start = board.tracks_of("route")[0].spaces, board.markers_of("start")[0].at
    backwards = start.distance(spaces[-1].box.centre) < start.distance(spaces[0].box.centre)
    return spaces[::-1] if backwards else spaces


def _read(board: Board, problems: Problems) -> Layout | None:
    _check_markers(board, problems)
    _check_route(board, problems)
    if problems.fatal:
        return None
    numbers = {space.index: number for number, space in enumerate(route_of(board), 1)}
    route = board.tracks_of("route")[0]
    _check_ladders_reached(board, route, problems)
    if problems.fatal:
        return None
    check_all_reached(board, route, "girder", problems)
    _check_direction(board, problems)
    ladders: list[Ladder] = []
    for link in board.links_of("ladder"):
        if ladder := _ladder(board, link, numbers, problems):
            _check_unshared(link, ladder, ladders, problems)
            ladders.append(ladder)
    if problems.fatal:
        return None
    layout = Layout(len(numbers), tuple(sorted(ladders)))
    if (walk := _shortest_walk(layout)) > _LONGEST_FAIR_WALK:
        problems.warn(
            WHOLE_MAP,
            f"the shortest way up is {walk} spaces, so the barrels will send nearly every "
            'climber back. Draw more lines of type "ladder".',
        )
    elif _chance_of_a_clear_run(layout) < _HOPELESS:
        problems.warn(
            (board.links[0] if board.links else route).place,
            "the ladders lead from one to the next, so a climber meets a barrel on nearly every "
            "climb and a game may never end. Move each ladder's foot off the top of the last.",
        )
    return layout


def _as_played(board: Board) -> Board:
    """The route from the start, and each ladder from its foot."""
    if len(board.tracks) != 1 or not (board.tracks[0].spaces and board.markers_of("start")):
        return board
    route, spaces = board.tracks[0], route_of(board)
    numbers = {space.index: number for number, space in enumerate(spaces)}

    def upward(link: Link) -> Link:
        ends = (board.space_at(point) for point in (link.start, link.end))
        steps = [numbers[end.index] for end in ends if end and end.index in numbers]
        return turned(link) if steps != sorted(steps) else link

    if spaces != route.spaces:
        route = replace(route, spaces=spaces, points=route.points[::-1])
    return replace(board, tracks=(route,), links=tuple(map(upward, board.links)))


def _check_markers(board: Board, problems: Problems) -> None:
    for name in ("start", "princess", "ape", "dice"):
        missing = "" if name == "dice" else f'there is no {name}. Add a point of type "{name}".'
        second = f'there is a second "{name}" point. Remove one.'
        only_one(board.markers_of(name), problems, missing=missing, second=second)


def _check_route(board: Board, problems: Problems) -> None:
    missing = 'there is no way up. Draw a polyline of type "route" through the girders.'
    second = "there is a second route. Join the two, or remove one."
    if not (route := only_one(board.tracks_of("route"), problems, missing=missing, second=second)):
        return
    if len(route.spaces) < 2:
        problems.error(route.place, "the route is too short. Lead it through two girders or more.")
    if route.closed and len({space.index for space in route.spaces}) < len(route.spaces):
        problems.error(
            route.place, "the route is closed, so it runs back down. Draw it as a polyline."
        )
    else:
        check_no_repeats(board, route, route.spaces, problems)


def _check_direction(board: Board, problems: Problems) -> None:
    spaces, princess = route_of(board), board.markers_of("princess")[0]
    first, last = spaces[0].box.centre, spaces[-1].box.centre
    if princess.at.distance(first) >= princess.at.distance(last):
        return
    if last.y >= first.y:
        problems.warn(
            board.markers_of("start")[0].place,
            "the race runs backwards, away from the princess, because the start is nearer to her "
            "end of the route. Move the start beside the other end.",
        )
    else:
        problems.warn(
            princess.place,
            "the princess is nearer to space 1 than to the last space, where the race ends. "
            "Move her beside the top of the route.",
        )


def _check_ladders_reached(board: Board, route: Track, problems: Problems) -> None:
    """Where the route misses a stretch of girders, the ladders on them are not at fault."""
    missed = {space.index: space for space in missed_by(board, route)}
    ends = (board.space_at(point) for link in board.links for point in (link.start, link.end))
    if len(missed) > 2 and (lost := [end for end in ends if end and end.index in missed]):
        where = board.describe(at := lost[0].box.centre)
        problems.error(
            route.place.pinned(at),
            f"the route misses {len(missed)} girders, such as the one with a ladder at {where}. "
            "Lead it through the middle of each girder.",
        )


def _ladder(board: Board, link: Link, numbers: dict[int, int], problems: Problems) -> Ladder | None:
    upper, lower = sorted((link.start, link.end), key=lambda point: point.y)
    named, ends = {"foot": lower, "top": upper}, []
    spaces = ends_of(board, link, named, "a girder", problems)
    for (name, point), space in zip(named.items(), spaces, strict=False):
        if space.index not in numbers:
            problems.error(
                link.place.pinned(point),
                f"the ladder's {name} ({board.describe(point)}) is off the route. "
                "Move it onto a girder that is on it.",
            )
            return None
        ends.append(numbers[space.index])
    if not ends:
        return None
    if ends[0] == ends[1]:
        problems.error(link.place, "the ladder leads nowhere. Move one end to another girder.")
        return None
    return Ladder(min(ends), max(ends))


def _check_unshared(link: Link, ladder: Ladder, others: list[Ladder], problems: Problems) -> None:
    """Neither a climber at the foot nor a barrel at the top could tell which ladder to take."""
    if any(other.foot == ladder.foot for other in others):
        problems.error(link.place, f"two ladders stand on space {ladder.foot}. Move one along.")
    elif any(other.top == ladder.top for other in others):
        problems.error(link.place, f"two ladders end on space {ladder.top}. Move one along.")


def _shortest_walk(layout: Layout) -> int:
    feet = {ladder.top: ladder.foot for ladder in layout.ladders}
    walked = [0]
    for space in range(1, layout.length + 1):
        walked.append(min(walked[-1] + 1, walked[feet[space]]) if space in feet else walked[-1] + 1)
    return walked[-1]


def _chance_of_a_clear_run(layout: Layout) -> float:
    """A rough one: every stop, at either end of a ladder, may hold one of the barrels."""
    tops = {ladder.foot: ladder.top for ladder in layout.ladders}
    safe = 1 - min(_BARRELS / layout.length, 0.5)
    arriving = [1.0] * (layout.length + 7)
    for space in range(layout.length, 0, -1):
        onward = (
            arriving[tops[space]] if space in tops else sum(arriving[space + 1 : space + 7]) / 6
        )
        arriving[space] = safe * onward
    return sum(arriving[1:7]) / 6


SURVEY = Survey(_VOCABULARY, _read, as_played=_as_played)
