"""A map that follows its files on disk, and remembers the last save that could be played."""

import os
from collections.abc import Mapping
from pathlib import Path

from engine.boards.loading import Plan, Survey, dependencies
from engine.boards.project_defaults import type_files
from engine.draw.map_check import examine
from engine.previews.preview import stamps

_LOOK_EVERY = 0.2  # seconds
_SETTLE = 0.03  # a change is read once it has stood for this long, not in the middle of a write


class LiveMap:
    """It polls: that works alike on every platform and disk, and for a file that is yet to come."""

    def __init__(self, path: Path, surveys: Mapping[str, Survey]) -> None:
        self.path = Path(os.path.normpath(path.absolute()))
        self.good: Plan | None = None
        self._surveys = surveys
        self._read: dict[bytes, str] = {}
        self._seen: dict[bytes, str] = {}
        self._wait = _LOOK_EVERY
        self.reload()

    def update(self, seconds: float) -> bool:
        """Returns whether the map was read again."""
        self._wait -= seconds
        if self._wait > 0:
            return False
        before, self._seen = self._seen, stamps(self._read)
        settling = self._seen not in (self._read, before)
        self._wait = _SETTLE if settling else _LOOK_EVERY
        return not settling and self._seen != self._read and self.refresh()

    def refresh(self) -> bool:
        """Read the map now if any of its files has changed, and return whether one had."""
        changed = stamps(self._read) != self._read
        if changed:
            self.reload()
        return changed

    def reload(self) -> None:
        # Each file is stamped before it is read, so a save during the reading is noticed next time.
        known = stamps([self.path, *self._read])
        now = stamps([self.path, *dependencies(self.path), *type_files(self.path)])
        self._read = self._seen = {path: known.get(path, stamp) for path, stamp in now.items()}
        self.reading = examine(self.path, self._surveys)
        self.good = self.reading.plan or self.good
