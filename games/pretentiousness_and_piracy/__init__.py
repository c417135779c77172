"""Pretentiousness and Piracy: suitors build estates for Jane Bennet, and a pirate burns them."""

from pathlib import Path

from engine.rules.game import Game
from engine.rules.options import Option, switch
from engine.rules.parts import Parts

GAMES = (
    Game(
        id="pretentiousness-and-piracy",
        title="Pretentiousness and Piracy",
        blurb="Build the estate that wins Jane Bennet's heart, while a pirate roams the county.",
        players=(2, 4),
        minutes=30,
        options=(
            Option(
                "wedding-day",
                ("100", "40", "0"),
                "Wedding day",
                "The last round. With 0, play goes on until every home and lot holds a gem.",
            ),
            Option(
                "pirate-every",
                ("6", "3", "1"),
                "Pirate moves every",
                "The number of rounds between the pirate's moves.",
            ),
            switch(
                "safe-homes",
                "Safe homes",
                "The pirate destroys nothing at the home of a suitor who is in play.",
            ),
        ),
        unpack=Parts(__name__, "Pretentiousness"),
        table="games.pretentiousness_and_piracy.table.table:CourtshipTable",
        help=Path(__file__).with_name("help.md"),
    ),
)
