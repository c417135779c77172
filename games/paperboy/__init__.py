"""Paperboy: everybody snatches cards at once, against the clock, to complete sets."""

from pathlib import Path

from engine.rules.game import Game
from engine.rules.options import Option
from engine.rules.parts import Parts

GAMES = (
    Game(
        id="paperboy",
        title="Paperboy: The Card Game",
        blurb="Ten seconds, four cards, and everybody grabbing at once. Deliver the most sets.",
        players=(3, 4),
        minutes=6,
        options=(
            Option(
                "hands",
                ("auto", "open", "private"),
                "Hands",
                "Auto hides only the computer’s cards, and open hides none. With private, each "
                "person looks behind the curtain between rounds and plays from memory.",
            ),
            Option(
                "seconds",
                ("10", "5", "20", "0"),
                "Seconds in a round",
                "With 0 there is no clock: players swap or pass in turn, up to four goes each.",
            ),
        ),
        turn="round",
        unpack=Parts(__name__, "Paperboy"),
        table="games.paperboy.table.table:PaperboyTable",
        help=Path(__file__).with_name("help.md"),
    ),
)
