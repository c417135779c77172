"""Train cards. Any heap of them, be it a hand, the deck or a payment, is a sorted tuple."""

from collections.abc import Mapping
from functools import lru_cache

from engine.rules.piles import with_cards

COLOURS = ("red", "orange", "yellow", "green", "blue", "purple", "black", "white")
WILD = "wild"
GREY = "grey"  # a route that takes any one colour
KINDS = (*COLOURS, WILD)

Cards = tuple[str, ...]


def full_deck(each_colour: int, wilds: int) -> Cards:
    return tuple(sorted(COLOURS * each_colour + (WILD,) * wilds))


@lru_cache(maxsize=16)  # the rules and the player both ask, several times a move
def counts(hand: Cards) -> Mapping[str, int]:
    """How many cards of each kind there are. For grey, it is those of the commonest colour."""
    held = dict.fromkeys(KINDS, 0)
    for card in hand:
        held[card] += 1
    return held | {GREY: max(map(held.__getitem__, COLOURS))}


def reach(hand: Cards) -> dict[str, int]:
    """The longest route of each colour, and of grey, that the hand can pay for."""
    held = counts(hand)
    return {colour: held[colour] + held[WILD] for colour in (*COLOURS, GREY)}


def paints(colour: str) -> tuple[str, ...]:
    """The colours in which a route may be paid for, where WILD stands for wilds alone."""
    return KINDS if colour == GREY else (colour, WILD)


def mixtures(paint: str, held: int, wilds: int, length: int) -> list[Cards]:
    """The payments in one paint, of which so many are held, with the fewest wilds first."""
    if paint == WILD:
        return [(WILD,) * length] if wilds >= length else []
    plains = range(min(held, length), max(0, length - wilds - 1), -1)
    return [with_cards((paint,) * plain, (WILD,) * (length - plain)) for plain in plains]


def thrifty_payments(hand: Cards, colour: str, length: int) -> list[Cards]:
    """The payments that spend no wild where a plain card would do, the cheapest first.

    Of two that take as many wilds, the cheaper breaks up the smaller set.
    """
    held = counts(hand)
    usable = (p for p in paints(colour) if p != WILD and held[p] + held[WILD] >= length)
    ways = [
        with_cards((paint,) * plain, (WILD,) * (length - plain))
        for paint in sorted(usable, key=lambda p: (max(0, length - held[p]), held[p]))
        if (plain := min(held[paint], length))
    ]
    return ways or mixtures(WILD, 0, held[WILD], length)


def paint_of(payment: Cards) -> str:
    """The colour in which a payment is made, or WILD if it is all wilds."""
    return next((card for card in payment if card != WILD), WILD)


def tally(cards: Cards, joint: str = " and ") -> str:
    """`2 red and 1 wild`"""
    return joint.join(f"{cards.count(kind)} {kind}" for kind in KINDS if kind in cards)
