"""The catalogue. A game is a package with a `GAMES` tuple, and one line here."""

from importlib import import_module

from engine.rules.game import Catalogue

_PACKAGES = (
    "line_of_sight",
    "donkey_kong",
    "oil_mongers",
    "pretentiousness_and_piracy",
    "four_tile",
    "tic_tac_foot",
    "rail_routes",
    "liars_dice",
    "season_salad",
    "paperboy",
    "lunar_lander",
    "race",
)


def catalogue() -> Catalogue:
    packages = (import_module(f"games.{name}") for name in _PACKAGES)
    return Catalogue(game for package in packages for game in package.GAMES)
