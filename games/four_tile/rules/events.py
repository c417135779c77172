"""What can happen in 4 Tile, and how the history tells it."""

from collections.abc import Sequence

from msgspec import Struct

from engine.rules.controller import Remark
from games.four_tile.rules.layout import Cross
from games.four_tile.rules.tokens import COLOURS, Deal, Tokens, in_words


class TargetSet(Struct, frozen=True):
    target: Tokens


class Started(Struct, frozen=True):
    seat: int
    step: int


class Drafted(Struct, frozen=True):
    """The deal being put together has changed."""

    seat: int
    deal: Deal


class Offered(Struct, frozen=True):
    seat: int
    rival: int
    deal: Deal


class Answered(Struct, frozen=True):
    seat: int  # who made the offer
    rival: int
    deal: Deal
    accepted: bool


class Demanded(Struct, frozen=True):
    """The rival would take the offer with one more token in it."""

    seat: int  # who made the offer
    rival: int
    colour: int


class DemandAnswered(Answered, frozen=True):
    """Here it is the seat that made the offer who has the last word."""


class Walked(Struct, frozen=True):
    seat: int
    start: int
    die: int


class Collected(Struct, frozen=True):
    seat: int
    colour: int


class Struck(Struct, frozen=True):
    """An X space takes effect."""

    seat: int
    cross: Cross


class Aimed(Struct, frozen=True):
    seat: int
    victim: int


class Broke(Struct, frozen=True):
    seat: int
    tokens: Tokens


class Took(Struct, frozen=True):
    seat: int
    victim: int
    colour: int


Event = (
    TargetSet
    | Started
    | Drafted
    | Offered
    | Answered
    | Demanded
    | DemandAnswered
    | Walked
    | Collected
    | Struck
    | Aimed
    | Broke
    | Took
)

_DEEDS = {
    Cross.FUMBLE: "fumbles",
    Cross.SLING: "picks up the sling",
    Cross.QUAKE: "sets off a quake",
    Cross.MAGPIE: "sends out the magpie",
}


def narrate(event: Event, names: Sequence[str]) -> Remark | None:
    match event:
        case TargetSet(target):
            return Remark(None, f"It takes {in_words(target)} to win")
        case Started(seat):
            return Remark(seat, f"{names[seat]} chooses a corner")
        case Offered(seat, rival, deal):
            terms = f"{in_words(deal.give)} for {in_words(deal.want)}"
            return Remark(seat, f"{names[seat]} offers {names[rival]} {terms}")
        case Demanded(rival=rival, colour=colour):
            return Remark(rival, f"{names[rival]} haggles for one more {COLOURS[colour]}")
        case DemandAnswered(seat, accepted=accepted):
            return Remark(seat, f"{names[seat]} {'pays up' if accepted else 'calls the deal off'}")
        case Answered(rival=rival, accepted=accepted):
            return Remark(rival, f"{names[rival]} {'accepts' if accepted else 'refuses'}")
        case Walked(seat, die=die):
            return Remark(seat, f"{names[seat]} rolls {die}")
        case Collected(seat, colour):
            return Remark(seat, f"{names[seat]} collects a {COLOURS[colour]}")
        case Struck(seat, cross):
            return Remark(seat, f"{names[seat]} {_DEEDS[cross]}")
        case Aimed(seat, victim):
            return Remark(seat, f"{names[seat]} aims at {names[victim]}")
        case Broke(seat, tokens):
            lost = "one of every colour" if all(tokens) else in_words(tokens)
            return Remark(seat, f"{names[seat]} loses {lost}")
        case Took(seat, victim, colour):
            return Remark(seat, f"{names[seat]} takes a {COLOURS[colour]} from {names[victim]}")
    return None
