"""Asks a game what it has worked out from a board."""

from engine.boards.insight import Insight
from engine.boards.loading import Draft, Plan
from engine.rules.game import Game


def insight_of(game: Game, found: Plan | Draft) -> Insight:
    insight = game.workings.insight
    layout = found.layout if isinstance(found, Plan) else None
    return insight(found.board, layout) if insight else Insight()
