"""A position in Season Salad, and what a seat may see of it."""

from enum import Enum, auto

from msgspec import Struct

from engine.rules.controller import clockwise

Hands = tuple[tuple[str, ...], ...]


class Phase(Enum):
    FIRST = auto()
    DEAL = auto()
    SORT = auto()  # with the quiz or `look`: each seat in turn looks at what it was dealt
    PICK = auto()
    TAKE = auto()
    CHECK = auto()  # likewise, the taker looks at the new card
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
    scores: tuple[int, ...] = ()  # only when score is kept
    safe: tuple[int, ...] = ()  # likewise: the seats with no cards, in the order that they went out


class View(Struct, frozen=True, gc=False):
    """A State in which other people's cards are HIDDEN, and what they were taught is left out."""

    hands: Hands
    taught: Hands
    bowl: tuple[str, ...]
    phase: Phase
    seat: int
    back: int


class ScoredView(View, frozen=True, gc=False):
    """The view of a game that keeps score."""

    scores: tuple[int, ...]
    safe: tuple[int, ...]


def giver(hands: Hands, seat: int) -> int:
    """The nearest player on this seat's right who still has cards."""
    return next(other for other in reversed(clockwise(seat, len(hands))) if hands[other])
