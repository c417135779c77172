"""What can happen in a race, and how the history tells it."""

from collections.abc import Sequence

from msgspec import Struct

from engine.rules.controller import Remark
from engine.wording import counted, listed
from games.race.rules.course import Card, Trail


class Rolled(Struct, frozen=True):
    seat: int
    dice: tuple[int, ...]


class Stuck(Struct, frozen=True):
    """No token could use the roll."""

    seat: int


class Moved(Struct, frozen=True):
    """By the roll itself, or else `carried` that many steps by a space or a card."""

    seat: int
    token: int
    trail: Trail
    called: str  # where it stops, as people say it
    carried: int = 0


class Jumped(Struct, frozen=True):
    seat: int
    token: int
    start: int
    end: int
    called: str
    ladder: bool


class Met(Struct, frozen=True):
    """The mover's rivals were bumped or swapped."""

    seat: int
    rivals: tuple[tuple[int, int], ...]  # the seat and number of each token
    to: int
    swapped: bool


class Delayed(Struct, frozen=True):
    seat: int
    turns: int


class Missed(Struct, frozen=True):
    seat: int


class Drew(Struct, frozen=True):
    seat: int
    number: int  # in the layout, from 0
    card: Card


class Reshuffled(Struct, frozen=True):
    pass


class EarnedRoll(Struct, frozen=True):
    seat: int


class CameHome(Struct, frozen=True):
    seat: int
    token: int
    last: bool  # which wins


class TimeCalled(Struct, frozen=True):
    """The race has gone on too long to be finished."""


Event = (
    Rolled
    | Stuck
    | Moved
    | Jumped
    | Met
    | Delayed
    | Missed
    | Drew
    | Reshuffled
    | EarnedRoll
    | CameHome
    | TimeCalled
)


def steps_in_words(steps: int) -> str:
    return f"{'on' if steps > 0 else 'back'} {abs(steps)}"


def turns_in_words(turns: int) -> str:
    return "a turn" if turns == 1 else counted(turns, "turn")


def card_in_words(card: Card) -> str:
    """`go back 2 and miss a turn`"""
    orders = [
        f"go {steps_in_words(card.move)}" * bool(card.move),
        f"miss {turns_in_words(card.miss)}" * bool(card.miss),
        "roll again" * card.again,
    ]
    return listed(filter(None, orders)) or "nothing happens"


def narrate(event: Event, names: Sequence[str]) -> Remark:
    if isinstance(event, Reshuffled):
        return Remark(None, "The cards are shuffled")
    if isinstance(event, TimeCalled):
        return Remark(None, "Time is called, and the nearest to home wins")
    return Remark(event.seat, f"{names[event.seat]} {_deed(event, names)}")


def _deed(event: Event, names: Sequence[str]) -> str:
    match event:
        case Rolled(dice=dice):
            return f"rolls {sum(dice)}"
        case Moved(called=called, carried=0):
            return f"moves to {called}"
        case Moved(called=called, carried=steps):
            return f"goes {steps_in_words(steps)}, to {called}"
        case Jumped(called=called, ladder=ladder):
            return f"{'climbs' if ladder else 'slides'} to {called}"
        case Met(rivals=rivals, swapped=swapped):
            whom = listed(dict.fromkeys(names[seat] for seat, _ in rivals))
            return f"swaps with {whom}" if swapped else f"bumps {whom}"
        case Delayed(turns=turns):
            return f"will miss {turns_in_words(turns)}"
        case Missed():
            return "misses a turn"
        case Drew(card=card):
            return f"draws a card: {card_in_words(card)}"
        case EarnedRoll():
            return "earns another roll"
        case CameHome(last=last):
            return "wins the race" if last else "has a token home"
    return "cannot move"
