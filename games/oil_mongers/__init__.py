"""Supreme Oil Monger, and its remake with a coin in charge: lay pipe, and tap the most wells."""

from pathlib import Path

from engine.rules.game import Game
from engine.rules.options import Option, switch
from engine.rules.parts import Parts

_WELLS = Option(
    "wells",
    ("placed", "scattered"),
    "Wells",
    "Take turns to place the wells, or have them scattered at random for a quick start.",
)
_MUST_JOIN = switch(
    "must-join", "Pipes must join", "Every new pipe has to meet an opening of your own."
)


GAMES = (
    Game(
        id="supreme-oil-monger",
        title="Supreme Oil Monger",
        blurb="Pipe your way across the desert, tap the wells, and wall your rivals in.",
        players=(2, 4),
        minutes=25,
        options=(_WELLS, _MUST_JOIN),
        unpack=Parts(__name__, "OilMongers"),
        table="games.oil_mongers.table.table:SupremeTable",
        help=Path(__file__).with_name("help.md"),
    ),
    Game(
        id="tyrannical-oil-monger",
        title="Tyrannical Oil Monger",
        blurb="The race for oil by night, on salt flats where a coin says where you may build.",
        players=(2, 4),
        minutes=30,
        options=(_WELLS,),
        unpack=Parts(__name__, "Tyrannical", survey="TYRANNICAL"),
        table="games.oil_mongers.table.table:TyrannicalTable",
        help=Path(__file__).with_name("help-tyrannical.md"),
    ),
)
