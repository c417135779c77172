"""The deal of the day: one game that follows from the date alone, and how people did in it."""

from collections.abc import Container, Iterable
from datetime import date, timedelta
from hashlib import sha256
from typing import NamedTuple

from msgspec.structs import replace

from engine.rules.game import Catalogue, Game
from engine.rules.goals import against
from engine.rules.occasion import Occasion
from engine.rules.options import Preset
from engine.rules.setup import Player, Setup, arrange
from engine.session.honours import soloist
from engine.storage.records import Result

_LEVEL = "normal"


class Deal(NamedTuple):
    day: date
    game: Game
    preset: Preset
    rivals: tuple[str, ...]  # their levels
    seed: int

    def setup(self, person: Player) -> Setup:
        """Raises BadRequest or BadMap, as `arrange` does."""
        players = against(person, self.rivals, seat=0, first=self.seed)
        setup = arrange(self.game, players, seed=self.seed, preset=self.preset)
        return replace(setup, occasion=Occasion(day=self.day.isoformat()))


def deal_of_the_day(catalogue: Catalogue, day: date) -> Deal | None:
    """Each week puts the games in an order of its own, so none comes twice in it.

    None if no game of the catalogue is dealt.
    """
    monday = (day - timedelta(day.weekday())).isoformat()
    games = [game for game in catalogue if game.daily_since and game.daily_since <= monday]
    if not games:
        return None
    games.sort(key=lambda game: _number(f"{monday} {game.id}"))
    game, seed = games[day.weekday() % len(games)], _number(day.isoformat())
    presets = {preset.name: preset for preset in game.all_presets}
    preset = presets.get("quick") or presets.get("family") or presets["original"]
    fewest, most = game.players
    players = min(fewest + seed % 2, most)
    return Deal(day, game, preset, (_LEVEL,) * (players - 1), seed)


def first_finishes(results: Iterable[Result]) -> dict[str, dict[str, Result]]:
    """By person and then by day, from results that have the oldest first."""
    finishes: dict[str, dict[str, Result]] = {}
    for result in results:
        if result.occasion.day and (person := soloist(result)):
            finishes.setdefault(person.who, {}).setdefault(result.occasion.day, result)
    return finishes


def run_of_days(played: Container[str], today: date) -> int:
    """A run that reaches yesterday is not broken until today is over."""
    last, run = today if today.isoformat() in played else today - timedelta(1), 0
    while (last - timedelta(run)).isoformat() in played:
        run += 1
    return run


def _number(text: str) -> int:
    """The same on every machine and in every Python, as `hash` and `shuffle` need not be."""
    return int(sha256(text.encode()).hexdigest(), 16) % 10**9
