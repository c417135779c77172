"""What can happen in Season Salad, and how the history tells it."""

from collections.abc import Sequence

from msgspec import Struct

from engine.rules.controller import Remark
from games.season_salad.rules.cards import ICE_CREAM, SEASON_OF, SEASONS, fact


class Began(Struct, frozen=True):
    seat: int


class Dealt(Struct, frozen=True):
    seat: int  # who got the first card
    hands: tuple[tuple[str, ...], ...]


class Took(Struct, frozen=True):
    seat: int
    giver: int
    back: int  # the place in the fan that was picked, from 0
    card: str


class Paired(Struct, frozen=True):
    seat: int
    fruit: str
    overlooked: bool = False


class Mistook(Struct, frozen=True):
    """A wrong try in the quiz. Only its maker sees the two cards."""

    seat: int
    season: str
    fruit: str


class Checked(Struct, frozen=True):
    """The seat has looked at its hand, and in the quiz has said that it holds no more pairs."""

    seat: int


class Escaped(Struct, frozen=True):
    seat: int


class Lost(Struct, frozen=True):
    seat: int


Event = Began | Dealt | Took | Paired | Mistook | Checked | Escaped | Lost


def gathers(event: Event) -> bool:
    """Whether everybody watches this, so that no hand may stay on the screen."""
    return isinstance(event, Lost)


def narrate(event: Event, names: Sequence[str]) -> Remark | None:
    seat, name = event.seat, names[event.seat]
    match event:
        case Began():
            return Remark(seat, f"{name} goes first")
        case Took(giver=giver, card=card):
            return Remark(seat, f"{name} takes {_named(card)} from {names[giver]}")
        case Paired(fruit=fruit, overlooked=True):
            return Remark(seat, f"{name} overlooked a pair: {fruit} and {SEASON_OF[fruit]}")
        case Paired(fruit=fruit):
            return Remark(seat, f"{name} pairs {fruit} with {SEASON_OF[fruit]}")
        case Mistook(fruit=""):
            return Remark(seat, f"{name} tries a wrong pair")
        case Mistook(season=season, fruit=fruit):
            return Remark(seat, f"{name} tries {season}. {fact(fruit)}")
        case Escaped():
            return Remark(seat, f"{name} has no cards, and is safe")
        case Lost():
            return Remark(seat, f"{name} is left with the Ice Cream")
    return None


def _named(card: str) -> str:
    if card == ICE_CREAM:
        return "the Ice Cream"
    if card in SEASONS:
        return card
    return f"the {card}" if card else "a card"
