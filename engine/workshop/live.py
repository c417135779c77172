"""A map that follows its files on disk, and remembers the last save that could be played."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from engine.boards.loading import Plan, Survey, dependencies
from engine.draw.map_check import examine

_LOOK_EVERY = 0.2  # seconds
_SETTLE = 0.03  # a change is read once it has stood for this long, not in the middle of a write

_Stamps = dict[Path, tuple[int, ...]]


class LiveMap:
    """It polls: that works alike on every platform and disk, and for a file that is yet to come."""

    def __init__(self, path: Path, surveys: Mapping[str, Survey]) -> None:
        self.path = Path(os.path.normpath(path.absolute()))
        self.good: Plan | None = None
        self._surveys = surveys
        self._read: _Stamps = {}
        self._seen: _Stamps = {}
        self._wait = _LOOK_EVERY
        self.reload()

    def update(self, seconds: float) -> bool:
        """Returns whether the map was read again."""
        self._wait -= seconds
        if self._wait > 0:
            return False
        before, self._seen = self._seen, _stamps(self._read)
        settling = self._seen not in (self._read, before)
        self._wait = _SETTLE if settling else _LOOK_EVERY
        return not settling and self.refresh(self._seen)

    def refresh(self, stamps: _Stamps | None = None) -> bool:
        """Read the map now if any of its files has changed, and return whether one had."""
        changed = (stamps or _stamps(self._read)) != self._read
        if changed:
            self.reload()
        return changed

    def reload(self) -> None:
        # Each file is stamped before it is read, so a save during the reading is noticed next time.
        known = _stamps([self.path, *self._read])
        self._read = self._seen = {
            path: known.get(path) or _stamp(path) for path in (self.path, *dependencies(self.path))
        }
        self.reading = examine(self.path, self._surveys)
        self.good = self.reading.plan or self.good


def _stamps(paths: Iterable[Path]) -> _Stamps:
    return {path: _stamp(path) for path in paths}


def _stamp(path: Path) -> tuple[int, ...]:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return (0,)
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
