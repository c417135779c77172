"""Donkey Kong Classic: a race up the girders, against the barrels that roll down them."""

from pathlib import Path

from engine.rules.game import Game
from engine.rules.options import Option
from engine.rules.parts import Parts

GAMES = (
    Game(
        id="donkey-kong",
        title="Donkey Kong Classic: Damsel in Distress",
        blurb="Race up the girders to the princess while the ape rolls barrels down at you.",
        players=(2, 4),
        minutes=5,
        options=(
            Option(
                "ladders",
                ("jump", "climb"),
                "Ladders",
                "Jump up from a ladder's foot, or choose any that you pass and climb rung by rung.",
            ),
            Option(
                "barrels",
                ("every-turn", "every-round"),
                "Barrels roll",
                "After each climber's turn, or only once everybody has had one.",
            ),
        ),
        unpack=Parts(__name__, "DonkeyKong"),
        table="games.donkey_kong.table.table:DonkeyKongTable",
        help=Path(__file__).with_name("help.md"),
    ),
)
