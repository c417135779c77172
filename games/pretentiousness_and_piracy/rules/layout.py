"""What Pretentiousness and Piracy reads from its map: the loop, its prices, and the pirate."""

from enum import Enum

from msgspec import Struct

from engine.boards.board import Board, Space, Track
from engine.boards.loading import Survey
from engine.boards.problems import Problems
from engine.boards.tracks import check_all_reached, check_no_repeats, only_one, runs_clockwise
from engine.boards.vocabulary import Kind, Property, Word

SUITORS = ("darcy", "bingley", "collins", "wickham")
_FEWEST_SPACES = 4


class Site(Enum):
    """A kind of space, by its Tiled type."""

    HOME = "home"
    LOT = "lot"
    BENNETS = "bennets"
    CATHERINE = "catherine"
    MONEY = "money"
    HEART = "heart"


class Plot(Struct, frozen=True):
    """One space of the loop. Only homes and lots have room for gems."""

    site: Site
    room: int = 0
    price: int = 0
    value: int = 0
    rent: int = 0
    pays: int = 0  # a home's salary or the money space's bonus for each gem, or Catherine's gift
    prime: bool = False
    suitor: str = ""


class Layout(Struct, frozen=True):
    """A space is named by its step: its place in `plots`."""

    plots: tuple[Plot, ...]
    pirate: int  # his first step
    loot: int
    purse: int
    heart_price: int


def _dollars(name: str, default: int, help: str, least: int = 0) -> Property:
    return Property(name, default, help, least=least, most=10_000)


_ESTATE = (
    _dollars("price", 250, "What a gem costs here.", least=1),
    _dollars("value", 125, "What the bank pays for a gem here, and its worth at the end."),
    _dollars("rent", 25, "What a visitor pays for each of a rival's gems."),
    Property("room", 4, "How many gems it takes.", least=1, most=6),
)
_HOME = (
    Property("suitor", SUITORS[0], "Who lives here.", choices=SUITORS),
    _dollars("salary", 50, "Paid to its suitor in passing, for each of his gems here."),
)
_PRIME = (
    _dollars("prime-price", 1000, "The price instead, if it is next to the Bennets.", least=1),
    _dollars("prime-value", 500, "The value instead, if it is next to the Bennets."),
)
_VOCABULARY = (
    Word("home", Kind.SPACE, "Where a suitor starts. Unused, it is a lot.", _HOME + _ESTATE),
    Word("lot", Kind.SPACE, "Land to build on. Next to the Bennets it is prime.", _ESTATE + _PRIME),
    Word("bennets", Kind.SPACE, "Where affection is earned."),
    Word("catherine", Kind.SPACE, "Lady Catherine.", (_dollars("gift", 500, "What she gives."),)),
    Word(
        "money",
        Kind.SPACE,
        "The ×2 money space.",
        (_dollars("bonus", 100, "Paid for each of the visitor's gems at home."),),
    ),
    Word("heart", Kind.SPACE, "The ×2 heart space: the next affection counts double."),
    Word(
        "loop",
        Kind.TRACK,
        "The road through the spaces. Play follows the order of its points.",
        (
            _dollars("purse", 500, "Each suitor's cash at the start."),
            _dollars("heart-price", 500, "The cash that becomes one point at the end.", least=1),
        ),
    ),
    Word(
        "pirate",
        Kind.MARKER,
        "The space where the pirate starts.",
        (_dollars("loot", 500, "What he takes from a suitor."),),
        on_space=True,
    ),
    Word("ledger", Kind.ZONE, "Open ground for the purses, the dice and the countdowns."),
)


def spaces_of_loop(board: Board) -> tuple[Space, ...]:
    """The space of each step, on a board that has passed the survey."""
    return board.tracks_of("loop")[0].spaces


def _read(board: Board, problems: Problems) -> Layout | None:
    loop = _loop(board, problems)
    if loop is None:
        return None
    _check_company(board, loop, problems)
    for ledger in board.zones_of("ledger"):
        if ledger.spaces:
            where = board.describe(hidden := ledger.spaces[0].box.centre)
            problems.error(
                ledger.place.pinned(hidden), f"the ledger hides {where}. Move it to open ground."
            )
    plots = tuple(_plot(loop.spaces, step, problems) for step in range(len(loop.spaces)))
    pirate = _pirate(board, loop, problems)
    if pirate is None or problems.fatal:
        return None
    return Layout(plots, *pirate, loop.number("purse"), loop.number("heart-price"))


