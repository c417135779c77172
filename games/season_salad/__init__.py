"""Season Salad: Old Maid for a picnic, which teaches when each fruit is in season."""

from pathlib import Path

from engine.rules.game import Game
from engine.rules.options import switch
from engine.rules.parts import Parts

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
        unpack=Parts(__name__, "SeasonSalad"),
        table="games.season_salad.table.table:SeasonSaladTable",
        help=Path(__file__).with_name("help.md"),
    ),
)
