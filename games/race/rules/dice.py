"""The dice of a race, and what each total is good for."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property

from msgspec import Struct

from engine.wording import counted
from games.race.rules.course import START


class Dice(Struct, frozen=True, dict=True):
    count: int
    faces: int
    enter: int  # the only total that leaves the start, or 0
    again_on: int

    @staticmethod
    def of(options: Mapping[str, str]) -> "Dice":
        return Dice(*(int(options[name]) for name in ("dice", "faces", "enter", "again-on")))

    def __str__(self) -> str:
        return f"{counted(self.count, 'die', 'dice')} of {self.faces} faces"

    @cached_property
    def chances(self) -> dict[int, float]:
        """Of each total, from the lowest."""
        ways = Counter({0: 1})
        for _ in range(self.count):
            before, ways = ways, Counter()
            for total, count in before.items():
                ways.update(dict.fromkeys(range(total + 1, total + self.faces + 1), count))
        return {total: count / self.faces**self.count for total, count in sorted(ways.items())}

    @property
    def usual(self) -> int:
        return self.count * (self.faces + 1) // 2

    def moves_from(self, place: int, total: int) -> bool:
        return place != START or self.enter in (0, total)
