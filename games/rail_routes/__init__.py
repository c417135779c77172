"""Rail Routes: collect train cards, claim routes between cities, and complete secret tickets."""

from pathlib import Path

from engine.boards.board import Board, Link
from engine.rules.game import Game
from engine.rules.options import Option, Terms
from games.rail_routes import bot, events, hints, rules, survey


def _advice(terms: Terms) -> str:
    cars = rules.cars_each(terms)
    if cars < terms.number("cars"):
        return f"On a map of this size, {terms.players} players have {cars} cars each."
    return ""


def _visits(game: rules.RailRoutes, board: Board, event: events.Event) -> list[Link]:
    if isinstance(event, events.Claimed):
        return [survey.link_of(board, game.layout.routes[event.route])]
    return []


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
        survey=survey.SURVEY,
        visits=_visits,
        rules=rules.RailRoutes,
        narrate=events.narrate,
        bots={"easy": bot.easy, "normal": bot.normal, "hard": bot.hard},
        explain=hints.explain,
        table="games.rail_routes.table:RailRoutesTable",
        help=Path(__file__).with_name("help.md"),
        advice=_advice,
    ),
)
