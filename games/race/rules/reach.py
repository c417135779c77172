"""Where a token alone on the course can come to rest, and whether it can always get home."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from games.race.rules.course import START, Course
from games.race.rules.dice import Dice

_RAREST_ENTRY = 1 / 40  # two sixes may be asked for, and three may not


class DeadEnd(NamedTuple):
    place: int
    reason: str  # a sentence that begins with a small letter, and then the cure


class Reach:
    def __init__(self, course: Course, dice: Dice) -> None:
        self.course, self.dice = course, dice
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
        if stop in behind or not onward:
            found.add(stop)
        elif stop not in seen:
            seen.add(stop)
            behind.add(stop)
            for following in onward:
                self._follow(following, total, behind, seen, found)
            behind.remove(stop)

    def next_places(self, place: int) -> set[int]:
        """Where one roll can leave the token, with any card."""
        found: set[int] = set()
        moves = {card.move for card in self.course.cards}
        for total, rests in self.rolls[place].items():
            for rest in rests:
                for steps in moves if self.course.spaces[rest].card else (0,):
                    found |= self.after_steps(rest, steps, total) or {rest}
        return found


@lru_cache(maxsize=8)
def reach_of(course: Course, dice: Dice) -> Reach:
    return Reach(course, dice)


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
    reach = reach_of(course, dice)
    onward = {place: reach.next_places(place) for place in range(len(course.spaces))}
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
