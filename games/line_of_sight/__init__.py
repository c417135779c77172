"""Line of Sight: a race for two, in which tokens that see each other fight."""

from pathlib import Path

from engine.rules.game import ALWAYS, Game
from engine.rules.options import Preset, choice, number
from engine.rules.parts import Parts

GAMES = (
    Game(
        id="line-of-sight",
        title="Line of Sight",
        blurb="Race your sentries to the exit. Any two that can see each other open fire.",
        players=(2, 2),
        minutes=4,
        skill=74,
        roles=("White", "Grey"),
        options=(
            number(
                "tokens",
                (2, 1, 3, 4),
                "Sentries each",
                "With {} each there is a choice on most turns. More mean more fights.",
                within=(1, 6),
                meanings={1: "With one each there is nothing to choose: the dice decide."},
            ),
            number(
                "goal",
                (0, 1, 2, 3),
                "Sentries to get out",
                "The first player with {} out wins. Any others are there to fight.",
                within=(0, 6),
                words={0: "All"},
                meanings={0: "The first player to get every sentry out wins."},
            ),
            choice(
                "fights",
                "Dice in a fight",
                {
                    "automatic": "Both dice roll by themselves.",
                    "by-hand": "The attacker throws a die, and then the defender tries to beat it.",
                },
            ),
            number(
                "dice",
                (2, 1, 3),
                "Dice to move",
                "A sentry moves by the total of {} dice.",
                within=(1, 3),
                rare=True,
                meanings={1: "A sentry moves by one die."},
            ),
        ),
        presets=(
            Preset(
                "family",
                "Four sentries each, and three out wins. You throw your own die in a fight.",
                {"tokens": "4", "goal": "3", "fights": "by-hand"},
                minutes=5,
            ),
            Preset(
                "quick",
                "Three sentries each on the little duck pond, and two out wins.",
                {"tokens": "3", "goal": "2", "fights": "by-hand"},
                map="line-of-sight-duck-pond.tmx",
                minutes=2,
            ),
        ),
        levels=("easy", "normal"),
        daily_since=ALWAYS,
        unpack=Parts(__name__, "LineOfSight"),
        table="games.line_of_sight.table.table:LineOfSightTable",
        help=Path(__file__).with_name("help.md"),
    ),
)
