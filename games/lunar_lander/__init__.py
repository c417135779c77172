"""Lunar Lander: build a ship from cards, launch it, and hope that the fuel lasts."""

from pathlib import Path

from engine.rules.game import ALWAYS, Game
from engine.rules.options import Option, Preset, choice, number, switch
from engine.rules.parts import Parts


def _fuel(rank: str, *values: int) -> Option:
    help = f"A part of rank {rank} carries {{}} fuel."
    label = f"Fuel in rank {rank}"
    return number(f"fuel-{rank.lower()}", values, label, help, within=(10, 200), rare=True)


def _cost(name: str, multiplier: int, *values: int) -> Option:
    help = f"A ×{multiplier} landing costs {{}} fuel."
    label = f"Fuel for a ×{multiplier}"
    return number(f"{name}-cost", values, label, help, within=(0, 900), rare=multiplier < 5)


_OPTIONS = (
    _cost("five", 5, 300, 200, 400),
    choice(
        "exact-fuel",
        "Exact fuel",
        {
            "lands": "A ship whose fuel just equals the cost lands, and scores nothing.",
            "crashes": "A ship whose fuel just equals the cost crashes.",
        },
        rare=True,
    ),
    switch(
        "scrap",
        "Scrap for fuel",
        "After seeing the landing, you may burn parts from your hand for more fuel.",
        off="A ship lands on the fuel with which it was launched.",
    ),
    number(
        "goal",
        (2000, 800, 1800, 3000),
        "Goal",
        "The first to {} points wins.",
        within=(100, 10_000),
    ),
    number(
        "boosters",
        (0, 2, 4),
        "Boosters",
        "A whole ship may strap on up to {} spare parts for their fuel. Each may blow it up.",
        within=(0, 4),
        words={0: "None"},
        meanings={
            0: "A whole ship can be bettered only by swapping a part.",
            1: "A whole ship may strap on one spare part for its fuel, which may blow it up.",
        },
    ),
    number(
        "risk",
        (1, 2, 3),
        "Booster risk",
        "A new booster blows the ship up on a roll of {} or less.",
        within=(1, 5),
        rare=True,
        meanings={1: "A new booster blows the ship up on a roll of 1."},
    ),
    number(
        "hand",
        (5, 3, 7, 9),
        "First hand",
        "Everybody is dealt {} parts.",
        within=(1, 12),
        rare=True,
        meanings={1: "Everybody is dealt one part."},
    ),
    _fuel("A", 80, 100, 120),
    _fuel("B", 70, 80, 90),
    _fuel("C", 60, 50, 70),
    _fuel("D", 50, 30, 40),
    _cost("one", 1, 50, 0, 100),
    _cost("two", 2, 100, 150, 200),
    _cost("three", 3, 150, 200, 250),
    _cost("four", 4, 200, 250, 300),
    number(
        "crash-divisor",
        (10, 5, 20),
        "Crash divisor",
        "A crash scores the ship’s fuel divided by {}.",
        within=(2, 100),
        rare=True,
    ),
    number(
        "most-scrap",
        (2, 1, 3),
        "Parts to scrap",
        "With Scrap for fuel, up to {} parts may be burnt in one landing.",
        within=(1, 4),
        rare=True,
        meanings={1: "With Scrap for fuel, one part may be burnt in each landing."},
    ),
    number(
        "part-copies",
        (6, 4, 8),
        "Copies of a part",
        "The pile has {} of each kind and rank.",
        within=(3, 9),
        rare=True,
    ),
    number(
        "landing-copies",
        (4, 1, 2, 6),
        "Copies of a landing",
        "The landing cards have {} of each multiplier.",
        within=(1, 8),
        rare=True,
    ),
)

GAMES = (
    Game(
        id="lunar-lander",
        title="Lunar Lander: Lunar Landings Edition",
        blurb="Build a ship from cards, barter for the missing part, and hope the fuel lasts.",
        players=(2, 4),
        minutes=25,
        skill=87,
        keeps_score=True,
        options=_OPTIONS,
        presets=(
            Preset(
                "family",
                "A race to 1,800. Launch now, or strap on a booster and risk blowing up?",
                {"goal": "1800", "boosters": "4", "hand": "7"},
                minutes=8,
            ),
            Preset(
                "quick",
                "A dash to 800 with boosters, which one daring ship can win.",
                {"goal": "800", "boosters": "4", "hand": "7"},
                minutes=5,
            ),
        ),
        levels=("easy", "normal"),
        daily_since=ALWAYS,
        unpack=Parts(__name__, "LunarLander"),
        table="games.lunar_lander.table.table:LunarLanderTable",
        help=Path(__file__).with_name("help.md"),
    ),
)
