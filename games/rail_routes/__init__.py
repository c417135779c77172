"""Rail Routes: collect train cards, claim routes between cities, and complete secret tickets."""

from pathlib import Path

from engine.rules.game import Game, Workings
from engine.rules.options import Option


def _unpack() -> Workings:
    from games.rail_routes import bot, events, hints, rules, survey

    return Workings(
        survey=survey.SURVEY,
        visits=survey.visits,
        rules=rules.RailRoutes,
        narrate=events.narrate,
        bots={"easy": bot.easy, "normal": bot.normal, "hard": bot.hard},
        explain=hints.explain,
        advice=rules.advice,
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
        table="games.rail_routes.table:RailRoutesTable",
        help=Path(__file__).with_name("help.md"),
    ),
)
