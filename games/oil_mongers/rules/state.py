"""A position in the Oil Mongers. Everything in it lies open."""

from enum import Enum

from msgspec import Struct

from games.oil_mongers.rules.field import Area, Network
from games.oil_mongers.rules.pipes import Shape


class Phase(Enum):
    SINK = "sink"
    DRAW = "draw"
    FLIP = "flip"
    LAY = "lay"
    OVER = "over"


class Monger(Struct, frozen=True, gc=False):
    network: Network = Network()
    stock: tuple[int, ...] = ()  # still to be drawn, by shape
    hand: tuple[Shape, ...] = ()
    discarded: int = 0
    wells: Area = 0
    outlay: int = 0  # the pipes that it had laid on reaching its total of wells
    latest: Area = 0  # the pipes of its latest turn
    retired: bool = False

    @property
    def pipes_left(self) -> int:
        return sum(self.stock) + len(self.hand)

    @property
    def rank(self) -> tuple[int, int]:
        """Most wells, and then fewest pipes laid on reaching that total."""
        return self.wells.bit_count(), -self.outlay


class State(Struct, frozen=True, gc=False):
    mongers: tuple[Monger, ...]
    empty: Area
    sites: Area  # where a well may still be sunk
    wells: Area = 0
    phase: Phase = Phase.SINK
    seat: int = 0
    turns: int = 0
    placements: int = 0  # left in this turn
    heads: bool | None = None  # the coin, while it decides the next pipe
    just_drew: bool = False

    @property
    def mover(self) -> Monger:
        return self.mongers[self.seat]


class Countdown(State, frozen=True, gc=False):
    """A position after the first retirement, in a game that then has only so many rounds."""

    rounds: int = 0  # after this one
