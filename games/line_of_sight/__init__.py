"""Line of Sight: a race for two, in which tokens that see each other fight."""

from pathlib import Path

from engine.rules.game import Game
from engine.rules.options import Option
from engine.rules.parts import Parts

GAMES = (
    Game(
        id="line-of-sight",
        title="Line of Sight",
        blurb="Race your sentries to the exit. Any two that can see each other open fire.",
        players=(2, 2),
        minutes=10,
        roles=("White", "Grey"),
        options=(
            Option(
                "tokens",
                ("2", "1", "3", "4"),
                "Sentries each",
                "More sentries mean more choices, more fights and a longer game.",
            ),
        ),
        unpack=Parts(__name__, "LineOfSight"),
        table="games.line_of_sight.table.table:LineOfSightTable",
        help=Path(__file__).with_name("help.md"),
    ),
)
