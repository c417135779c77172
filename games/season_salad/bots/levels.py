"""Computer players for Season Salad. No pick is better than another, so only the quiz differs."""

from random import Random

from engine.rules.asks import Decision
from games.season_salad.rules.cards import SEASON_OF, pairable
from games.season_salad.rules.controller import DONE, SeasonSalad, pair
from games.season_salad.rules.state import Phase, View

_GUESSES = 0.3


def easy(rules: SeasonSalad, view: View, ask: Decision, rng: Random) -> str:
    """Is still learning the seasons: now and then it tries a wrong pair or overlooks one."""
    return rng.choice(ask.moves) if rng.random() < _GUESSES else normal(rules, view, ask, rng)


def normal(rules: SeasonSalad, view: View, ask: Decision, rng: Random) -> str:
    """Picks any back, and knows every fruit's season."""
    if view.phase is Phase.PICK:
        return rng.choice(ask.moves)
    fruit = pairable(view.hands[ask.seat])
    return pair(SEASON_OF[fruit], fruit) if fruit else DONE


hard = normal  # nobody can do better
