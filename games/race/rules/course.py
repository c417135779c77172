"""The course as the rules know it, and the ways in which a token can go along it.

A place is a number. Those of the path come first, from 0 for the start, and are called by it.
Those of the branches follow, and are called A1, A2, B1 and so on.
"""

from functools import lru_cache
from itertools import pairwise
from string import ascii_uppercase

from msgspec import Struct

START = 0

Trail = tuple[int, ...]  # every place that a token steps on, without the one that it leaves


class Effects(Struct, frozen=True):
    """What a space does to a token that stops there."""

    jump: int | None = None  # the place that it leads to
    move: int = 0
    repeat: bool = False
    miss: int = 0
    again: bool = False
    card: bool = False
    safe: bool = False


class Card(Struct, frozen=True):
    count: int = 1
    move: int = 0
    miss: int = 0
    again: bool = False


class Branch(Struct, frozen=True):
    fork: int
    places: tuple[int, ...]  # between its ends
    join: int


class Layout(Struct, frozen=True):
    spaces: tuple[Effects, ...]  # for each place
    finish: int
    branches: tuple[Branch, ...] = ()
    cards: tuple[Card, ...] = ()


class Course:
    def __init__(self, layout: Layout, ending: str) -> None:
        """`ending` is the value of the option `finish`."""
        self.spaces, self.finish, self.cards = layout.spaces, layout.finish, layout.cards
        self.branches, self.ending = layout.branches, ending
        path = range(self.finish + 1)
        self.names = ["start", *map(str, path[1:-1]), "finish"]
        self.ahead = [[place + 1] if place < self.finish else [] for place in path]
        self._behind = [max(place - 1, START) for place in path]
        self.progress: list[float] = [*path]  # a branch's places lie evenly between its ends
        for letter, branch in zip(ascii_uppercase, layout.branches, strict=False):
            self._add(letter, branch)
        self.from_the_finish = sorted(range(len(self.spaces)), key=lambda p: -self.progress[p])
        self.steps_left = [0] * len(self.spaces)
        for place in self.from_the_finish[1:]:
            self.steps_left[place] = 1 + min(self.steps_left[p] for p in self.ahead[place])
        self._walks: dict[int, list[dict[tuple[int, bool], Trail]]] = {}
        self._ways: dict[tuple[int, int], dict[int, Trail]] = {}

    def called(self, place: int) -> str:
        """`12`, `A3` or `the finish`"""
        return f"the {self.names[place]}" if place in (START, self.finish) else self.names[place]

    def is_ladder(self, start: int, end: int) -> bool:
        return self.progress[end] > self.progress[start]

    def is_safe(self, place: int) -> bool:
        return place in (START, self.finish) or self.spaces[place].safe

    def ways(self, place: int, steps: int) -> dict[int, Trail]:
        """For each place where so many steps can end, a way there. Fewer than 0 lead back."""
        if (place, steps) not in self._ways:
            trails = self._onward(place, steps) if steps > 0 else self._back(place, -steps)
            trails.sort(key=lambda trail: self.steps_left[trail[-1]])
            self._ways[place, steps] = {trail[-1]: trail for trail in trails}
        return self._ways[place, steps]

    def carry(self, place: int, roll: int) -> int:
        """The steps by which a space's `move` or `repeat` carries a token."""
        return roll if self.spaces[place].repeat else self.spaces[place].move

    def _add(self, letter: str, branch: Branch) -> None:
        span = (branch.join - branch.fork) / (len(branch.places) + 1)
        for step in range(1, len(branch.places) + 1):
            self.names.append(f"{letter}{step}")
            self.progress.append(branch.fork + step * span)
            self.ahead.append([])
        self._behind += (branch.fork, *branch.places)[:-1]
        for place, following in pairwise((branch.fork, *branch.places, branch.join)):
            self.ahead[place].append(following)

    def _back(self, place: int, steps: int) -> list[Trail]:
        trail: list[int] = []
        while len(trail) < steps and place != START:
            trail.append(place := self._behind[place])
        return [tuple(trail)] if trail else []

    def _onward(self, place: int, steps: int) -> list[Trail]:
        """Walks that have met again are one, so forks do not multiply the work."""
        if place == self.finish:
            return []
        walks = self._walks.setdefault(place, [{(place, False): (place,)}])
        while len(walks) <= steps:
            further: dict[tuple[int, bool], Trail] = {}
            for (_, bounced), walk in walks[-1].items():
                for longer, back in self._step(walk, bounced):
                    further.setdefault((longer[-1], back), longer)
            walks.append(further)
        return [walk[1:] for walk in walks[steps].values()]

    def _step(self, walk: Trail, bounced: bool) -> list[tuple[Trail, bool]]:
        place = walk[-1]
        if bounced:
            return [(walk if place == START else (*walk, self._behind[place]), True)]
        if place != self.finish:
            return [((*walk, following), False) for following in self.ahead[place]]
        if self.ending == "bounce":
            return [((*walk, walk[-2]), True)]
        return [(walk, False)] if self.ending == "past" else []


@lru_cache(maxsize=8)
def course_of(layout: Layout, ending: str) -> Course:
    """One for many games, since it remembers the ways that it has worked out."""
    return Course(layout, ending)
