"""A position in Line of Sight. Nothing in it is secret."""

from msgspec import Struct

from engine.rules.controller import put

PAD = 0
OUT = -1

Tokens = tuple[tuple[int, ...], ...]
"""For each seat, where each token is: a step of that seat's loop, PAD or OUT."""


class Fight(Struct, frozen=True):
    token: int
    enemy: int


class State(Struct, frozen=True):
    tokens: Tokens
    seat: int = 0
    turns: int = 0
    dice: tuple[int, ...] = ()  # rolled, and not yet used: in a fight, the mover's die
    fight: Fight | None = None


def placed(tokens: Tokens, seat: int, token: int, step: int) -> Tokens:
    return put(tokens, seat, put(tokens[seat], token, step))
