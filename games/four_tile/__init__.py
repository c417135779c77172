"""4 Tile: circle a tiled courtyard, and collect or trade for tokens of four colours."""

from pathlib import Path

from engine.rules.game import ALWAYS, Game
from engine.rules.options import Preset, number, switch
from engine.rules.parts import Parts

GAMES = (
    Game(
        id="four-tile",
        title="4 Tile",
        blurb="Circle the courtyard for glazed tokens, and haggle for the colours you lack.",
        players=(2, 4),
        minutes=15,
        skill=73,
        options=(
            switch(
                "trading",
                "Trading",
                "Before rolling, a player may offer tokens to a rival for some of theirs.",
                on=True,
                off="Nobody trades: the die and the magpie bring every token.",
            ),
            switch(
                "gentle",
                "Gentle crosses",
                "An X space breaks one token of the loser's choice, not one of every colour.",
                off="An X space that breaks tokens breaks one of every colour.",
            ),
            number(
                "target",
                (0, 2, 3, 4, 5),
                "Target",
                "It takes {} of every colour to win.",
                within=(0, 8),
                words={0: "Rolled"},
                meanings={0: "A die for each colour sets the target: from 4 to 24 tokens in all."},
            ),
            switch(
                "haggling",
                "Haggling",
                "A rival may answer an offer by demanding one more token.",
                off="A rival can only accept an offer or refuse it.",
            ),
            number(
                "offers",
                (3, 1, 2, 5),
                "Offers in a turn",
                "A player may make {} offers before rolling.",
                within=(1, 9),
                rare=True,
                meanings={1: "A player may make one offer before rolling."},
            ),
            number(
                "haul",
                (1, 2, 3),
                "Magpie’s haul",
                "The magpie takes {} tokens from each rival.",
                within=(1, 3),
                rare=True,
                meanings={1: "The magpie takes one token from each rival."},
            ),
        ),
        presets=(
            Preset(
                "family",
                "Haggle your way to four of every colour, round a pond with gentle crosses.",
                {"target": "4", "gentle": "on", "haggling": "on"},
                map="four-tile-lily-pond.tmx",
                minutes=10,
            ),
            Preset(
                "quick",
                "A dash round the pond for two of every colour, with haggling.",
                {"target": "2", "gentle": "on", "haggling": "on"},
                map="four-tile-lily-pond.tmx",
                minutes=5,
            ),
        ),
        levels=("easy", "normal"),
        daily_since=ALWAYS,
        unpack=Parts(__name__, "FourTile"),
        table="games.four_tile.table.table:FourTileTable",
        help=Path(__file__).with_name("help.md"),
    ),
)
