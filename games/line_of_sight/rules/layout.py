"""What Line of Sight reads from its map: two loops, their bridges, and the lanes."""

from msgspec import Struct
from msgspec.structs import replace

from engine.boards.board import Board, Link, Space, Track
from engine.boards.loading import Survey
from engine.boards.problems import WHOLE_MAP, Problems
from engine.boards.tracks import check_no_repeats, ends_of, missed_by, only_one, turned
from engine.boards.vocabulary import Kind, Property, Word

SIDES = ("white", "grey")
_TOTALS = range(2, 13)  # of two dice
_NEAR_THE_PAD = 2  # cells further from it than the nearest step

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
    if board.tracks and not board.spaces_of("end"):
        problems.error(WHOLE_MAP, 'nobody can finish. Put an "end" where both loops pass.')
        return None
    loops = [_loop(board, side, problems) for side in SIDES]
    for side in SIDES:
        if not any(pad.text("side") == side for pad in board.spaces_of("pad")):
            problems.error(WHOLE_MAP, f'{side} has no pad. Add a "pad" whose side is {side}.')
    crossings = [_crossing(board, link, loops, problems) for link in board.links_of("bridge")]
    feet: set[int] = set()
    for link, crossing in zip(board.links_of("bridge"), crossings, strict=True):
        if crossing and crossing[0] in feet:
            problems.error(link.place, "another bridge starts on the same space. Remove one.")
        elif crossing:
            feet.add(crossing[0])
    lanes = set()
    for lane in board.zones_of("lane"):
        spaces = tuple(space.index for space in lane.spaces if space.type != "pad")
        if not spaces:
            problems.warn(lane.place, "the lane covers no space. Stretch it over some.")
        lanes.add(spaces)
    if problems.fatal:
        return None
    sides = tuple(_side(board, loop, [c for c in crossings if c]) for loop in loops)
    _check_spare_spaces(board, problems)
    for seat, race in enumerate(sides):
        _check_race(board, seat, race, problems)
    return Layout(sides, tuple(sorted(lanes - {()})))


def _as_played(board: Board) -> Board:
    """A pad is no step of a loop, and no bridge leads away from an exit."""

    def steps(track: Track) -> Track:
        return replace(track, spaces=tuple(s for s in track.spaces if s.type != "pad"))

    def onward(bridge: Link) -> Link:
        foot = board.space_at(bridge.start)
        return turned(bridge) if foot and foot.type == "end" else bridge

    tracks, links = tuple(map(steps, board.tracks)), tuple(map(onward, board.links))
    return replace(board, tracks=tracks, links=links)


def _loop(board: Board, side: str, problems: Problems) -> tuple[int, ...]:
    tracks = [track for track in board.tracks_of("loop") if track.text("side") == side]
    missing = f'{side} has no path. Draw a polygon of type "loop" whose side is {side}.'
    second = f"{side} has a second loop. Change its side, or remove it."
    if not (track := only_one(tracks, problems, missing=missing, second=second)):
        return ()
    spaces = [space for space in track.spaces if space.type != "pad"]
    check_no_repeats(board, track, spaces, problems)
    if not problems.blames(track) and not any(space.type == "end" for space in spaces):
        problems.error(track.place, f'{side} can never finish. Lead the loop through an "end".')
    return () if problems.blames(track) else tuple(space.index for space in spaces)


def _crossing(
    board: Board, bridge: Link, loops: list[tuple[int, ...]], problems: Problems
) -> tuple[int, int] | None:
    named = {"start": bridge.start, "far end": bridge.end}
    if not (ends := ends_of(board, bridge, named, "a space", problems)):
        return None
    foot, head = ends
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


def _check_spare_spaces(board: Board, problems: Problems) -> None:
    for pad in board.spaces_of("pad"):
        if pad is not pad_of(board, SIDES.index(side := pad.text("side"))):
            problems.warn(pad.place, f"{side} has another pad, so this is not used. Remove one.")
    for space in missed_by(board, *board.tracks):
        if space.type != "pad":
            problems.warn(
                space.place,
                f"nobody can reach this {space.type} ({board.describe(space.box.centre)}). "
                "Lead a loop through it, or erase it.",
            )


def _check_race(board: Board, seat: int, side: Side, problems: Problems) -> None:
    name, pad = SIDES[seat], pad_of(board, seat).box.centre
    place = next(track.place for track in board.tracks if track.text("side") == name)
    from_pad = [board.spaces[space].box.centre.distance(pad) for space in side.loop]
    cure = "Draw the loop again, from beside the pad and in the direction of play."
    if not _can_finish(side):
        problems.warn(
            place,
            f"the bridges keep {name} from ever stopping on an end, so a game may never end. "
            "Turn or remove those that lead back.",
        )
    elif from_pad[0] > min(from_pad) + _NEAR_THE_PAD * max(board.tile):
        problems.warn(place, f"{name}'s first step is far from its pad. {cure}")
    elif max(side.ends) < 0.45 * len(side.loop) and all(
        to < at for at, to in side.bridges if to in side.ends
    ):
        problems.warn(
            place,
            f"{name}'s race seems to run backwards: its end is step {max(side.ends)} of "
            f"{len(side.loop)}. {cure}",
        )


def _can_finish(side: Side) -> bool:
    bridges = dict(side.bridges)

    def stops(step: int, totals: range) -> set[int]:
        landings = ((step + total - 1) % len(side.loop) + 1 for total in totals)
        return {bridges.get(landing, landing) for landing in landings}

    reached = stops(0, _TOTALS[::2])  # a sentry enters on an even total
    for step in (queue := list(reached)):
        queue += (found := stops(step, _TOTALS) - reached)
        reached |= found
    return not reached.isdisjoint(side.ends)


SURVEY = Survey(_VOCABULARY, _read, as_played=_as_played)
