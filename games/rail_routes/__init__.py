"""Rail Routes: collect train cards, claim routes between cities, and complete secret tickets."""

from pathlib import Path

from engine.rules.game import ALWAYS, Game
from engine.rules.options import Preset, number, switch
from engine.rules.parts import Parts

_OPTIONS = (
    number(
        "draw",
        (2, 3),
        "Cards in a draw",
        "A turn spent on train cards brings {} of them.",
        within=(2, 5),
    ),
    number(
        "keep",
        (1, 2),
        "First tickets to keep",
        "Everyone must keep at least {} of their starting tickets.",
        within=(1, 5),
    ),
    number(
        "cars",
        (45, 30, 40, 20),
        "Cars each",
        "Everyone has {} cars, if the map has room. Fewer make a shorter game.",
        within=(10, 60),
    ),
    switch(
        "stagger",
        "Later seats get more cards",
        "Each player starts with one more train card than the player before.",
        off="Everyone starts with as many train cards, which favours the first player.",
    ),
    number(
        "hand",
        (4, 7),
        "First hand",
        "The first hand has {} train cards.",
        within=(1, 15),
        rare=True,
        meanings={1: "The first hand has one train card."},
    ),
    number(
        "row",
        (5, 7, 3),
        "Face-up cards",
        "{} train cards lie face up.",
        within=(3, 7),
        rare=True,
    ),
    number(
        "bonus",
        (10, 0, 20),
        "Longest path",
        "The longest continuous path scores {}.",
        within=(0, 50),
        rare=True,
        meanings={0: "The longest path scores nothing, and only breaks a tie."},
    ),
    number(
        "offer",
        (3, 4),
        "Tickets in a draw",
        "You draw {} tickets at a time, and choose among them.",
        within=(2, 5),
        rare=True,
    ),
    number(
        "last-cars",
        (2, 4),
        "Cars left at the last round",
        "The last round begins when somebody has {} cars or fewer.",
        within=(1, 6),
        rare=True,
        meanings={1: "The last round begins when somebody has one car or none."},
    ),
    number(
        "doubles",
        (4, 2),
        "Double routes",
        "In a small game, claiming half of a double route closes the other.",
        within=(2, 6),
        rare=True,
        words={2: "Always open", **{n: f"Open for {n}+" for n in (3, 4, 5)}, 6: "One half only"},
        meanings={
            **{
                n: f"With fewer than {n} players, claiming half of a double route closes the other."
                for n in (3, 4, 5)
            },
            2: "Both halves of a double route are always open.",
            6: "Claiming half of a double route always closes the other.",
        },
    ),
    number(
        "each-colour",
        (12, 15),
        "Cards of each colour",
        "The deck has {} cards of each of the eight colours.",
        within=(6, 20),
        rare=True,
    ),
    number(
        "wilds",
        (14, 20, 8),
        "Wilds",
        "The deck has {} wilds.",
        within=(2, 30),
        rare=True,
    ),
    number(
        "wild-draws",
        (2, 1),
        "Draws for a face-up wild",
        "A face-up wild uses two of your draws.",
        within=(1, 2),
        rare=True,
        meanings={1: "A face-up wild is drawn like any other card."},
    ),
)

GAMES = (
    Game(
        id="rail-routes",
        title="Rail Routes",
        blurb="Collect carriages, lay track across the country and keep your destinations secret.",
        players=(2, 5),
        minutes=45,
        skill=100,
        keeps_score=True,
        options=_OPTIONS,
        presets=(
            Preset(
                "family",
                "Draw three cards a turn and place up to 40 cars. Later seats get more cards.",
                {"draw": "3", "cars": "40", "stagger": "on"},
                minutes=25,
            ),
            Preset(
                "quick",
                "A day out on little Puffin Isle, with three cards a turn and 20 cars.",
                {"draw": "3", "cars": "20", "stagger": "on"},
                map="rail-routes-puffin-isle.tmx",
                minutes=15,
            ),
        ),
        daily_since=ALWAYS,
        unpack=Parts(__name__, "RailRoutes"),
        table="games.rail_routes.table.table:RailRoutesTable",
        help=Path(__file__).with_name("help.md"),
    ),
)
