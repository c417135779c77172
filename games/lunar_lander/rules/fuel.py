"""The arithmetic of a flight: what parts carry, what landings cost, and what is scored."""

from engine.rules.options import Terms
from games.lunar_lander.rules.cards import KINDS, MULTIPLIERS, PARTS, RANKS, rank_of

_COSTS = ("one-cost", "two-cost", "three-cost", "four-cost", "five-cost")


class Fuel:
    def __init__(self, terms: Terms) -> None:
        self.by_rank = {rank: terms.number(f"fuel-{rank}") for rank in RANKS}
        self.costs = dict(zip(MULTIPLIERS, map(terms.number, _COSTS), strict=True))
        self.crash_divisor = terms.number("crash-divisor")
        self.usual = len(KINDS) * sum(self.by_rank.values()) // len(RANKS)  # in a whole ship
        self._by_part = {"": 0} | {part: self.by_rank[rank_of(part)] for part in PARTS}
        self._exact_fuel_lands = terms.options["exact-fuel"] == "lands"

    def of(self, *parts: str) -> int:
        return sum(map(self._by_part.__getitem__, parts))

    def lands(self, fuel: int, multiplier: int) -> bool:
        cost = self.costs[multiplier]
        return fuel > cost or (fuel == cost and self._exact_fuel_lands)

    def points(self, fuel: int, multiplier: int) -> int:
        if self.lands(fuel, multiplier):
            return (fuel - self.costs[multiplier]) * multiplier
        return self.salvage(fuel)

    def salvage(self, fuel: int) -> int:
        """The points for a ship that crashes or blows up."""
        return fuel // self.crash_divisor

    def mean_points(self, fuel: int, landings: tuple[int, ...]) -> float:
        return sum(self.points(fuel, multiplier) for multiplier in landings) / len(landings)
