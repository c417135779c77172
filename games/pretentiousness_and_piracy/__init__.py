"""Pretentiousness and Piracy: suitors build estates for Jane Bennet, and a pirate burns them."""

from pathlib import Path

from engine.rules.game import ALWAYS, Game
from engine.rules.options import Preset, choice, number, switch
from engine.rules.parts import Parts

_LIVELY = {
    "pirate-every": "1",
    "carriage": "choice",
    "helm": "underdog",
    "new-estate": "1",
    "safe-cottages": "on",
    "equal-turns": "on",
    "home-gems": "2",
}

GAMES = (
    Game(
        id="pretentiousness-and-piracy",
        title="Pretentiousness and Piracy",
        blurb="Build the estate that wins Jane Bennet's heart, while a pirate roams the county.",
        players=(2, 4),
        minutes=30,
        skill=99,
        keeps_score=True,
        options=(
            number(
                "wedding-day",
                (100, 40, 0),
                "Wedding day",
                "The game ends after round {}, unless every home and lot holds a gem sooner.",
                within=(0, 500),
                words={0: "Never"},
                meanings={0: "Play goes on until every home and lot holds a gem."},
            ),
            number(
                "pirate-every",
                (6, 3, 1),
                "Pirate moves every",
                "The pirate moves once in every {} rounds.",
                within=(1, 50),
                meanings={1: "The pirate moves after every round."},
            ),
            switch(
                "safe-homes",
                "Safe homes",
                "The pirate destroys nothing at the home of a suitor who is in play.",
                off="The pirate burns gems at a suitor's home as he does anywhere else.",
                rare=True,
            ),
            choice(
                "carriage",
                "Moving",
                {
                    "total": "A suitor moves the total of the dice.",
                    "choice": "A suitor chooses to move by one die, or by the total.",
                },
            ),
            choice(
                "helm",
                "The pirate obeys",
                {
                    "dice": "The pirate moves the total of his dice, and keeps his loot.",
                    "underdog": "Whoever is last moves the pirate by one die or by the total, "
                    "and takes the loot.",
                },
            ),
            number(
                "new-estate",
                (0, 1, 2),
                "Hearts for a new estate",
                "The first gem on a vacant space wins {} hearts.",
                within=(0, 5),
                rare=True,
                meanings={
                    0: "Building wins no hearts until the reckoning.",
                    1: "The first gem on a vacant space wins a heart.",
                },
            ),
            switch(
                "safe-cottages",
                "Safe cottages",
                "The pirate never burns the last gem on a space.",
                off="The pirate may burn the last gem on a space, and leave it vacant.",
                rare=True,
            ),
            switch(
                "equal-turns",
                "Equal turns",
                "When the county is full the round is finished, so all have had as many turns.",
                off="The game ends at the moment when the county is full.",
                rare=True,
            ),
            number(
                "dice",
                (2, 1, 3),
                "Dice",
                "Suitors and the pirate roll {} dice to move.",
                within=(1, 3),
                rare=True,
                meanings={1: "Suitors and the pirate roll one die to move."},
            ),
            number(
                "home-gems",
                (1, 2, 3),
                "Gems at the start",
                "Each suitor begins with {} gems at home.",
                within=(1, 6),
                rare=True,
                meanings={1: "Each suitor begins with one gem at home."},
            ),
            number(
                "affection",
                (1, 2, 3),
                "Hearts for a visit",
                "A visit to Jane wins {} hearts.",
                within=(1, 10),
                rare=True,
                meanings={1: "A visit to Jane wins one heart."},
            ),
            number(
                "charm",
                (2, 3, 4),
                "The ball multiplies by",
                "After the ball, the next visit to Jane wins {} times the hearts.",
                within=(2, 5),
                rare=True,
            ),
        ),
        presets=(
            Preset(
                "family",
                "Choose your way, win a heart for each new estate, and steer the pirate when last.",
                {"wedding-day": "32", **_LIVELY},
                minutes=20,
            ),
            Preset(
                "quick",
                "The family rules on a small island, with high rents and an early wedding.",
                {"wedding-day": "20", **_LIVELY},
                map="pretentiousness-and-piracy-isle.tmx",
                minutes=10,
            ),
        ),
        levels=("easy", "normal"),
        daily_since=ALWAYS,
        unpack=Parts(__name__, "Pretentiousness"),
        table="games.pretentiousness_and_piracy.table.table:CourtshipTable",
        help=Path(__file__).with_name("help.md"),
    ),
)
