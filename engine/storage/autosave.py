"""Keeps one match on disk, and finds the matches that are there."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from engine.errors import BadFile
from engine.rules.match import Match
from engine.storage.home import Home
from engine.storage.records import write_result
from engine.storage.saves import Save, read_save, write_save


class Autosave:
    def __init__(
        self, home: Home, warn: Callable[[str], None], resumed: Path | None = None
    ) -> None:
        self._home, self._warn = home, warn
        ours = resumed is not None and resumed.resolve().parent == home.saves.resolve()
        self.path = resumed if ours else None  # a save from elsewhere is never written to
        self._written = _signature(self.path)
        self._failing = False

    def write(self, match: Match) -> None:
        """Save the match. On a fault, warn once and let play go on."""
        setup, ending = match.setup, match.ending
        if self.path is None or _signature(self.path) != self._written:
            # If another copy of Parlour has played on from the same save, the two part ways.
            name = f"{setup.game.id}-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}.json"
            self.path, self._written = self._home.saves / name, None
        try:
            write_save(self.path, setup, match.log, finished=ending is not None)
            self._written = _signature(self.path)
            if ending and setup.humans:
                write_result(self._home.records / self.path.name, setup, ending.winners)
        except BadFile as error:
            if not self._failing:
                self._warn(f"The game is not being saved, but you can play on. {error}")
            self._failing = True
        else:
            self._failing = False


def _signature(path: Path | None) -> tuple[int, int, int] | None:
    with suppress(OSError):
        if path:
            stat = path.stat()
            return stat.st_ino, stat.st_mtime_ns, stat.st_size
    return None


class Shelved(Struct, frozen=True):
    """A file in the folder of saves: either the save, or why it cannot be read."""

    path: Path
    changed: float
    save: Save | None
    problem: str = ""


def shelved_saves(home: Home) -> Iterator[Shelved]:
    """The newest first, each read only when it is reached."""
    stamped = ((_signature(path), path) for path in home.saves.glob("*.json"))
    for changed, path in sorted(((s[1] / 1e9, path) for s, path in stamped if s), reverse=True):
        try:
            yield Shelved(path, changed, read_save(path))
        except BadFile as error:
            yield Shelved(path, changed, None, str(error))
