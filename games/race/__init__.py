"""Race: a roll-and-move game whose rules all come from its map."""

from pathlib import Path

from engine.rules.game import Game
from engine.rules.options import Preset
from engine.rules.parts import Parts
from games.race.rules.options import OPTIONS

GAMES = (
    Game(
        id="race",
        title="Race",
        blurb="Roll, climb, slide and bump your way home, on boards that make their own rules.",
        players=(2, 6),
        minutes=5,
        skill=94,
        options=OPTIONS,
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
        all_luck=("original", "spiral"),
        daily_since="2027-01-04",
        unpack=Parts(__name__, "Race"),
        table="games.race.table.table:RaceTable",
        help=Path(__file__).with_name("help.md"),
    ),
)
