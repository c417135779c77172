"""Train cards. Any heap of them, be it a hand, the deck or a payment, is a sorted tuple."""

from engine.rules.piles import with_cards

COLOURS = ("red", "orange", "yellow", "green", "blue", "purple", "black", "white")
WILD = "wild"
GREY = "grey"  # a route that takes any one colour
KINDS = (*COLOURS, WILD)

Cards = tuple[str, ...]

DECK: Cards = tuple(sorted(COLOURS * 12 + (WILD,) * 14))


def reach(hand: Cards) -> dict[str, int]:
    """The longest route of each colour, and of grey, that the hand can pay for."""
    wilds = hand.count(WILD)
    lengths = {colour: hand.count(colour) + wilds for colour in COLOURS}
    return lengths | {GREY: max(lengths.values())}


def payments(hand: Cards, colour: str, length: int) -> list[Cards]:
    """Every way in which the hand can pay for a route."""
    wilds = hand.count(WILD)
    ways = [
        with_cards((paint,) * plain, (WILD,) * (length - plain))
        for paint in (COLOURS if colour == GREY else (colour,))
        for plain in range(min(hand.count(paint), length), max(0, length - wilds - 1), -1)
    ]
    return [*ways, (WILD,) * length] if wilds >= length else ways


def thrifty_payments(hand: Cards, colour: str, length: int) -> list[Cards]:
    """The payments that spend no wild where a plain card would do, the cheapest first.

    Of two that take as many wilds, the cheaper breaks up the smaller set.
    """
    ways = payments(hand, colour, length)
    thrifty = [
        way
        for way in ways
        if paint_of(way) != WILD
        and way.count(paint_of(way)) == min(hand.count(paint_of(way)), length)
    ]
    return sorted(thrifty or ways, key=lambda way: (way.count(WILD), hand.count(paint_of(way))))


def paint_of(payment: Cards) -> str:
    """The colour in which a payment is made, or WILD if it is all wilds."""
    return next((card for card in payment if card != WILD), WILD)


def tally(cards: Cards, joint: str = " and ") -> str:
    """`2 red and 1 wild`"""
    return joint.join(f"{cards.count(kind)} {kind}" for kind in KINDS if kind in cards)
