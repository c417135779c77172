"""Computer players for Season Salad. No pick is better than another, so only the quiz differs."""

from random import Random

from engine.rules.asks import Decision
from games.season_salad.rules.cards import SEASON_OF, pairable
from games.season_salad.rules.controller import DONE, SeasonSalad, pair
from games.season_salad.rules.state import Phase, View

_GUESSES = 0.3
_SLIPS = 0.1


def easy(rules: SeasonSalad, view: View, ask: Decision, rng: Random) -> str:
    """Is still learning the seasons: now and then it tries a wrong pair or overlooks one."""
    return rng.choice(ask.moves) if rng.random() < _GUESSES else hard(rules, view, ask, rng)


def normal(rules: SeasonSalad, view: View, ask: Decision, rng: Random) -> str:
    """When score is kept it slips now and then, so that one mistake does not lose to it."""
    slips = rules.keeps_score and rng.random() < _SLIPS
    return rng.choice(ask.moves) if slips else hard(rules, view, ask, rng)


def hard(rules: SeasonSalad, view: View, ask: Decision, rng: Random) -> str:
    """Picks any back, and knows every fruit's season."""
    if view.phase is Phase.PICK:
        return rng.choice(ask.moves)
    fruit = pairable(view.hands[ask.seat])
    return pair(SEASON_OF[fruit], fruit) if fruit and rules.quiz else DONE
