"""Line of Sight: a race for two, in which tokens that see each other fight."""

from pathlib import Path

from engine.rules.game import Game, Workings
from engine.rules.options import Option


def _unpack() -> Workings:
    from games.line_of_sight import bot, events, layout, rules

    return Workings(
        survey=layout.SURVEY,
        visits=rules.visits,
        rules=rules.LineOfSight,
        narrate=events.narrate,
        bots={"easy": bot.easy, "normal": bot.normal, "hard": bot.hard},
        explain=bot.explain,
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
        table="games.line_of_sight.table:LineOfSightTable",
        help=Path(__file__).with_name("help.md"),
    ),
)
