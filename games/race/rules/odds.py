"""What each place is worth to a token, and how likely a rival is to stop on it."""

from collections.abc import Iterable
from functools import lru_cache
from math import fsum

from games.race.rules.course import Course
from games.race.rules.dice import Dice
from games.race.rules.reach import Reach

_SETTLED = 0.005  # turns
_EFFORT = 150_000  # rolls weighed in all. A count and not a time, so every machine agrees


class Odds:
    def __init__(self, course: Course, dice: Dice) -> None:
        self._course, self._dice, self._reach = course, dice, Reach(course, dice)
        self.turns = [steps / dice.usual for steps in course.steps_left]
        """From each place, about how many turns a token needs on average if it is alone."""
        self._with_card: dict[int, float] = {}
        self._after_cards = {
            place: [self._reach.after_steps(place, c.move, dice.usual) for c in course.cards]
            for place, space in enumerate(course.spaces)
            if space.card
        }
        sweep = len(course.spaces) * len(dice.chances)
        for _ in range(max(3, _EFFORT // (sweep + len(self._after_cards) * len(course.cards)))):
            if self._improve() < _SETTLED:
                break
        self._totals_to: list[dict[int, set[int]]] = [{} for _ in course.spaces]
        for place, rolls in enumerate(self._reach.rolls):
            for total, rests in rolls.items():
                for rest in rests:
                    self._totals_to[rest].setdefault(place, set()).add(total)

    def chance_of_stopping(self, target: int, places: Iterable[int]) -> float:
        """That the next roll lets one of the tokens on these places rest on the target."""
        reaching, totals = self._totals_to[target], set[int]()
        for place in places:
            if place in reaching:
                totals |= reaching[place]
        return fsum(map(self._dice.chances.__getitem__, totals))

    def turns_with_card(self, place: int) -> float:
        """As `turns`, for a token that is about to draw there."""
        return self._with_card[place] - 1

    def turns_if_carried(self, place: int, steps: int, total: int) -> float:
        return min(self.turns[rest] for rest in self._reach.after_steps(place, steps, total))

    def _improve(self) -> float:
        """Work every place out afresh from the others. Returns the largest change."""
        course, dice, largest = self._course, self._dice, 0.0
        self._with_card = {p: self._drawing(p) for p in self._after_cards}
        for place in course.from_the_finish[1:]:
            costs, moving = [], []
            for total, rests in self._reach.rolls[place].items():
                chance, again = dice.chances[total], total == dice.again_on
                if rests:
                    costs.append(chance * min(self._resting(rest, again) for rest in rests))
                    moving.append(chance)
                else:
                    costs.append(chance * (not again))
            turns = fsum(costs) / fsum(moving) if moving else self.turns[place]
            largest, self.turns[place] = max(largest, abs(turns - self.turns[place])), turns
        return largest

    def _resting(self, place: int, again: bool) -> float:
        """The turns that a token needs in all, if its roll ends here."""
        space = self._course.spaces[place]
        if space.card:
            return self._with_card[place] + space.miss
        return self.turns[place] + _cost(space.miss, again or space.again)

    def _drawing(self, place: int) -> float:
        cards, weighed = self._course.cards, []
        for card, rests in zip(cards, self._after_cards[place], strict=True):
            turns = min(self.turns[rest] for rest in rests or (place,))
            weighed.append(card.count * (turns + _cost(card.miss, card.again)))
        return fsum(weighed) / sum(card.count for card in cards)


def _cost(miss: int, again: bool) -> int:
    return 1 + miss if miss or not again else 0


@lru_cache(maxsize=8)
def odds_of(course: Course, dice: Dice) -> Odds:
    return Odds(course, dice)
