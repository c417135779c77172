"""A position in a race."""

from enum import Enum

from msgspec import Struct

from engine.rules.piles import Pile


class Phase(Enum):
    ROLL = "roll"
    MISS = "miss"
    MOVE = "move"  # the roll can be used in several ways
    FORK = "fork"  # a token is being carried past a fork
    DRAW = "draw"
    OVER = "over"


class Journey(Struct, frozen=True):
    """What one token has done with this roll so far."""

    token: int
    origin: int  # where it stood before the roll
    stops: tuple[int, ...] = ()
    steps: int = 0  # by which it waits to be carried
    drew: bool = False


class State(Struct, frozen=True):
    tokens: tuple[tuple[int, ...], ...]  # the places of each seat's
    misses: tuple[int, ...]  # the turns that each seat has yet to miss
    pile: Pile = ()  # each card by its number in the layout, from 1
    card: int | None = None  # the last that was drawn, from 0
    seat: int = 0
    phase: Phase = Phase.ROLL
    dice: tuple[int, ...] = ()
    again: bool = False  # this roll has earned another
    journey: Journey | None = None
    turn: int = 1
    goes: int = 0  # rolls and missed turns so far

    @property
    def roll(self) -> int:
        return sum(self.dice)
