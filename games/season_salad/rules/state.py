"""A position in Season Salad, and what a seat may see of it."""

from enum import Enum, auto

from msgspec import Struct

from engine.rules.controller import clockwise

Hands = tuple[tuple[str, ...], ...]


class Phase(Enum):
    FIRST = auto()
    DEAL = auto()
    SORT = auto()  # the quiz: each seat in turn looks for pairs in what it was dealt
    PICK = auto()
    TAKE = auto()
    CHECK = auto()  # the quiz: the taker looks for a pair
    OVER = auto()


class State(Struct, frozen=True, gc=False):
    hands: Hands  # each in the order in which its cards came
    taught: Hands  # for each seat, the fruit whose season a wrong try has shown it
    bowl: tuple[str, ...] = ()  # the fruit of each pair that is down
    phase: Phase = Phase.FIRST
    first: int = 0
    seat: int = 0
    back: int = 0  # picked, and not yet taken
    turns: int = 0


class View(Struct, frozen=True, gc=False):
    """A State in which other people's cards are HIDDEN, and what they were taught is left out."""

    hands: Hands
    taught: Hands
    bowl: tuple[str, ...]
    phase: Phase
    seat: int
    back: int


def giver(hands: Hands, seat: int) -> int:
    """The nearest player on this seat's right who still has cards."""
    return next(other for other in reversed(clockwise(seat, len(hands))) if hands[other])
