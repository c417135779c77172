"""The boards that a game can be played on: those that ship, and the user's own."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from engine.boards.label import read_label
from engine.boards.limits import DOCUMENT_BYTES
from engine.paths import MAPS
from engine.rules.game import Catalogue, Game
from engine.storage.home import Home

_SUFFIXES = (".tmx", ".tmj")


def maps_in(folder: Path, warn: Callable[[str], None] = lambda _: None) -> list[Path]:
    """All that is named like a map, at any depth. None is opened, so any may be unreadable."""
    found, folders = [], [folder]
    while folders:
        folder = folders.pop()
        try:
            with os.scandir(folder) as entries:
                for entry in entries:
                    path = Path(entry.path)
                    if entry.is_dir(follow_symlinks=False):  # a link might lead round in a circle
                        folders.append(path)
                    elif path.suffix.casefold() in _SUFFIXES and not os.path.isdir(path):  # noqa: PTH112
                        found.append(path)
        except FileNotFoundError:
            pass
        except OSError as error:
            warn(f"The boards in {folder} cannot be listed: {error.strerror}.")
    return sorted(found, key=lambda path: (path.with_suffix(""), path))


def maps_for(game: Game, home: Home) -> list[Path]:
    """The game's own map first. The others mention the game, but may not be playable."""
    if game.map is None:
        return []
    if game.parent:
        alike = (path for path in maps_in(home.maps) if _key_of(game.parent, path) == game.key)
        return [game.map, *(path for path in alike if path != game.map)]
    others = (path for path in (*maps_in(MAPS), *maps_in(home.maps)) if path != game.map)
    return [game.map, *(path for path in others if _mentions(path, game.id))]


def invented_games(catalogue: Catalogue, folder: Path) -> list[Game]:
    """The boards that are games of their own, the latest first. Those of one title share a box."""
    found = []
    for path in maps_in(folder):
        if (label := read_label(path)) and label.game in catalogue:
            game = catalogue[label.game].boxed(label.title, label.blurb, path)
            if game.invented:
                with suppress(OSError):
                    found.append((path.stat().st_mtime, game))
    boxes: dict[str, Game] = {}
    for _, game in sorted(found, key=lambda entry: -entry[0]):
        boxes.setdefault(game.key, game)
    return list(boxes.values())


def _key_of(game: Game, path: Path) -> str:
    label = read_label(path)
    return game.boxed(label.title).key if label and label.game == game.id else ""


def _mentions(path: Path, game_id: str) -> bool:
    """Far quicker than loading every map, and it finds a broken map too."""
    with suppress(OSError):
        if path.is_file():  # to open a pipe would wait for ever
            with path.open("rb") as file:
                text = file.read(DOCUMENT_BYTES).translate(None, b"\0 ").lower()
            return f'"{game_id}"'.encode() in text or f"'{game_id}'".encode() in text
    return False
