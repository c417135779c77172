"""What a sample of games says, and how surely."""

import math
from collections.abc import Mapping
from typing import NamedTuple

Lengths = Mapping[int, int]
"""How many games took each number of turns."""

Z95 = 1.959964


class Estimate(NamedTuple):
    """A figure, and the interval that holds its true value 95 times in 100."""

    value: float
    low: float
    high: float

    def minus(self, other: "Estimate") -> "Estimate":
        """The difference between two samples, by Newcombe's method."""
        change = self.value - other.value
        below = math.hypot(self.value - self.low, other.high - other.value)
        above = math.hypot(self.high - self.value, other.value - other.low)
        return Estimate(change, change - below, change + above)

    def excludes(self, value: float) -> bool:
        return not self.low <= value <= self.high


def share_of(count: int, games: int, z: float = Z95) -> Estimate:
    """With Wilson's interval, which stays honest for few games and for shares near 0 or 1."""
    share, pull = count / games, z * z / games
    middle = (share + pull / 2) / (1 + pull)
    reach = z * math.sqrt(share * (1 - share) / games + pull / games / 4) / (1 + pull)
    return Estimate(
        share, max(0.0, min(share, middle - reach)), min(1.0, max(share, middle + reach))
    )


def mean_of(lengths: Lengths) -> Estimate | None:
    games = sum(lengths.values())
    if not games:
        return None
    mean = sum(turns * count for turns, count in lengths.items()) / games
    squares = math.fsum((turns - mean) ** 2 * count for turns, count in lengths.items())
    reach = Z95 * math.sqrt(squares / (games - 1) / games) if games > 1 else math.inf
    return Estimate(mean, mean - reach, mean + reach)


def percentile(lengths: Lengths, share: float) -> int | None:
    """The fewest turns within which that share of the games ended."""
    seen, games = 0, sum(lengths.values())
    for turns in sorted(lengths):
        seen += lengths[turns]
        if seen >= share * games:
            return turns
    return None
