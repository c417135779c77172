"""For how many players a game is printed."""

from collections.abc import Mapping

from engine.boards.loading import Plan
from engine.rules.game import Game
from engine.rules.options import Terms


def table_sizes(game: Game, options: Mapping[str, str], plan: Plan | None) -> list[int]:
    """The numbers of players that this board and these options have room for."""
    fewest, most = game.players
    layout = plan.layout if plan else None
    return [n for n in range(fewest, most + 1) if not game.refusal(Terms(n, options, layout))]
