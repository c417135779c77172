"""Season Salad: Old Maid for a picnic, which teaches when each fruit is in season."""

from pathlib import Path

from engine.rules.game import Game, Workings
from engine.rules.options import switch


def _unpack() -> Workings:
    from games.season_salad.bots import levels
    from games.season_salad.rules import controller, events

    return Workings(
        rules=controller.SeasonSalad,
        narrate=events.narrate,
        bots={"easy": levels.easy, "normal": levels.normal, "hard": levels.normal},
        explain=levels.explain,
    )


GAMES = (
    Game(
        id="season-salad",
        title="Season Salad",
        blurb="Pair each fruit with its season, and don't be left holding the Ice Cream.",
        players=(3, 8),
        minutes=5,
        options=(
            switch(
                "quiz",
                "Quiz",
                "Fruit do not show their season. You make your own pairs, "
                "and a wrong try shows the answer.",
            ),
        ),
        has_one_loser=True,
        unpack=_unpack,
        table="games.season_salad.table.table:SeasonSaladTable",
        help=Path(__file__).with_name("help.md"),
    ),
)
