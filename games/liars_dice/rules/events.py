"""What can happen in both Liar's Dice games, and how the history tells it."""

from collections.abc import Sequence

from msgspec import Struct

from engine.rules.controller import Remark
from engine.wording import listed
from games.liars_dice.rules import moves

HIDDEN = 0
"""The face of a die that cannot be seen."""

Hand = tuple[int, ...]


class Opens(Struct, frozen=True):
    seat: int


class Rolled(Struct, frozen=True):
    round: int
    opener: int
    hands: tuple[Hand, ...]
    centre: Hand
    blind: frozenset[int]


class Bid(Struct, frozen=True):
    seat: int
    quantity: int
    face: int


class Showdown(Struct, frozen=True):
    """A call has lifted every cup, and `count` dice match the bid."""

    caller: int
    call: str
    bid: Bid
    hands: tuple[Hand, ...]
    centre: Hand
    count: int
    winner: int


class Lost(Struct, frozen=True):
    seat: int
    dice: int
    lives: int


class Gave(Struct, frozen=True):
    seat: int
    to: int


class Out(Struct, frozen=True):
    seat: int


class Blinded(Struct, frozen=True):
    """`seat` may not look next round: for a rival's dime, or else for calling Liar! rightly."""

    seat: int
    dime: int | None


class Bared(Struct, frozen=True):
    """A penny has been spent on `seat`."""

    seat: int
    penny: int
    hand: Hand
    blind: bool


class Kept(Struct, frozen=True):
    seat: int


class Announced(Struct, frozen=True):
    """A change of die. Both faces are HIDDEN if it was a pretence, and to everybody else."""

    seat: int
    old: int = HIDDEN
    new: int = HIDDEN


class Allowed(Struct, frozen=True):
    seat: int


class Inspection(Struct, frozen=True):
    """A change was challenged, and `seat` shows this hand as it was rolled."""

    caller: int
    seat: int
    hand: Hand
    winner: int


Event = (
    Opens
    | Rolled
    | Bid
    | Showdown
    | Lost
    | Gave
    | Out
    | Blinded
    | Bared
    | Kept
    | Announced
    | Allowed
    | Inspection
)

CRIES = {
    moves.LIAR: "Liar!",
    moves.SPOT_ON: "Spot on!",
    moves.CHALLENGE: "Challenge!",
    moves.FAKER: "Faker!",
}


def gathers(event: Event) -> bool:
    """Whether everybody watches this, so that no hand may stay on the screen."""
    return isinstance(event, Showdown | Inspection)


def narrate(event: Event, names: Sequence[str]) -> Remark | None:
    match event:
        case Rolled(number, opener):
            return Remark(None, f"Round {number}: {names[opener]} opens")
        case Bid(seat, quantity, face):
            return Remark(seat, f"{names[seat]} bids {moves.so_many(quantity, face)}")
        case Showdown(caller, call, bid, count=count):
            found = moves.so_many(count, bid.face)
            cry = f"{names[caller]}: “{CRIES[call]}”"
            return Remark(caller, f"{cry} Found {found} in {_cups(event, names)}")
        case Lost(seat, dice, lives):
            price = "a die" if dice else "a life" if lives == 1 else moves.lives(lives)
            return Remark(seat, f"{names[seat]} loses {price}")
        case Gave(seat, to):
            return Remark(seat, f"{names[seat]} gives {names[to]} a die")
        case Out(seat):
            return Remark(seat, f"{names[seat]} is out")
        case Blinded(seat, None):
            return Remark(seat, f"{names[seat]} must play the next round blind")
        case Blinded(seat, int(dime)):
            return Remark(dime, f"{names[dime]} spends a dime: {names[seat]} plays blind")
        case Bared(seat, penny):
            return Remark(penny, f"{names[penny]} spends a penny: {names[seat]}’s cup is lifted")
        case Announced(seat):
            return Remark(seat, f"{names[seat]} claims to change a die")
        case Inspection(caller, seat, hand, winner):
            finding = "all differ" if winner == seat else "do not all differ"
            charge = f"{names[caller]} calls {names[seat]} a faker"
            return Remark(caller, f"{charge}: the dice, {_faces(hand)}, {finding}")
    return None


def _cups(showdown: Showdown, names: Sequence[str]) -> str:
    """`Ruby’s 2 2 3 4 6, Sky’s wild die and the centre’s 1 1 4 5 6`"""
    wild = showdown.call == moves.CHALLENGE  # only the game with that call has a wild last die
    cups = [
        f"{name}’s {'wild die' if wild and len(hand) == 1 else _faces(hand)}"
        for name, hand in zip(names, showdown.hands, strict=True)
        if hand
    ]
    return listed(cups + [f"the centre’s {_faces(showdown.centre)}"] * bool(showdown.centre))


def _faces(hand: Hand) -> str:
    return " ".join(map(str, sorted(hand)))  # a voice would read hyphens as a sum or a date
