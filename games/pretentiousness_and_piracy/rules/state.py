"""A position in Pretentiousness and Piracy, and the small changes that the rules make to one."""

from __future__ import annotations

from enum import Enum, auto

from msgspec import Struct
from msgspec.structs import replace

from engine.rules.controller import put
from games.pretentiousness_and_piracy.rules.events import Cause


class Phase(Enum):
    CHOOSE = auto()  # a suitor
    ROLL = auto()
    STEER = auto()  # by one die, or by the total
    WAIT = auto()  # the turn that a guest of the Bennets misses
    SELL = auto()
    BUY = auto()
    CALL = auto()  # at the Bennets' door: stay or leave
    PIRATE = auto()
    HELM = auto()  # the underdog steers the pirate
    DICING = auto()  # for whose gem the pirate destroys
    OVER = auto()


class Suitor(Struct, frozen=True, gc=False):
    home: int
    at: int
    cash: int
    hearts: int = 0
    charmed: bool = False  # his next affection counts double
    staying: bool = False
    out: bool = False


class State(Struct, frozen=True, gc=False):
    suitors: tuple[Suitor, ...]  # by seat, as far as they have been chosen
    gems: tuple[tuple[int, ...], ...]  # for each step, the owner of each gem
    pirate: int
    phase: Phase = Phase.CHOOSE
    seat: int = 0
    round: int = 1
    turns: int = 0
    dice: tuple[int, ...] = ()  # the last thrown for a move
    dicing: tuple[int, ...] = ()  # the owners who must roll against each other
    cause: Cause | None = None

    @property
    def mover(self) -> Suitor:
        return self.suitors[self.seat]

    @property
    def in_play(self) -> list[int]:
        return [seat for seat, suitor in enumerate(self.suitors) if not suitor.out]

    @property
    def reckoned(self) -> bool:
        """Whether the game has ended with wealth turned into hearts."""
        return self.cause in (Cause.FULL, Cause.WEDDING)

    def gems_at_home(self, seat: int) -> int:
        return self.gems[self.suitors[seat].home].count(seat)

    def holdings(self, seat: int) -> list[int]:
        """The step of each of this seat's gems."""
        return [step for step, owners in enumerate(self.gems) for who in owners if who == seat]

    def with_suitor(self, seat: int, **changes: int) -> State:
        suitor = replace(self.suitors[seat], **changes)
        return replace(self, suitors=put(self.suitors, seat, suitor))

    def with_cash(self, seat: int, more: int) -> State:
        return self.with_suitor(seat, cash=self.suitors[seat].cash + more)

    def with_gem(self, seat: int, step: int) -> State:
        return replace(self, gems=put(self.gems, step, (*self.gems[step], seat)))

    def without_gem(self, seat: int, step: int) -> State:
        owners = list(self.gems[step])
        owners.remove(seat)
        return replace(self, gems=put(self.gems, step, tuple(owners)))
