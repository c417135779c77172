"""Computer players for Season Salad. No pick is better than another, so only the quiz differs."""

from random import Random

from engine.rules.asks import Decision
from games.season_salad.rules.cards import SEASON_OF, fact, pairable
from games.season_salad.rules.controller import DONE, Phase, SeasonSalad, View, pair

_GUESSES = 0.3


def easy(rules: SeasonSalad, view: View, ask: Decision, rng: Random) -> str:
    """Is still learning the seasons: now and then it tries a wrong pair or overlooks one."""
    return rng.choice(ask.moves) if rng.random() < _GUESSES else normal(rules, view, ask, rng)


def normal(rules: SeasonSalad, view: View, ask: Decision, rng: Random) -> str:
    """Picks any back, and knows every fruit's season. Nobody can do better, so it is `hard` too."""
    if view.phase is Phase.PICK:
        return rng.choice(ask.moves)
    fruit = pairable(view.hands[ask.seat])
    return pair(SEASON_OF[fruit], fruit) if fruit else DONE


def explain(rules: SeasonSalad, view: View, ask: Decision, move: str) -> str:
    if view.phase is Phase.PICK:
        return "Pick this card, or any other: the fan is shuffled, so it is pure luck."
    if move != DONE:
        _, season, fruit = move.split(" ")
        return f"Try the {fruit} with {season}. {fact(fruit)}."
    if pairable(view.hands[ask.seat]):
        return "Say that you have no pair, and the one that you have will be shown to you."
    return "Say that you have no pair: none of your fruit has its season card in your hand."
