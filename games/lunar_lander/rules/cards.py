"""The cards of Lunar Lander. A part is named by kind and rank, as in `hull-a`."""

from collections import Counter
from collections.abc import Iterable

from engine.wording import listed

KINDS = ("hull", "thruster", "dock", "gear")
RANKS = "abcd"
MULTIPLIERS = (1, 2, 3, 4, 5)

Parts = tuple[str, ...]
"""Always sorted, so that a hand or a pile says nothing of the order in which it was drawn."""

Ship = tuple[str, ...]
"""The part fitted for each of KINDS, or "" where there is none, and then any boosters."""

PARTS: Parts = tuple(sorted(f"{kind}-{rank}" for kind in KINDS for rank in RANKS))
NO_SHIP: Ship = ("",) * len(KINDS)

KIND_NAMES = ("hull", "thruster", "docking system", "landing gear")
_SCRAP = dict(zip(RANKS, (40, 30, 20, 10), strict=True))


def kind_of(part: str) -> int:
    return KINDS.index(part[:-2])


def rank_of(part: str) -> str:
    return part[-1]


def boosters_of(ship: Ship) -> tuple[str, ...]:
    return ship[len(KINDS) :]


def scrap_of(*parts: str) -> int:
    return sum(_SCRAP[rank_of(part)] for part in parts)


def name_of(part: str) -> str:
    return f"{KIND_NAMES[kind_of(part)]} {rank_of(part).upper()}"


def in_words(parts: Iterable[str]) -> str:
    return listed(map(name_of, parts))


def including(parts: Parts, seen: Iterable[str]) -> Parts:
    """The fewest parts that hold both: a card seen twice may be the same card."""
    return tuple(sorted((Counter(parts) | Counter(seen)).elements()))
