"""Tic-Tac-Foot: noughts and crosses, in which a coin picks the mark that you must draw."""

from pathlib import Path

from engine.rules.game import ALWAYS, Game
from engine.rules.options import Preset, choice, number
from engine.rules.parts import Parts

GAMES = (
    Game(
        id="tic-tac-foot",
        title="Tic-Tac-Foot",
        blurb="Noughts and crosses, but a coin picks your mark. Half the time it is your rival's.",
        players=(2, 2),
        minutes=5,
        skill=99,
        roles=("X", "O"),
        options=(
            number(
                "line",
                (5, 3, 4, 6),
                "Marks in a row",
                "{} of one mark in a row win. Shorter lines mean fewer draws.",
                within=(3, 10),
            ),
            choice(
                "coin",
                "The coin",
                {
                    "by-hand": "You flip the coin. Until then, the last mark can be taken back.",
                    "by-itself": "The coin flips itself, so a turn is one press and a mark stays.",
                },
            ),
        ),
        presets=(
            Preset(
                "family",
                "Four in a row in the playground, with hardly a draw. The coin flips itself.",
                {"line": "4", "coin": "by-itself"},
                map="tic-tac-foot-playground.tmx",
                minutes=2,
            ),
        ),
        daily_since=ALWAYS,
        unpack=Parts(__name__, "TicTacFoot"),
        table="games.tic_tac_foot.table.table:TicTacFootTable",
        help=Path(__file__).with_name("help.md"),
    ),
)
