"""Where a token alone on the course can come to rest, and whether it can always get home."""

from collections import defaultdict
from functools import lru_cache
from math import inf
from typing import NamedTuple

from games.race.rules.course import START, Course
from games.race.rules.dice import Dice

_RAREST_ENTRY = 1 / 40  # two sixes may be asked for, and three may not
_EFFORT = 1_500_000  # places looked at, which takes about a second


class DeadEnd(NamedTuple):
    place: int
    reason: str  # a sentence that begins with a small letter, and then the cure


class _TooIntricate(Exception):
    pass


class Reach:
    def __init__(self, course: Course, dice: Dice, effort: float = inf) -> None:
        self.course, self.dice, self._effort = course, dice, effort
        self._repeats = any(space.repeat for space in course.spaces)
        self._rests: dict[tuple[int, int], frozenset[int]] = {}
        self.rolls = [
            {total: self._after_roll(place, total) for total in dice.chances}
            for place in range(len(course.spaces))
        ]
        """For each place and total, where the token can rest before any card. It may be nowhere."""

    def rests(self, stop: int, total: int) -> frozenset[int]:
        """Where a token that stops here can be carried to."""
        key = stop, total * self._repeats
        if key not in self._rests:
            found: set[int] = set()
            self._follow(stop, total, set(), set(), found)
            self._rests[key] = frozenset(found)
        self._spend(1 + len(self._rests[key]))
        return self._rests[key]

    def after_steps(self, place: int, steps: int, total: int) -> frozenset[int]:
        stops = self.course.ways(place, steps)
        return frozenset().union(*(self.rests(stop, total) for stop in stops))

    def _after_roll(self, place: int, total: int) -> frozenset[int]:
        moves = self.dice.moves_from(place, total)
        return self.after_steps(place, total, total) if moves else frozenset()

    def _follow(
        self, stop: int, total: int, behind: set[int], seen: set[int], found: set[int]
    ) -> None:
        jump = self.course.spaces[stop].jump
        steps = self.course.carry(stop, total)
        onward = [*self.course.ways(stop, steps)] if jump is None else [jump]
        self._spend(2)
        if stop in behind or not onward:
            found.add(stop)
        elif stop not in seen:
            seen.add(stop)
            behind.add(stop)
            for following in onward:
                self._follow(following, total, behind, seen, found)
            behind.remove(stop)

    def next_places(self) -> dict[int, set[int]]:
        """Where one roll can leave a token from each place, with any card."""
        course = self.course
        with_card = {p: self._after_any_card(p) for p, s in enumerate(course.spaces) if s.card}
        rests = (set[int]().union(*rolls.values()) for rolls in self.rolls)
        return {
            place: set[int]().union(*(with_card.get(rest, (rest,)) for rest in each))
            for place, each in enumerate(rests)
        }

    def _after_any_card(self, place: int) -> set[int]:
        ways = [self.course.ways(place, card.move) for card in self.course.cards]
        self._spend(sum(map(len, ways)))
        totals = self.dice.chances if self._repeats else (0,)
        rests = (self.rests(stop, total) for stop in set[int]().union(*ways) for total in totals)
        return set[int]().union(*rests, () if all(ways) else (place,))

    def _spend(self, effort: int) -> None:
        self._effort -= effort
        if self._effort < 0:
            raise _TooIntricate


@lru_cache(maxsize=64)
def dead_end(course: Course, dice: Dice) -> DeadEnd | None:
    """The furthest place that a token can come to, and from which it can never finish."""
    if dice.enter and (chance := dice.chances.get(dice.enter, 0)) < _RAREST_ENTRY:
        seldom = f"roll it once in {1 / chance:,.0f} rolls" if chance else "never roll it"
        return DeadEnd(
            START,
            f"a token needs {dice.enter} to leave the start, and {dice} would {seldom}. "
            f'Set "enter" to {dice.usual}, or to 0 for any roll.',
        )
    try:
        onward = Reach(course, dice, _EFFORT).next_places()
    except _TooIntricate:
        return DeadEnd(
            START,
            f"with {dice} a roll can go too many ways to be checked. Use smaller dice, or fewer "
            'branches and spaces with "repeat" or "card".',
        )
    backward = defaultdict(set)
    for place, following in onward.items():
        for each in following:
            backward[each].add(place)
    stuck = _closure(START, onward) - _closure(course.finish, backward)
    if not stuck:
        return None
    place = max(sorted(stuck), key=course.progress.__getitem__)
    if course.ending != "past" and course.steps_left[place] < dice.count * dice.faces:
        rule, cure = f' while "finish" is {course.ending}', 'Set "finish" to past'
    else:
        rule, cure = ", since every way on leads back", "Clear a space ahead of it"
    return DeadEnd(
        place,
        f"a token on {course.called(place)} can never reach the finish with {dice}{rule}. "
        f"{cure}, or change the dice.",
    )


def _closure(first: int, links: dict[int, set[int]]) -> set[int]:
    found: set[int] = set()
    fresh = {first}
    while fresh:
        found.update(fresh)
        fresh = {each for place in fresh for each in links[place]} - found
    return found
