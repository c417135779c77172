"""What can happen on the building site, and how the history tells it."""

from collections.abc import Sequence

from msgspec import Struct

from engine.rules.controller import Remark
from engine.wording import listed


class RolledForStart(Struct, frozen=True):
    seat: int
    die: int


class Tied(Struct, frozen=True):
    seats: tuple[int, ...]


class WonStart(Struct, frozen=True):
    seat: int


class Rolled(Struct, frozen=True):
    seat: int
    die: int


class Moved(Struct, frozen=True):
    seat: int
    path: tuple[int, ...]
    by_ladder: bool


class Climbed(Struct, frozen=True):
    seat: int
    top: int


class BarrelsDiced(Struct, frozen=True):
    """The barrels at the tops of ladders rolled one die each."""

    barrels: tuple[int, ...]
    dice: tuple[int, ...]
    descending: int  # how many took their ladder


class BarrelsRolled(Struct, frozen=True):
    to: tuple[int, ...]  # for each barrel


class Thrown(Struct, frozen=True):
    """The ape added a barrel."""


class Hit(Struct, frozen=True):
    place: int
    seats: tuple[int, ...]
    barrels: tuple[int, ...]


class Rescued(Struct, frozen=True):
    seat: int


Event = (
    RolledForStart
    | Tied
    | WonStart
    | Rolled
    | Moved
    | Climbed
    | BarrelsDiced
    | BarrelsRolled
    | Thrown
    | Hit
    | Rescued
)


def narrate(event: Event, names: Sequence[str]) -> Remark | None:
    match event:
        case RolledForStart(seat, die):
            return Remark(seat, f"{names[seat]} rolls {die} for the start")
        case Tied(seats):
            return Remark(None, f"{listed(names[each] for each in seats)} tie, and roll again")
        case WonStart(seat):
            return Remark(seat, f"{names[seat]} goes first")
        case Rolled(seat, die):
            return Remark(seat, f"{names[seat]} rolls {die}")
        case Moved(seat, by_ladder=True):
            return Remark(seat, f"{names[seat]} takes the ladder")
        case Climbed(seat, top):
            return Remark(seat, f"{names[seat]} climbs to {top}")
        case BarrelsDiced(descending=1):
            return Remark(None, "A barrel tips down a ladder")
        case BarrelsDiced(descending=count) if count:
            return Remark(None, f"{count} barrels tip down ladders")
        case Thrown():
            return Remark(None, "The ape throws a new barrel")
        case Hit(seats=(seat,)):
            return Remark(seat, f"A barrel knocks {names[seat]} down")
        case Hit(seats=seats):
            return Remark(None, f"A barrel knocks {listed(names[each] for each in seats)} down")
        case Rescued(seat):
            return Remark(seat, f"{names[seat]} reaches the princess")
    return None
