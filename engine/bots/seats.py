"""How a computer seat answers a decision."""

from random import Random
from typing import Any

from engine.rules.asks import Decision
from engine.rules.game import AnyRules, Game


def decide(game: Game, rules: AnyRules, kind: str, view: Any, ask: Decision, luck: float) -> str:
    """The move of a seat of this kind. It depends on the seat's view and on `luck` alone."""
    if kind == "random" or len(ask.moves) == 1:
        return ask.moves[int(luck * len(ask.moves))]
    return game.workings.bots[kind](rules, view, ask, Random(int(luck * 2**53)))
