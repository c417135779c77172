"""What can happen in Paperboy, and how the history tells it."""

from collections.abc import Sequence

from msgspec import Struct

from engine.rules.controller import Remark
from games.paperboy.rules.cards import SET_NAMES, TRUMP, title


class Drew(Struct, frozen=True):
    seat: int
    cards: tuple[str, ...]  # they join the end of the hand


class Laid(Struct, frozen=True):
    """The dealer filled the centre."""

    round: int
    cards: tuple[str, ...]


class Went(Struct, frozen=True):
    """The dealer said go."""


class Swapped(Struct, frozen=True):
    seat: int
    spot: int
    place: int
    taken: str
    given: str


class Passed(Struct, frozen=True):
    """A seat let its go pass in an untimed round."""

    seat: int


class Trashed(Struct, frozen=True):
    """The swapping is over, and the centre went to the trash."""

    cards: tuple[str, ...]


class Declined(Struct, frozen=True):
    """A seat made no claim, or played no trump. Nobody learns whether it could have."""

    seat: int


class Claimed(Struct, frozen=True):
    seat: int
    set: int
    cards: tuple[str, ...]


class Scored(Struct, frozen=True):
    seat: int
    set: int


class Trumped(Struct, frozen=True):
    seat: int
    place: int
    claimer: int


Event = Drew | Laid | Went | Swapped | Passed | Trashed | Declined | Claimed | Scored | Trumped


def gathers(event: Event) -> bool:
    """Whether everybody watches this, so that no hand may stay on the screen."""
    return isinstance(event, Declined | Claimed | Trumped | Laid)


def narrate(event: Event, names: Sequence[str]) -> Remark | None:
    match event:
        case Drew(seat, cards):
            count = "a card" if len(cards) == 1 else f"{len(cards)} cards"
            return Remark(seat, f"{names[seat]} draws {count}")
        case Laid(number):  # its cards go unnamed, since a pause must hide them
            return Remark(None, f"Round {number} is dealt")
        case Swapped(seat, taken=taken, given=given):
            return Remark(seat, f"{names[seat]} takes {_a(taken)} for {_a(given)}")
        case Passed(seat):
            return Remark(seat, f"{names[seat]} passes")
        case Trashed(cards) if TRUMP in cards:
            return Remark(None, "A trump goes to the trash")
        case Claimed(seat, number):
            return Remark(seat, f"{names[seat]} shows the {SET_NAMES[number]} set")
        case Scored(seat):
            return Remark(seat, f"{names[seat]} scores it")
        case Trumped(seat, claimer=claimer):
            return Remark(seat, f"{names[seat]} trumps {names[claimer]}’s set")
    return None


def _a(card: str) -> str:
    name = title(card)
    return f"an {name}" if name[0] in "aeiou" else f"a {name}"
