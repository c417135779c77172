"""Rail Routes: collect train cards, claim routes between cities, and complete secret tickets."""

from pathlib import Path

from engine.rules.game import Game, Workings
from engine.rules.options import Option


def _unpack() -> Workings:
    from games.rail_routes.bots import hints, levels
    from games.rail_routes.rules import controller, events, layout

    return Workings(
        survey=layout.SURVEY,
        visits=layout.visits,
        rules=controller.RailRoutes,
        narrate=events.narrate,
        bots={"easy": levels.easy, "normal": levels.normal, "hard": levels.hard},
        explain=hints.explain,
        advice=controller.advice,
    )


GAMES = (
    Game(
        id="rail-routes",
        title="Rail Routes",
        blurb="Collect carriages, lay track across the country and keep your destinations secret.",
        players=(2, 5),
        minutes=45,
        options=(
            Option(
                "draw",
                ("2", "3"),
                "Cards in a draw",
                "Three cards a turn make for a quicker start. A face-up wild still counts as two.",
            ),
            Option(
                "keep",
                ("1", "2"),
                "First tickets to keep",
                "How many of the three starting tickets everyone must keep.",
            ),
            Option("cars", ("45", "30"), "Cars each", "Thirty cars make a shorter game."),
        ),
        unpack=_unpack,
        table="games.rail_routes.table.table:RailRoutesTable",
        help=Path(__file__).with_name("help.md"),
    ),
)
