"""What can happen in Rail Routes, and how the history tells it. None stands for a secret."""

from collections.abc import Sequence

from msgspec import Struct

from engine.rules.controller import Remark
from engine.wording import counted
from games.rail_routes.rules.cards import Cards, tally


class Drew(Struct, frozen=True):
    """Cards from the deck: the first hand, or one in a turn."""

    seat: int
    cards: tuple[str | None, ...]


class Took(Struct, frozen=True):
    seat: int
    place: int
    card: str


class TurnedUp(Struct, frozen=True):
    cards: tuple[tuple[int, str], ...]  # (place in the row, card)


class Swept(Struct, frozen=True):
    """The row had three wilds, and is discarded."""


class Shuffled(Struct, frozen=True):
    cards: int


class Offered(Struct, frozen=True):
    seat: int
    tickets: tuple[int | None, ...]


class Kept(Struct, frozen=True):
    seat: int
    tickets: tuple[int | None, ...]
    offered: int


class Claimed(Struct, frozen=True):
    seat: int
    route: int
    journey: str
    payment: Cards
    points: int


class Completed(Struct, frozen=True):
    """Only the ticket's holder learns of this."""

    seat: int
    ticket: int
    journey: str


class Passed(Struct, frozen=True):
    seat: int


class LastRound(Struct, frozen=True):
    seat: int
    cars: int | None  # None when it is the routes that have run out


class TicketScored(Struct, frozen=True):
    seat: int
    ticket: int
    journey: str
    points: int


class PathScored(Struct, frozen=True):
    seat: int
    path: tuple[int, ...]
    length: int
    points: int


Event = (
    Drew
    | Took
    | TurnedUp
    | Swept
    | Shuffled
    | Offered
    | Kept
    | Claimed
    | Completed
    | Passed
    | LastRound
    | TicketScored
    | PathScored
)


def gathers(event: Event) -> bool:
    """Whether everybody watches this, so that no hand may stay on the screen."""
    return isinstance(event, TicketScored | PathScored)


def narrate(event: Event, names: Sequence[str]) -> Remark | None:
    match event:
        case Swept():
            return Remark(None, "Three wilds are showing, so the row is replaced")
        case Shuffled():
            return Remark(None, "The discards are shuffled into a new deck")
        case TurnedUp() | Offered():
            return None
    deed = _deed(event)
    return Remark(event.seat, f"{names[event.seat]} {deed}") if deed else None


def _deed(event: Event) -> str:
    match event:
        case Drew(cards=(card,)):
            return f"draws {card or 'a card'} from the deck"
        case Took(card=card):
            return f"takes {card} from the row"
        case Kept(tickets=tickets, offered=offered):
            return f"keeps {len(tickets)} of {counted(offered, 'ticket')}"
        case Claimed(journey=journey, payment=payment, points=points):
            return f"claims {journey} with {tally(payment)}: +{points}"
        case Completed(journey=journey):
            return f"completes the ticket {journey}"
        case Passed():
            return "can do nothing, and passes"
        case LastRound(cars=None):
            return "takes the last free route: one more turn each"
        case LastRound(cars=int(cars)):
            return f"has {counted(cars, 'car')} left: one more turn each"
        case TicketScored(journey=journey, points=points):
            return f"joined {journey}: +{points}" if points > 0 else f"missed {journey}: −{-points}"
        case PathScored(length=length, points=points) if points:
            return f"has the longest path, of {counted(length, 'car')}: +{points}"
    return ""
