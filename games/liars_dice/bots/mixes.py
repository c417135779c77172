"""A player who can be predicted can be beaten, so a choice is a chance for each move."""

from collections.abc import Mapping
from math import fsum
from random import Random

Mix = dict[str, float]


def in_proportion(weights: Mapping[str, float]) -> Mix:
    whole = fsum(weights.values())
    return {move: weight / whole for move, weight in weights.items() if weight}


def blend(one: Mix, other: Mix, share: float) -> Mix:
    """Plays the other this share of the time."""
    return in_proportion(
        {move: (1 - share) * one.get(move, 0) + share * other.get(move, 0) for move in one | other}
    )


def draw(mix: Mix, rng: Random) -> str:
    """The chances need not add up to 1."""
    left = rng.random() * fsum(mix.values())
    for move, chance in mix.items():
        left -= chance
        if left < 0:
            return move
    return move
