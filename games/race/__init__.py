"""Race: a roll-and-move game whose rules all come from its map."""

from pathlib import Path

from engine.rules.game import Game
from engine.rules.options import Preset, choice, number
from engine.rules.parts import Parts

OPTIONS = (
    number(
        "dice",
        (1, 2, 3),
        "Dice",
        "A roll is the total of {} dice.",
        within=(1, 4),
        meanings={1: "A roll is one die."},
    ),
    number(
        "faces",
        (6, 4, 8, 12, 20),
        "Faces on a die",
        "A die shows a number from 1 to {}.",
        within=(2, 20),
    ),
    number(
        "tokens",
        (1, 2, 3, 4),
        "Tokens each",
        "Each player brings {} tokens home, and chooses which to move.",
        within=(1, 4),
        meanings={1: "Each player has one token."},
    ),
    number(
        "enter",
        (0, 6, 1),
        "Roll to leave the start",
        "A token leaves the start only on a roll of {}, and moves by it.",
        within=(0, 80),
        rare=True,
        words={0: "Any"},
        meanings={0: "Any roll takes a token off the start."},
    ),
    number(
        "again-on",
        (0, 6, 1),
        "Roll that gives another",
        "A roll of {} gives another, whether or not it could be used.",
        within=(0, 80),
        rare=True,
        words={0: "None"},
        meanings={0: "No roll gives another."},
    ),
    choice(
        "finish",
        "Finish",
        {
            "past": "Too high a roll still finishes.",
            "exact": "Too high a roll cannot be used.",
            "bounce": "Too high a roll is counted back from the finish.",
        },
    ),
    choice(
        "meeting",
        "Meeting",
        {
            "share": "Tokens share a space in peace.",
            "bump": "Stop on rivals, and they go back to the start.",
            "swap": "Stop on rivals, and they go to where you stood before the roll.",
        },
    ),
)

GAMES = (
    Game(
        id="race",
        title="Race",
        blurb="Roll, climb, slide and bump your way home, on boards that make their own rules.",
        players=(2, 6),
        minutes=5,
        skill=94,
        options=OPTIONS,
        original="Ladders and slides up to the tree house, for small children.",
        # A preset here is only a board, so that none lays its rules over a designer's own.
        presets=(
            Preset(
                "family",
                "Bring three tokens home by the road or the short cuts, and bump your rivals.",
                map="race-forks.tmx",
                minutes=15,
            ),
            Preset(
                "spiral",
                "Wind your way in to the middle with two dice, and obey the cards.",
                map="race-spiral.tmx",
                minutes=10,
            ),
        ),
        levels=("easy", "normal"),
        all_luck=("original", "spiral"),
        boxes_boards=True,
        daily_since="2027-01-04",
        unpack=Parts(__name__, "Race"),
        table="games.race.table.table:RaceTable",
        help=Path(__file__).with_name("help.md"),
    ),
)
