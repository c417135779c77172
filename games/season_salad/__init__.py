"""Season Salad: Old Maid for a picnic, which teaches when each fruit is in season."""

from pathlib import Path

from engine.rules.game import ALWAYS, Game
from engine.rules.options import Preset, number, switch
from engine.rules.parts import Parts

GAMES = (
    Game(
        id="season-salad",
        title="Season Salad",
        blurb="Pair each fruit with its season, and don't be left holding the Ice Cream.",
        players=(3, 8),
        minutes=5,
        skill=57,
        options=(
            switch(
                "quiz",
                "Quiz",
                "Fruit do not show their season. You make your own pairs, "
                "and a wrong try shows the answer.",
                off="Every fruit shows its season, and pairs go into the bowl by themselves.",
            ),
            switch(
                "score",
                "Keep score",
                "In the quiz, pairs win points and slips lose them. "
                "The best score wins, unless it has the Ice Cream.",
                off="Everybody wins but whoever has the Ice Cream.",
            ),
            number(
                "fruit",
                (6, 3, 4),
                "Fruit for each season",
                "Each season has {} fruit, and as many season cards.",
                within=(1, 6),
                meanings={1: "Each season has one fruit and one season card."},
            ),
            switch(
                "look",
                "See every draw",
                "You look at your hand after the deal and after each card that you take.",
                off="You look at your hand when you like, and in the quiz when you are asked.",
            ),
            number(
                "slip-cost",
                (1, 0, 2),
                "Cost of a slip",
                "When score is kept, a wrong try or an overlooked pair costs {} points.",
                within=(0, 5),
                rare=True,
                meanings={
                    0: "A wrong try or an overlooked pair costs nothing.",
                    1: "When score is kept, a wrong try or an overlooked pair costs a point.",
                },
            ),
        ),
        presets=(
            Preset(
                "family",
                "A quiz for points: find your own pairs, and still dodge the Ice Cream.",
                {"quiz": "on", "score": "on"},
                minutes=4,
            ),
            Preset(
                "quick",
                "For the youngest: half the fruit, no quiz, and you see each card that you take.",
                {"fruit": "3", "look": "on"},
                minutes=2,
            ),
        ),
        has_one_loser=True,
        all_luck=("original", "quick"),
        daily_since=ALWAYS,
        unpack=Parts(__name__, "SeasonSalad"),
        table="games.season_salad.table.table:SeasonSaladTable",
        help=Path(__file__).with_name("help.md"),
    ),
)
