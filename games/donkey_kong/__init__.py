"""Donkey Kong Classic: a race up the girders, against the barrels that roll down them."""

from pathlib import Path

from engine.rules.game import ALWAYS, Game
from engine.rules.options import Preset, choice, number
from engine.rules.parts import Parts

_OPTIONS = (
    choice(
        "ladders",
        "Ladders",
        {
            "jump": "Stop at a ladder’s foot, and you go straight to its top.",
            "climb": "Choose any ladder that you pass, and climb it rung by rung.",
        },
    ),
    choice(
        "barrels",
        "Barrels roll",
        {
            "every-turn": "The barrels roll after each climber’s turn.",
            "every-round": "The barrels roll once everybody has had a turn.",
        },
    ),
    number(
        "most-barrels",
        (4, 6, 8, 2),
        "Most barrels",
        "The ape throws a barrel each round, until there are {}.",
        within=(0, 8),
        meanings={0: "The ape throws no barrels.", 1: "The ape throws only one barrel."},
    ),
    number(
        "fall",
        (0, 1, 2),
        "Ladders that you fall",
        "A hit knocks you down the {} nearest ladders behind you.",
        within=(0, 4),
        words={0: "All"},
        meanings={
            0: "A hit knocks you all the way back to the start.",
            1: "A hit knocks you down the nearest ladder behind you.",
        },
    ),
    number(
        "barrel-steps",
        (1, 2, 3),
        "Spaces that a barrel rolls",
        "A barrel rolls {} spaces at a time, and hits only where it stops.",
        within=(1, 3),
        rare=True,
        meanings={1: "A barrel rolls one space at a time."},
    ),
    number(
        "rungs",
        (2, 1, 3),
        "Rungs on a ladder",
        "When you climb rung by rung, each ladder is {} spaces long.",
        within=(1, 4),
        rare=True,
        meanings={1: "When you climb rung by rung, each ladder is one space long."},
    ),
    number(
        "tips-on",
        (4, 2, 6),
        "A barrel takes a ladder on",
        "When you climb rung by rung, a barrel takes a ladder if it rolls at least {}.",
        within=(1, 6),
        rare=True,
    ),
)

GAMES = (
    Game(
        id="donkey-kong",
        title="Donkey Kong Classic: Damsel in Distress",
        blurb="Race up the girders to the princess while the ape rolls barrels down at you.",
        players=(2, 4),
        minutes=5,
        skill=73,
        options=_OPTIONS,
        presets=(
            Preset(
                "family",
                "Pick your own way up an ocean liner, past five fast barrels. A hit knocks you "
                "down only two ladders.",
                {"ladders": "climb", "most-barrels": "5", "barrel-steps": "2", "fall": "2"},
                map="donkey-kong-shipyard.tmx",
            ),
        ),
        levels=("easy", "normal"),
        all_luck=("original",),
        daily_since=ALWAYS,
        unpack=Parts(__name__, "DonkeyKong"),
        table="games.donkey_kong.table.table:DonkeyKongTable",
        help=Path(__file__).with_name("help.md"),
    ),
)
