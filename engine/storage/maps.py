"""The boards that a game can be played on: those that ship, and the user's own."""

from contextlib import suppress
from pathlib import Path

from engine.paths import MAPS
from engine.rules.game import Game
from engine.storage.home import Home

_SUFFIXES = (".tmx", ".tmj")
_LARGEST_SEARCHED = 32 * 2**20


def maps_for(game: Game, home: Home) -> list[Path]:
    """The game's own map first. The others mention the game, but may not be playable."""
    if game.map is None:
        return []
    found = (*sorted(MAPS.glob("*")), *sorted(home.maps.rglob("*")))
    maps = (path for path in found if path.suffix.casefold() in _SUFFIXES and path != game.map)
    return [game.map, *(path for path in maps if _mentions(path, game.id))]


def _mentions(path: Path, game_id: str) -> bool:
    """Far quicker than loading every map, and it finds a broken map too."""
    with suppress(OSError), path.open("rb") as file:
        text = file.read(_LARGEST_SEARCHED).replace(b"\0", b"").replace(b" ", b"").lower()
        return f'"{game_id}"'.encode() in text or f"'{game_id}'".encode() in text
    return False
