"""A position in either game, and what a pair of eyes sees of it."""

from enum import Enum, auto

from msgspec import Struct

from games.liars_dice.rules.events import Bid, Hand, Inspection, Showdown

NOBODY: frozenset[int] = frozenset()


class Phase(Enum):
    """What the game is waiting for."""

    OPENER = auto()  # the draw for who opens the first round
    DIME = auto()  # `seat` may blind the last round's winner
    ROLL = auto()
    CHANGE = auto()  # `seat` may announce a change of die
    DOUBT = auto()  # `seat` may challenge the latest announcement
    BID = auto()
    OVER = auto()


class Round(Struct, frozen=True, cache_hash=True):
    """A round that is over, as the whole table saw it."""

    bids: tuple[Bid, ...]
    blind: frozenset[int]
    bared: frozenset[int]
    announced: tuple[int, ...]
    verdict: Showdown | Inspection


class Common(Struct, frozen=True):
    """All that the whole table knows. Each tuple of numbers has one for every seat."""

    dice: tuple[int, ...]  # none for a player who is out
    fell: tuple[int, ...]  # the round in which each went out, or 0
    lives: tuple[int, ...] = ()  # empty in a game without them
    pennies: frozenset[int] = NOBODY  # who still has theirs
    dimes: frozenset[int] = NOBODY
    phase: Phase = Phase.OPENER
    round: int = 0
    opener: int = 0
    seat: int = 0
    bids: tuple[Bid, ...] = ()  # of the latest round
    blind: frozenset[int] = NOBODY
    bared: frozenset[int] = NOBODY  # whose cup a penny has lifted
    announced: tuple[int, ...] = ()  # who has claimed a change, in order
    verdict: Showdown | Inspection | None = None  # how the last round ended
    past: tuple[Round, ...] = ()


class State(Common, frozen=True):
    hands: tuple[Hand, ...] = ()  # empty between rounds
    centre: Hand = ()
    rolled: tuple[Hand, ...] = ()  # the hands before any die was changed


class View(Common, frozen=True):
    """Each die that these eyes may not see is HIDDEN."""

    hands: tuple[Hand, ...] = ()
    centre: Hand = ()


def next_survivor(dice: tuple[int, ...], seat: int, step: int = 1) -> int:
    """Clockwise, or the other way with a step of -1."""
    seat = (seat + step) % len(dice)
    while not dice[seat]:
        seat = (seat + step) % len(dice)
    return seat


def has_bid(position: Common, seat: int) -> bool:
    return any(bid.seat == seat for bid in position.bids)


def all_differ(hand: Hand) -> bool:
    return len(set(hand)) == len(hand)


def belies_a_change(hand: Hand) -> bool:
    """Turning one of some dice that all differ makes a pair at most."""
    return len(set(hand)) < len(hand) - 1
