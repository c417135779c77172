"""Handfuls of tokens, and deals made of them."""

from operator import add, ge, sub

from msgspec import Struct

from engine.wording import listed

COLOURS = ("green", "red", "blue", "white")

Tokens = tuple[int, ...]
"""How many of each colour, in the order of COLOURS."""

NOTHING: Tokens = (0, 0, 0, 0)
ONE: tuple[Tokens, ...] = ((1, 0, 0, 0), (0, 1, 0, 0), (0, 0, 1, 0), (0, 0, 0, 1))


class Deal(Struct, frozen=True):
    """What the player whose turn it is would give, and what they want from one rival."""

    give: Tokens = NOTHING
    want: Tokens = NOTHING
    rival: int | None = None  # until something is wanted

    @property
    def two_sided(self) -> bool:
        return any(self.give) and any(self.want)

    def sweetened(self, colour: int) -> "Deal":
        return Deal(plus(self.give, ONE[colour]), self.want, self.rival)

    def settled(self, mine: Tokens, theirs: Tokens) -> tuple[Tokens, Tokens]:
        """What the proposer and the rival would hold afterwards."""
        gain = minus(self.want, self.give)
        return plus(mine, gain), minus(theirs, gain)


NO_DEAL = Deal()


def plus(tokens: Tokens, more: Tokens) -> Tokens:
    return tuple(map(add, tokens, more))


def minus(tokens: Tokens, fewer: Tokens) -> Tokens:
    return tuple(map(sub, tokens, fewer))


def covers(tokens: Tokens, target: Tokens) -> bool:
    return all(map(ge, tokens, target))


def colours_in(tokens: Tokens) -> list[int]:
    return [colour for colour, count in enumerate(tokens) if count]


def in_words(tokens: Tokens) -> str:
    """`2 green, 1 red and 1 white`"""
    return listed(f"{tokens[c]} {COLOURS[c]}" for c in colours_in(tokens)) or "nothing"
