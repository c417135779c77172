"""Lunar Lander: build a ship from cards, launch it, and hope that the fuel lasts."""

from pathlib import Path

from engine.rules.game import Game
from engine.rules.options import Option, switch
from engine.rules.parts import Parts

GAMES = (
    Game(
        id="lunar-lander",
        title="Lunar Lander: Lunar Landings Edition",
        blurb="Build a ship from cards, barter for the missing part, and hope the fuel lasts.",
        players=(2, 4),
        minutes=25,
        options=(
            Option(
                "five-cost",
                ("300", "200"),
                "Fuel for a ×5",
                "At 300 the ×5 is the worst landing to draw. At 200 it is the best.",
            ),
            Option(
                "exact-fuel",
                ("lands", "crashes"),
                "Exact fuel",
                "What becomes of a ship whose fuel is just equal to the cost.",
            ),
            switch(
                "scrap",
                "Scrap for fuel",
                "After seeing the landing, burn up to two parts from the hand for more fuel.",
            ),
        ),
        unpack=Parts(__name__, "LunarLander"),
        table="games.lunar_lander.table.table:LunarLanderTable",
        help=Path(__file__).with_name("help.md"),
    ),
)
