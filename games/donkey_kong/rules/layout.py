"""What Donkey Kong reads from its map: one track of girders, and the ladders between them."""

from msgspec import Struct

from engine.boards.board import Board, Link, Space
from engine.boards.loading import Survey
from engine.boards.problems import WHOLE_MAP, Problems
from engine.boards.tracks import check_all_reached, check_no_repeats, only_one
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
    check_all_reached(board, board.tracks_of("route")[0], "girder", problems)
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
    return layout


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
    check_no_repeats(board, route, route.spaces, problems)


def _ladder(board: Board, link: Link, numbers: dict[int, int], problems: Problems) -> Ladder | None:
    ends = []
    upper, lower = sorted((link.start, link.end), key=lambda point: point.y)
    for name, point in (("foot", lower), ("top", upper)):
        space, end = board.space_at(point), f"the ladder's {name} ({board.describe(point)})"
        if space is None:
            problems.error(
                link.place.pinned(point), f"{end} is on no space. Move it onto a girder."
            )
        elif space.index not in numbers:
            problems.error(
                link.place.pinned(point),
                f"{end} is off the route. Move it onto a girder that is on it.",
            )
        else:
            ends.append(numbers[space.index])
    if len(ends) < 2:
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


SURVEY = Survey(_VOCABULARY, _read)
