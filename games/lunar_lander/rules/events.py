"""What can happen in Lunar Lander, and how the history tells it."""

from collections.abc import Sequence

from msgspec import Struct

from engine.rules.controller import Remark
from games.lunar_lander.rules.cards import Parts, Ship, in_words, name_of, scrap_of


class Drew(Struct, frozen=True):
    seat: int
    count: int  # 0 from an empty pile
    parts: Parts  # empty for other eyes


class Chose(Struct, frozen=True):
    """A first part, or none, has been chosen in secret."""

    seat: int


class Opened(Struct, frozen=True):
    parts: tuple[str, ...]  # each seat's first part, or ""


class Began(Struct, frozen=True):
    seat: int


class Showed(Struct, frozen=True):
    seat: int
    part: str


class Declined(Struct, frozen=True):
    seat: int


class Picked(Struct, frozen=True):
    """A part goes into a bid in the making, or comes out again. Nobody else sees it."""

    seat: int
    part: str
    added: bool


class Bid(Struct, frozen=True):
    seat: int
    parts: Parts


class Answered(Struct, frozen=True):
    seat: int
    bidder: int
    part: str
    bid: Parts
    accepted: bool


class Fitted(Struct, frozen=True):
    seat: int
    part: str
    replaced: str


class Boosted(Struct, frozen=True):
    seat: int
    part: str


class Tested(Struct, frozen=True):
    """The roll for a new booster. If it does not hold, the ship blows up."""

    seat: int
    roll: int
    held: bool
    fuel: int
    points: int


class Passed(Struct, frozen=True):
    seat: int


class Launched(Struct, frozen=True):
    seat: int
    multiplier: int
    cost: int


class Scrapped(Struct, frozen=True):
    seat: int
    part: str


class Flew(Struct, frozen=True):
    seat: int
    ship: Ship
    multiplier: int
    fuel: int
    cost: int
    landed: bool
    points: int


class Reshuffled(Struct, frozen=True):
    pass


class Stalled(Struct, frozen=True):
    pass


Event = (
    Drew
    | Chose
    | Opened
    | Began
    | Showed
    | Declined
    | Picked
    | Bid
    | Answered
    | Fitted
    | Boosted
    | Tested
    | Passed
    | Launched
    | Scrapped
    | Flew
    | Reshuffled
    | Stalled
)


def gathers(event: Event) -> bool:
    """Whether everybody watches this, so that no hand may stay on the screen."""
    return isinstance(event, Opened | Tested | Flew)


def narrate(event: Event, names: Sequence[str]) -> Remark | None:
    match event:
        case Opened(parts):
            firsts = (
                f"{name} with {name_of(part) if part else 'nothing'}"
                for name, part in zip(names, parts, strict=True)
            )
            return Remark(None, f"The ships start: {', '.join(firsts)}")
        case Reshuffled():
            return Remark(None, "The landing cards are reshuffled")
        case Stalled():
            return Remark(None, "The pile is empty and nobody builds, so the highest score wins")
    deed = _deed(event)
    return Remark(event.seat, f"{names[event.seat]} {deed}") if deed else None


def _deed(event: Event) -> str:
    match event:
        case Drew(count=0):
            return "finds the pile empty"
        case Drew(count=1, parts=parts):
            return f"draws {in_words(parts) if parts else 'a part'}"
        case Drew(count=count):
            return f"is dealt {count} parts"
        case Began():
            return "begins"
        case Showed(part=part):
            return f"puts {name_of(part)} up for trade"
        case Declined():
            return "makes no offer"
        case Bid(parts=parts):
            return f"offers {in_words(parts)}"
        case Answered(accepted=accepted):
            return "accepts" if accepted else "refuses"
        case Fitted(part=part, replaced=""):
            return f"fits {name_of(part)}"
        case Fitted(part=part, replaced=replaced):
            return f"swaps {name_of(replaced)} for {name_of(part)}"
        case Boosted(part=part):
            return f"straps on {name_of(part)} as a booster"
        case Tested(roll=roll, held=True, fuel=fuel):
            return f"rolls {roll}: the booster holds, for {fuel} fuel"
        case Tested(roll=roll, points=points):
            return f"rolls {roll}: the ship blows up, and scores {points}"
        case Passed():
            return "passes"
        case Launched(multiplier=multiplier, cost=cost):
            return f"launches for a ×{multiplier}, which costs {cost} fuel"
        case Scrapped(part=part):
            return f"scraps {name_of(part)} for {scrap_of(part)} fuel"
        case Flew(landed=landed, fuel=fuel, points=points):
            return f"{'lands' if landed else 'crashes'} on {fuel} fuel and scores {points}"
    return ""