def _loop(board: Board, problems: Problems) -> Track | None:
    missing = 'there is no road. Draw a polygon of type "loop" round the board.'
    second = "there is a second loop. Remove one."
    if not (loop := only_one(board.tracks_of("loop"), problems, missing=missing, second=second)):
        return None
    check_no_repeats(board, loop, loop.spaces, problems)
    if len(loop.spaces) < _FEWEST_SPACES and not problems.blames(loop):
        problems.error(
            loop.place, f"the loop is too short. Lead it through {_FEWEST_SPACES} spaces or more."
        )
    if problems.blames(loop):
        return None
    check_all_reached(board, loop, "space", problems)
    if not runs_clockwise(loop.spaces):
        problems.warn(
            loop.place,
            "the loop was drawn anticlockwise, so play runs backwards from what the rules say. "
            "Draw it again, clockwise.",
        )
    return loop


def _check_company(board: Board, loop: Track, problems: Problems) -> None:
    """Two suitors need a home each, and somebody to call on."""
    housed: set[str] = set()
    for home in board.spaces_of("home"):
        if home in loop.spaces:
            if (suitor := home.text("suitor")) in housed:
                problems.error(home.place, f'{suitor} has a second home. Change its "suitor".')
            housed.add(suitor)
    if len(housed) < 2:
        problems.error(loop.place, 'two suitors need a home each. Put another "home" on the loop.')
    if not any(space.type == "bennets" for space in loop.spaces):
        problems.error(loop.place, 'there is nobody to court. Put a "bennets" space on the loop.')


def _plot(spaces: tuple[Space, ...], step: int, problems: Problems) -> Plot:
    space = spaces[step]
    match site := Site(space.type):
        case Site.CATHERINE:
            return Plot(site, pays=space.number("gift"))
        case Site.MONEY:
            return Plot(site, pays=space.number("bonus"))
        case Site.BENNETS | Site.HEART:
            return Plot(site)
    neighbours = spaces[step - 1].type, spaces[(step + 1) % len(spaces)].type
    prime = site is Site.LOT and "bennets" in neighbours
    prefix = "prime-" if prime else ""
    if site is Site.LOT:
        _check_unused_sums(space, prime, problems)
    price, value = space.number(f"{prefix}price"), space.number(f"{prefix}value")
    if value > price:
        problems.warn(
            space.place, f'a gem here sells for more than it costs. Lower its "{prefix}value".'
        )
    terms = space.number("room"), price, value, space.number("rent")
    if site is Site.HOME:
        return Plot(site, *terms, pays=space.number("salary"), suitor=space.text("suitor"))
    return Plot(site, *terms, prime=prime)


def _check_unused_sums(lot: Space, prime: bool, problems: Problems) -> None:
    """A lot has two prices and two values, and the designer may have changed only the idle ones."""
    changed = {p.name for p in (*_ESTATE, *_PRIME) if lot.properties[p.name] != p.default}
    pairs = [(f"prime-{name}", name) for name in ("price", "value")]
    for used, idle in pairs if prime else (pair[::-1] for pair in pairs):
        if idle in changed and used not in changed:
            problems.warn(
                lot.place,
                f'the lot is {"" if prime else "not "}next to the Bennets, so its "{idle}" of '
                f'{lot.number(idle)} does not apply, and its "{used}" of {lot.number(used)} does. '
                f'Set "{used}" instead.',
            )
            return


def _pirate(board: Board, loop: Track, problems: Problems) -> tuple[int, int] | None:
    """His first step and his loot."""
    missing = 'the pirate has no start. Put a "pirate" point on a space.'
    second = "there is a second pirate. Remove one."
    marker = only_one(board.markers_of("pirate"), problems, missing=missing, second=second)
    if marker is None:
        return None
    space = board.space_at(marker.at)
    if space is None or space not in loop.spaces:
        where = board.describe(marker.at)
        problems.error(marker.place, f"the pirate ({where}) is off the loop. Move him onto it.")
        return None
    return loop.spaces.index(space), marker.number("loot")


SURVEY = Survey(_VOCABULARY, _read)
