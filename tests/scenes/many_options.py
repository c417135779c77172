"""Games that are made up to have every kind of option and preset."""

from msgspec.structs import replace

from engine.rules.options import Preset, choice, number, switch
from tests.matches import CATALOGUE

GOAL = number("purse", (2000, 500, 5000), "Purse", "{} coins win.", within=(100, 10_000))
EXTRAS = (
    GOAL,
    switch("gusts", "Gusts of wind", "The wind moves everybody.", off="The air is still."),
    choice("pace", "Pace", {"steady": "One step at a time.", "brisk": "Two steps at a time."}),
)


def made_up(game_id, count=15, board=None):
    """A real game with so many options. Its `family` preset brings the board."""
    game = CATALOGUE[game_id]
    rare = (
        number(f"n{n}", (3, 1), f"Cards in pile {n}", "It has {}.", within=(0, 9), rare=True)
        for n in range(max(1, count - len(EXTRAS) - len(game.options)))
    )
    line = "A smaller purse and a brisk pace, so that nobody is left waiting long for a turn."
    presets = (
        Preset("quick", "The smallest purse.", {"purse": "100"}, minutes=3),
        Preset("family", line, {"purse": "500", "pace": "brisk"}, board and str(board), 7),
    )
    return replace(game, options=(*EXTRAS, *game.options, *rare), presets=presets)
