"""Tic-Tac-Foot: noughts and crosses, in which a coin picks the mark that you must draw."""

from pathlib import Path

from engine.rules.game import Game
from engine.rules.options import Option
from engine.rules.parts import Parts

GAMES = (
    Game(
        id="tic-tac-foot",
        title="Tic-Tac-Foot",
        blurb="Noughts and crosses, but a coin picks your mark. Half the time it is your rival's.",
        players=(2, 2),
        minutes=5,
        roles=("X", "O"),
        options=(
            Option(
                "line",
                ("5", "3", "4", "6"),
                "Marks in a row",
                "How many of one mark in a row win. Shorter lines mean fewer draws.",
            ),
        ),
        unpack=Parts(__name__, "TicTacFoot"),
        table="games.tic_tac_foot.table.table:TicTacFootTable",
        help=Path(__file__).with_name("help.md"),
    ),
)
