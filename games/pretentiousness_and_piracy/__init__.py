"""Pretentiousness and Piracy: suitors build estates for Jane Bennet, and a pirate burns them."""

from pathlib import Path

from engine.rules.game import Game, Workings
from engine.rules.options import Option, Terms, switch


def _advice(terms: Terms) -> str:
    if terms.number("wedding-day") == 0 and terms.number("pirate-every") < 6:
        return (
            "A busy pirate keeps the county from filling. With no wedding day, expect a long game."
        )
    return ""


def _unpack() -> Workings:
    from games.pretentiousness_and_piracy.bots import hints, levels
    from games.pretentiousness_and_piracy.rules import controller, events, layout

    return Workings(
        survey=layout.SURVEY,
        visits=controller.visits,
        rules=controller.Courtship,
        narrate=events.narrate,
        bots={"easy": levels.easy, "normal": levels.normal, "hard": levels.hard},
        explain=hints.explain,
        advice=_advice,
    )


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
        unpack=_unpack,
        table="games.pretentiousness_and_piracy.table.table:CourtshipTable",
        help=Path(__file__).with_name("help.md"),
    ),
)
