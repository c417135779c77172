"""Line of Sight: a race for two, in which tokens that see each other fight."""

from pathlib import Path

from engine.rules.game import Game, Workings
from engine.rules.options import Option


def _unpack() -> Workings:
    from games.line_of_sight.bots import levels
    from games.line_of_sight.rules import controller, events, layout

    return Workings(
        survey=layout.SURVEY,
        visits=controller.visits,
        rules=controller.LineOfSight,
        narrate=events.narrate,
        bots={"easy": levels.easy, "normal": levels.normal, "hard": levels.hard},
        explain=levels.explain,
    )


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
        unpack=_unpack,
        table="games.line_of_sight.table.table:LineOfSightTable",
        help=Path(__file__).with_name("help.md"),
    ),
)
