"""What can happen in Line of Sight, and how the history tells it."""

from collections.abc import Sequence

from msgspec import Struct

from engine.rules.controller import Remark
from engine.wording import listed


class Rolled(Struct, frozen=True):
    seat: int
    dice: tuple[int, ...]


class Stuck(Struct, frozen=True):
    seat: int


class Walked(Struct, frozen=True):
    seat: int
    token: int
    start: int
    steps: int


class Crossed(Struct, frozen=True):
    seat: int
    token: int
    to: int


class Sighted(Struct, frozen=True):
    seat: int
    token: int
    enemy: int


class Fired(Struct, frozen=True):
    """The mover threw a die in a fight, and the enemy has yet to throw."""

    seat: int
    die: int


class Fought(Struct, frozen=True):
    seat: int
    token: int
    enemy: int
    dice: tuple[int, ...]  # the mover's, then the enemy's


class BoreOff(Struct, frozen=True):
    seat: int
    token: int


Event = Rolled | Stuck | Walked | Crossed | Sighted | Fired | Fought | BoreOff


def narrate(event: Event, names: Sequence[str]) -> Remark | None:
    seat, rival = event.seat, 1 - event.seat
    match event:
        case Rolled(dice=dice):
            return Remark(seat, f"{names[seat]} rolls {listed([*map(str, dice)])}")
        case Stuck():
            return Remark(seat, f"{names[seat]} needs an even total to enter")
        case Walked(start=0):
            return Remark(seat, f"{names[seat]} enters a sentry")
        case Crossed():
            return Remark(seat, f"{names[seat]} crosses the bridge")
        case Fought(dice=(a, b)) if a == b:
            return Remark(None, f"Both fire a {a}, and fire again")
        case Fought(dice=(a, b)):
            winner, loser = (seat, rival) if a > b else (rival, seat)
            shot = f"{max(a, b)} to {min(a, b)}"
            return Remark(winner, f"{names[winner]} shoots {names[loser]} down, {shot}")
        case BoreOff():
            return Remark(seat, f"{names[seat]} gets a sentry out")
    return None
