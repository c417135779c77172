"""What can happen in Pretentiousness and Piracy, and how the history tells it."""

from collections.abc import Sequence
from enum import Enum
from functools import partial

from msgspec import Struct

from engine.rules.controller import Remark
from engine.rules.game import Narrate
from engine.rules.options import Terms
from engine.wording import counted, listed
from games.pretentiousness_and_piracy.rules.layout import Site
from games.pretentiousness_and_piracy.rules.names import Names

TITLES = {
    "darcy": "Mr Darcy",
    "bingley": "Mr Bingley",
    "collins": "Mr Collins",
    "wickham": "Mr Wickham",
}


class Source(Enum):
    SALARY = "in salary"
    GIFT = "from Lady Catherine"
    BONUS = "at the bank"
    LOOT = "in loot"


class Cause(Enum):
    """Why the game ended."""

    FULL = "Every home and lot holds a gem"
    WEDDING = "The wedding day has come"
    ALONE = "Only one suitor is left"
    RUIN = "Every suitor is ruined"


class Chose(Struct, frozen=True):
    seat: int
    suitor: str
    home: int


class Rolled(Struct, frozen=True):
    seat: int | None  # None for the pirate
    dice: tuple[int, ...]


class Travelled(Struct, frozen=True):
    seat: int | None
    start: int
    steps: int


class Earned(Struct, frozen=True):
    seat: int
    amount: int
    source: Source
    step: int  # where the money comes from


class Robbed(Struct, frozen=True):
    seat: int
    amount: int


class PaidRent(Struct, frozen=True):
    seat: int
    landlord: int
    amount: int


class Built(Struct, frozen=True):
    seat: int
    step: int
    price: int


class Admired(Struct, frozen=True):
    """For the first gem on a vacant space."""

    seat: int
    hearts: int


class Sold(Struct, frozen=True):
    seat: int
    step: int
    value: int


class Unaffordable(Struct, frozen=True):
    seat: int
    price: int


class Charmed(Struct, frozen=True):
    seat: int


class Dazzled(Struct, frozen=True):
    """Charmed, where the ball does more than double."""

    seat: int
    times: int


class Stayed(Struct, frozen=True):
    seat: int


class Wooed(Struct, frozen=True):
    seat: int
    hearts: int
    missed_turn: bool


class TookHelm(Struct, frozen=True):
    seat: int


class Diced(Struct, frozen=True):
    """The owners roll to see whose gem the pirate destroys."""

    seats: tuple[int, ...]
    dice: tuple[int, ...]


class Burned(Struct, frozen=True):
    seat: int
    step: int


class Spared(Struct, frozen=True):
    step: int


class Ruined(Struct, frozen=True):
    seat: int


class Ended(Struct, frozen=True):
    cause: Cause


class CashedIn(Struct, frozen=True):
    """The first step of the reckoning: gems become cash."""

    seat: int
    gems: int
    amount: int


class Converted(Struct, frozen=True):
    """The second step: cash becomes hearts."""

    seat: int
    hearts: int
    change: int


Event = (
    Chose
    | Rolled
    | Travelled
    | Earned
    | Robbed
    | PaidRent
    | Built
    | Admired
    | Sold
    | Unaffordable
    | Charmed
    | Dazzled
    | Stayed
    | Wooed
    | TookHelm
    | Diced
    | Burned
    | Spared
    | Ruined
    | Ended
    | CashedIn
    | Converted
)


def dollars(amount: int) -> str:
    return f"${amount:,}"


def gathers(event: Event) -> bool:
    """Everybody comes to the wedding."""
    return isinstance(event, Ended)


def narrator(terms: Terms) -> Narrate:
    return partial(narrate, places=Names(terms))


def narrate(event: Event, names: Sequence[str], places: Names | None = None) -> Remark | None:
    match event:
        case Rolled(None, dice):
            return Remark(None, f"The pirate rolls {listed(map(str, dice))}")
        case Travelled(seat, start, steps) if places and (titles := places.titles):
            step = (start + steps) % len(titles)
            who = "The pirate sails" if seat is None else f"{names[seat]} goes"
            return Remark(seat, f"{who} to {places.at(step)}")
        case Diced(seats, dice):
            rolls = ", ".join(f"{names[seat]} {die}" for seat, die in zip(seats, dice, strict=True))
            return Remark(None, f"The owners roll: {rolls}")
        case Spared():
            return Remark(None, "The pirate spares the home")
        case Ended(cause):
            return Remark(None, cause.value)
    if event.seat is None or not (deed := _deed(event, names, places or Names())):
        return None
    return Remark(event.seat, f"{names[event.seat]} {deed}")


def _deed(event: Event, names: Sequence[str], places: Names) -> str:
    match event:
        case Chose(suitor=suitor):
            return f"plays {TITLES[suitor]}"
        case Rolled(dice=dice):
            return f"rolls {listed(map(str, dice))}"
        case Earned(amount=amount, source=Source.GIFT, step=step) if amount:
            return f"takes {dollars(amount)} from {places.of(Site.CATHERINE, step)}"
        case Earned(amount=amount, source=Source.BONUS, step=step) if amount:
            return f"takes {dollars(amount)} at {places.of(Site.MONEY, step)}"
        case Earned(amount=amount, source=source) if amount:
            return f"takes {dollars(amount)} {source.value}"
        case Robbed(amount=0):
            return "has nothing for the pirate to take"
        case Robbed(amount=amount):
            return f"is robbed of {dollars(amount)}"
        case PaidRent(landlord=landlord, amount=amount):
            return f"pays {names[landlord]} {dollars(amount)} rent"
        case Built(price=price):
            return f"buys a gem for {dollars(price)}"
        case Admired(hearts=hearts):
            return f"wins {counted(hearts, 'heart')} for a new estate"
        case TookHelm():
            return "is last, and steers the pirate"
        case Sold(value=value):
            return f"sells a gem for {dollars(value)}"
        case Charmed():
            return "will earn double affection"
        case Dazzled(times=times):
            return f"will earn {times} times the affection"
        case Stayed():
            return f"stays {places.staying()}"
        case Wooed(hearts=hearts, missed_turn=missed):
            return f"{'misses a turn and ' * missed}wins {counted(hearts, 'heart')}"
        case Burned():
            return "loses a gem to the pirate"
        case Ruined():
            return "is ruined, and out"
        case CashedIn(gems=gems, amount=amount) if gems:
            return f"sells {counted(gems, 'gem')} for {dollars(amount)}"
        case Converted(hearts=hearts, change=change):
            return f"turns cash into {counted(hearts, 'heart')}, with {dollars(change)} left"
    return ""
