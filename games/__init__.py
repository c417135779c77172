"""The catalogue. A game is a package with a `GAMES` tuple, and one line here."""

from importlib import import_module
from importlib.util import find_spec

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
)


def catalogue() -> Catalogue:
    specs = (find_spec(f"games.{name}") for name in _PACKAGES)
    packages = (import_module(spec.name) for spec in specs if spec and spec.origin)
    return Catalogue(game for package in packages for game in package.GAMES)
