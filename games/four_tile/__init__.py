"""4 Tile: circle a tiled courtyard, and collect or trade for tokens of four colours."""

from pathlib import Path

from engine.rules.game import Game
from engine.rules.options import switch
from engine.rules.parts import Parts

GAMES = (
    Game(
        id="four-tile",
        title="4 Tile",
        blurb="Circle the courtyard for glazed tokens, and haggle for the colours you lack.",
        players=(2, 4),
        minutes=15,
        options=(
            switch(
                "trading",
                "Trading",
                "Before rolling, a player may offer tokens to a rival for some of theirs.",
                on=True,
            ),
            switch(
                "gentle",
                "Gentle crosses",
                "An X space breaks one token of the loser's choice, not one of every colour.",
            ),
        ),
        unpack=Parts(__name__, "FourTile"),
        table="games.four_tile.table.table:FourTileTable",
        help=Path(__file__).with_name("help.md"),
    ),
)
