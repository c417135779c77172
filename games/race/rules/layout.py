"""What a race reads from its map: the path, its branches, the jumps, and what each space does."""

from string import ascii_uppercase

from msgspec.structs import replace

from engine.boards.board import Board, Link, Space, Track
from engine.boards.loading import Survey
from engine.boards.problems import WHOLE_MAP, Problems
from engine.boards.tracks import check_all_reached, check_no_repeats, ends_of, only_one
from engine.boards.vocabulary import Kind, Property, Word
from engine.rules.board_rules import board_rules
from engine.rules.options import settle
from games.race import OPTIONS
from games.race.rules.cards import FURTHEST_MOVE, MOST_MISSED, read_cards
from games.race.rules.course import START, Branch, Effects, Layout, course_of
from games.race.rules.dice import Dice
from games.race.rules.reach import dead_end

_MOST_SPACES = 400
_PROPERTIES = (
    Property(
        "move",
        0,
        "Carries a token this many spaces on, or back if it is negative.",
        least=-FURTHEST_MOVE,
        most=FURTHEST_MOVE,
    ),
    Property("repeat", False, "Carries a token on by the roll once more."),
    Property("miss", 0, "Costs the player this many turns.", least=0, most=MOST_MISSED),
    Property("again", False, "Gives the player another roll."),
    Property("card", False, "The player draws a card."),
    Property("safe", False, "A token here cannot be bumped or swapped."),
)
_VOCABULARY = (
    Word(
        "space",
        Kind.SPACE,
        "A place where tokens stop. Its name is shown.",
        _PROPERTIES,
        tagged=True,
    ),
    Word("path", Kind.TRACK, "The way of the race, from the start to the finish.", counts_from=0),
    Word(
        "branch",
        Kind.TRACK,
        "Another way, from one space of the path to a later one.",
        counts_from=0,
    ),
    Word("jump", Kind.LINK, "Carries a token from its first point to its last: a ladder or slide."),
)


def spaces_of(board: Board) -> list[Space]:
    """The space of each place, on a board that has passed."""
    path = board.tracks_of("path")[0].spaces
    return [*path, *(space for way in _ways(board) for space in way[1:-1])]


def _ways(board: Board) -> list[tuple[Space, ...]]:
    """The branches from fork to join, whichever way they were drawn, the earliest first."""
    number = {space.index: n for n, space in enumerate(board.tracks_of("path")[0].spaces)}
    drawn = (branch.spaces for branch in board.tracks_of("branch"))
    ways = [way if number[way[0].index] < number[way[-1].index] else way[::-1] for way in drawn]
    return sorted(ways, key=lambda way: (number[way[0].index], number[way[-1].index]))


def _read(board: Board, problems: Problems) -> Layout | None:
    cards = tuple(card for _, card in read_cards(board, problems))
    if not _check_tracks(board, problems):
        return None
    (path,) = board.tracks_of("path")
    spaces, finish = spaces_of(board), len(path.spaces) - 1
    places = {space.index: place for place, space in enumerate(spaces)}
    effects = [_effects(space, p in (START, finish), problems) for p, space in enumerate(spaces)]
    for link in board.links_of("jump"):
        if ends := _jump(board, link, places, problems):
            _add_jump(link, *ends, effects, finish, problems)
    drawn_on = next((s for s, each in zip(spaces, effects, strict=True) if each.card), None)
    _check_cards(board, drawn_on, problems)
    if problems.fatal:
        return None
    check_all_reached(board, replace(path, spaces=tuple(spaces)), "space", problems)
    numbered = ([places[space.index] for space in way] for way in _ways(board))
    branches = tuple(Branch(fork, tuple(between), join) for fork, *between, join in numbered)
    layout = Layout(tuple(effects), finish, branches, cards if drawn_on else ())
    options = settle(OPTIONS, board_rules(OPTIONS, board.properties, lambda _: "").options)
    if stuck := dead_end(course_of(layout, options["finish"]), Dice.of(options)):
        problems.error(spaces[stuck.place].place, stuck.reason)
    return layout


def _as_played(board: Board) -> Board:
    """Each branch from its fork."""
    paths = board.tracks_of("path")
    number = {space.index: n for path in paths[:1] for n, space in enumerate(path.spaces)}

    def onward(track: Track) -> Track:
        ends = [
            number[s.index] for s in (*track.spaces[:1], *track.spaces[-1:]) if s.index in number
        ]
        if track.type != "branch" or ends == sorted(ends):
            return track
        return replace(track, spaces=track.spaces[::-1], points=track.points[::-1])

    return replace(board, tracks=tuple(map(onward, board.tracks)))


