"""Supreme Oil Monger, and its remake with a coin in charge: lay pipe, and tap the most wells."""

from pathlib import Path

from engine.rules.game import ALWAYS, Game
from engine.rules.options import Preset, choice, number, switch
from engine.rules.parts import Parts

_WELLS = choice(
    "wells",
    "Wells",
    {
        "placed": "The players take turns to place the wells.",
        "scattered": "The wells are scattered at random, for a quick start.",
    },
)
_MUST_JOIN = switch(
    "must-join",
    "Pipes must join",
    "Every new pipe has to meet an opening of your own.",
    off="A new pipe may lie beside any of your own, even if it stays dry.",
)
_ENDING = choice(
    "ending",
    "Ending",
    {
        "played-out": "Play goes on while anybody can reach another well.",
        "decided": "The game ends as soon as nobody can catch the leader.",
    },
)
_PIPES = number(
    "pipes",
    (0, 1, 2, 3, 4),
    "Pipes a turn",
    "You lay {} pipes a turn.",
    within=(0, 5),
    words={0: "By players"},
    meanings={
        0: "Two players lay 3 pipes a turn, and three or four players lay 2.",
        1: "You lay one pipe a turn.",
    },
)
_SHORT_START = number(
    "short-start",
    (0, 1, 2),
    "Short first turn",
    "The first player, and the second of four, begin with {} fewer to lay, but at least one pipe.",
    within=(0, 4),
    rare=True,
    words={0: "Off"},
    meanings={0: "The first turn is like any other."},
)
_LAST_ROUNDS = number(
    "last-rounds",
    (0, 1, 2, 3),
    "Rounds after a retirement",
    "Once somebody retires, the others finish the round and play {} more.",
    within=(0, 10),
    rare=True,
    words={0: "No limit"},
    meanings={0: "Whoever retires watches until the others have finished."},
)
_LINES = number(
    "lines",
    (2, 1, 3, 4),
    "Lines",
    "Each player may start {} lines from the refinery.",
    within=(1, 4),
    rare=True,
    meanings={1: "Each player has just one line from the refinery."},
)
_STOCK = tuple(
    number(
        name,
        values,
        name.capitalize(),
        f"{name.capitalize()} in each player’s stock: {{}}.",
        within=(0, 99),
        rare=True,
    )
    for name, values in (
        ("straights", (45, 8, 20)),
        ("elbows", (45, 8, 20)),
        ("tees", (45, 8, 20)),
        ("crosses", (15, 4, 30)),
    )
)
_SELF_FLIP = switch(
    "self-flip",
    "Coin flips itself",
    "The coin flips as soon as a pipe is laid.",
    off="The coin waits for you to flip it, so you can take back the pipe before.",
    rare=True,
)
_KEPT = number(
    "kept",
    (2, 0, 1, 3),
    "Spare pipes",
    "Your hand holds {} more than you lay in a turn.",
    within=(0, 3),
    rare=True,
    meanings={0: "Your hand holds only as many pipes as you lay in a turn."},
)

_FAMILY = {
    "wells": "scattered",
    "must-join": "on",
    "ending": "decided",
    "short-start": "1",
    "last-rounds": "2",
    "lines": "4",
}

GAMES = (
    Game(
        id="supreme-oil-monger",
        title="Supreme Oil Monger",
        blurb="Pipe your way out from the refinery, tap the wells, and wall your rivals in.",
        players=(2, 4),
        minutes=25,
        skill=100,
        keeps_score=True,
        options=(_WELLS, _MUST_JOIN, _ENDING, _PIPES, _SHORT_START, _LAST_ROUNDS, _LINES, *_STOCK),
        presets=(
            Preset(
                "family",
                "A small island, four lines of joined pipes, and an end once it is won. "
                "There are only two more rounds once somebody retires.",
                _FAMILY,
                map="supreme-oil-monger-pelican-key.tmx",
                minutes=7,
            ),
        ),
        daily_since=ALWAYS,
        unpack=Parts(__name__, "OilMongers", challenges="SUPREME"),
        table="games.oil_mongers.table.table:SupremeTable",
        help=Path(__file__).with_name("help.md"),
    ),
    Game(
        id="tyrannical-oil-monger",
        title="Tyrannical Oil Monger",
        blurb="The race for oil by night, where a coin says where you may build.",
        players=(2, 4),
        minutes=30,
        skill=100,
        keeps_score=True,
        options=(
            _WELLS,
            _MUST_JOIN,
            _ENDING,
            _PIPES,
            _SELF_FLIP,
            _SHORT_START,
            _LAST_ROUNDS,
            _KEPT,
            _LINES,
            *_STOCK,
        ),
        presets=(
            Preset(
                "family",
                "A small ice floe, four lines of joined pipes, and a coin that flips itself. "
                "There are only two more rounds once somebody retires.",
                _FAMILY | {"self-flip": "on", "short-start": "2"},
                map="tyrannical-oil-monger-walrus-floe.tmx",
                minutes=10,
            ),
        ),
        daily_since=ALWAYS,
        unpack=Parts(__name__, "Tyrannical", survey="TYRANNICAL", challenges="TYRANNICAL"),
        table="games.oil_mongers.table.table:TyrannicalTable",
        help=Path(__file__).with_name("help-tyrannical.md"),
    ),
)
