"""Rail Routes: collect train cards, claim routes between cities, and complete secret tickets."""

from pathlib import Path

from engine.rules.game import Game
from engine.rules.options import Option
from engine.rules.parts import Parts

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
        unpack=Parts(__name__, "RailRoutes"),
        table="games.rail_routes.table.table:RailRoutesTable",
        help=Path(__file__).with_name("help.md"),
    ),
)