def _check_tracks(board: Board, problems: Problems) -> bool:
    """Whether the spaces can be numbered."""
    own, branches = Problems(), board.tracks_of("branch")
    missing = 'there is no path. Draw a polyline of type "path" from the start to the finish.'
    second = 'there is a second path. Join the two, or give one the type "branch".'
    path = only_one(board.tracks_of("path"), own, missing=missing, second=second)
    if not all(track.spaces for track in board.tracks):  # which the reader has reported
        path = None
    if path:
        _check_line(board, path, own)
    if path and not own.fatal:
        taken: set[int] = set()
        for branch in branches:
            _check_branch(board, branch, {space.index for space in path.spaces}, taken, own)
        if len(path.spaces) + len(taken) > _MOST_SPACES:
            own.error(path.place, f"the race has over {_MOST_SPACES} spaces. Shorten it.")
        for extra in branches[len(ascii_uppercase) :][:1]:
            own.error(extra.place, f"there are over {len(ascii_uppercase)} branches. Remove some.")
    problems.found += own.found
    return bool(path) and not own.fatal


def _check_line(board: Board, track: Track, problems: Problems) -> None:
    if track.closed:
        problems.error(
            track.place, f"the {track.type} is a loop, with no end. Draw it as a polyline."
        )
    elif len(track.spaces) < 2:
        problems.error(
            track.place, f"the {track.type} is too short. Lead it through two spaces or more."
        )
    else:
        check_no_repeats(board, track, track.spaces, problems)


def _check_branch(
    board: Board, branch: Track, path: set[int], taken: set[int], problems: Problems
) -> None:
    """`taken` gathers the spaces of the branches so far."""
    before = len(problems.found)
    _check_line(board, branch, problems)
    if len(problems.found) > before:
        return
    first, *between, last = branch.spaces
    loose = [space for space in (first, last) if space.index not in path]
    shared = [space for space in between if space.index in path or space.index in taken]
    taken.update(space.index for space in between)
    if loose or shared:
        at = (loose or shared)[0].box.centre
        fault, cure = (
            ("ends off the path", "Lead both its ends to spaces of the path.")
            if loose
            else ("runs into another way", "End it there, or lead it round that space.")
        )
        problems.error(
            branch.place.pinned(at), f"the branch {fault} at {board.describe(at)}. {cure}"
        )


def _effects(space: Space, at_an_end: bool, problems: Problems) -> Effects:
    effects = Effects(
        move=space.number("move"),
        repeat=space.switch("repeat"),
        miss=space.number("miss"),
        again=space.switch("again"),
        card=space.switch("card"),
        safe=space.switch("safe"),
    )
    if at_an_end and (effects.move or effects.repeat or effects.card):
        problems.warn(
            space.place,
            '"move", "repeat" and "card" do nothing on the start and the finish. Clear them.',
        )
        return replace(effects, move=0, repeat=False, card=False)
    if effects.move and effects.repeat:
        problems.error(space.place, 'the space has both "move" and "repeat". Clear one of them.')
    return effects


def _jump(
    board: Board, link: Link, places: dict[int, int], problems: Problems
) -> tuple[int, int] | None:
    named = {"beginning": link.start, "end": link.end}
    if not (ends := ends_of(board, link, named, "a space of the path or of a branch", problems)):
        return None
    for (name, point), space in zip(named.items(), ends, strict=True):
        if space.index not in places:
            problems.error(
                link.place.pinned(point),
                f"the jump's {name} ({board.describe(point)}) is off the path. "
                "Move it onto a space of the path or of a branch.",
            )
            return None
    return places[ends[0].index], places[ends[1].index]


def _add_jump(
    link: Link, start: int, end: int, effects: list[Effects], finish: int, problems: Problems
) -> None:
    here = effects[start]
    if start == end:
        fault = "the jump ends on the space where it begins. Move one end to another space."
    elif start in (START, finish):
        which = "start" if start == START else "finish"
        fault = f"the jump begins on the {which}. Draw it the other way, or from another space."
    elif here.jump is not None:
        fault = "another jump begins on the same space. Move one of them."
    elif here.move or here.repeat:
        name = "move" if here.move else "repeat"
        fault = f'the jump begins on a space that has "{name}". Move the jump, or clear "{name}".'
    else:
        effects[start] = replace(here, jump=end)
        return
    problems.error(link.place, fault)


def _check_cards(board: Board, drawn_on: Space | None, problems: Problems) -> None:
    if drawn_on and not board.properties.get("cards", "").strip():
        problems.error(
            drawn_on.place,
            "the space draws a card, and the map has none. In Map > Map Properties, add a "
            'property "cards" that names a CSV file.',
        )
    elif board.cards and not drawn_on:
        problems.warn(WHOLE_MAP, 'no space draws the cards. Tick "card" on some spaces.')


SURVEY = Survey(_VOCABULARY, _read, ("cards", *(option.name for option in OPTIONS)), _as_played)
