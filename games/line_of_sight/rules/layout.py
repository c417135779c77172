"""What Line of Sight reads from its map: two loops, their bridges, and the lanes."""

from msgspec import Struct

from engine.boards.board import Board, Link, Space
from engine.boards.loading import Survey
from engine.boards.problems import WHOLE_MAP, Problems
from engine.boards.tracks import check_no_repeats, only_one
from engine.boards.vocabulary import Kind, Property, Word

SIDES = ("white", "grey")

_SIDE = Property("side", "white", "Whose it is. White moves first.", choices=SIDES)
_VOCABULARY = (
    Word("space", Kind.SPACE, "A place where a sentry can stand."),
    Word("end", Kind.SPACE, "The exit. A sentry that stops exactly here leaves the board."),
    Word("pad", Kind.SPACE, "Where one side's sentries wait to enter.", (_SIDE,)),
    Word("loop", Kind.TRACK, "One side's path. Its first point is step 1.", (_SIDE,)),
    Word("bridge", Kind.LINK, "Carries a sentry that stops at its start to its far end."),
    Word("lane", Kind.ZONE, "Enemy sentries in one lane see each other and fight."),
)


class Side(Struct, frozen=True):
    """Spaces are named by their index in the board."""

    loop: tuple[int, ...]  # the space of step 1, step 2...
    bridges: tuple[tuple[int, int], ...]  # from a step, to a step
    ends: tuple[int, ...]  # steps


class Layout(Struct, frozen=True):
    sides: tuple[Side, ...]
    lanes: tuple[tuple[int, ...], ...]


def pad_of(board: Board, seat: int) -> Space:
    return next(pad for pad in board.spaces_of("pad") if pad.text("side") == SIDES[seat])


def _read(board: Board, problems: Problems) -> Layout | None:
    loops = [_loop(board, side, problems) for side in SIDES]
    for side in SIDES:
        if not any(pad.text("side") == side for pad in board.spaces_of("pad")):
            problems.error(WHOLE_MAP, f'{side} has no pad. Add a "pad" whose side is {side}.')
    crossings = [_crossing(board, link, loops, problems) for link in board.links_of("bridge")]
    feet = [crossing[0] for crossing in crossings if crossing]
    for link, crossing in zip(board.links_of("bridge"), crossings, strict=True):
        if crossing and feet.count(crossing[0]) > 1:
            problems.error(link.place, "another bridge starts on the same space. Remove one.")
    lanes = set()
    for lane in board.zones_of("lane"):
        spaces = tuple(space.index for space in lane.spaces if space.type != "pad")
        if not spaces:
            problems.warn(lane.place, "the lane covers no space. Stretch it over some.")
        lanes.add(spaces)
    if problems.fatal:
        return None
    sides = tuple(_side(board, loop, [c for c in crossings if c]) for loop in loops)
    return Layout(sides, tuple(sorted(lanes - {()})))


def _loop(board: Board, side: str, problems: Problems) -> tuple[int, ...]:
    tracks = [track for track in board.tracks_of("loop") if track.text("side") == side]
    missing = f'{side} has no path. Draw a polygon of type "loop" whose side is {side}.'
    second = f"{side} has a second loop. Change its side, or remove it."
    if not (track := only_one(tracks, problems, missing=missing, second=second)):
        return ()
    spaces = [space for space in track.spaces if space.type != "pad"]
    if not any(space.type == "end" for space in spaces):
        problems.error(track.place, f'{side} can never finish. Lead the loop through an "end".')
    check_no_repeats(board, track, spaces, problems)
    return tuple(space.index for space in spaces)


def _crossing(
    board: Board, bridge: Link, loops: list[tuple[int, ...]], problems: Problems
) -> tuple[int, int] | None:
    foot, head = board.space_at(bridge.start), board.space_at(bridge.end)
    for name, point, space in (("start", bridge.start, foot), ("far end", bridge.end, head)):
        if space is None:
            problems.error(
                bridge.place.pinned(point),
                f"the bridge's {name} ({board.describe(point)}) is on no space. Move it onto one.",
            )
    if foot is None or head is None:
        return None
    if foot.type == "end":
        foot, head = head, foot  # drawn backwards: no bridge leads away from the exit
    if foot is head or foot.type == "end":
        problems.error(bridge.place, "the bridge leads nowhere. Move one end to another space.")
    elif all(loops) and not any(foot.index in loop and head.index in loop for loop in loops):
        problems.error(bridge.place, "nobody can use the bridge. Put both its ends on one loop.")
    return foot.index, head.index


def _side(board: Board, loop: tuple[int, ...], crossings: list[tuple[int, int]]) -> Side:
    steps = {space: step for step, space in enumerate(loop, 1)}
    bridges = sorted((steps[a], steps[b]) for a, b in crossings if a in steps and b in steps)
    ends = tuple(step for space, step in steps.items() if board.spaces[space].type == "end")
    return Side(loop, tuple(bridges), ends)


SURVEY = Survey(_VOCABULARY, _read)
