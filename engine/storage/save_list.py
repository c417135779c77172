"""The folder of saves, as lists show it. Whatever reads the disk does so a file at a time."""

from collections.abc import Container, Generator, Iterator
from pathlib import Path

from msgspec import Struct

from engine.errors import BadFile
from engine.rules.game import Catalogue
from engine.storage.files import Stamp, patiently, stamps_in
from engine.storage.saves import Summary, read_summary


class ListedSave(Struct, frozen=True):
    """A file in the folder of saves: either its summary, or why it cannot be read."""

    path: Path
    changed: float
    save: Summary | None
    problem: str = ""


class Latest(Struct):
    """The game to continue, and the first file on the way to it that could not be read."""

    unfinished: ListedSave | None = None
    unreadable: ListedSave | None = None


class SaveList:
    """A file is read again only if it has changed."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._files: dict[str, tuple[Stamp, ListedSave]] = {}

    def read(self) -> list[ListedSave]:
        return [listed for listed in self.scan() if listed]

    def scan(self) -> Iterator[ListedSave | None]:
        """None for each file while they are put in order, and then the saves, the newest first."""
        found = []
        for name, stamp in stamps_in(self._folder, ".json"):
            found.append((stamp, name))
            yield None
        self._files = {name: self._files[name] for _, name in found if name in self._files}
        for stamp, name in sorted(found, key=lambda f: (f[0].changed, f[1]), reverse=True):
            if name not in self._files or self._files[name][0] != stamp:
                listed = _listed(self._folder / name, stamp)
                if listed.save:  # a fault may pass without the file changing
                    self._files[name] = stamp, listed
                yield listed
            else:
                yield self._files[name][1]

    def to_continue(self, games: Catalogue) -> Generator[None, None, Latest]:
        """The newest unfinished save of one of these games. One that was begun comes first."""
        latest = Latest()
        for listed in self.scan():
            save = listed.save if listed else None
            if save is None:
                latest.unreadable = latest.unreadable or listed
            elif not save.finished and save.game in games:
                if not (latest.unfinished and save.untouched):
                    latest.unfinished = listed
                if not save.untouched:
                    break
            yield
        return latest

    def of_evening(self, evening: str, except_for: Container[str]) -> ListedSave | None:
        """The newest unfinished save of the evening that has this id, but none of those files."""
        for listed in self.scan():
            save = listed.save if listed else None
            wanted = save and not save.finished and save.occasion.evening == evening
            if wanted and listed and listed.path.name not in except_for:
                return listed
        return None


def _listed(path: Path, stamp: Stamp) -> ListedSave:
    changed = stamp.changed / 1e9
    try:
        return ListedSave(path, changed, read_summary(path))
    except BadFile as error:
        return ListedSave(path, changed, None, str(error))


def erase_save(path: Path) -> None:
    """Its record stays. Raises BadFile."""
    try:
        patiently(lambda: path.unlink(missing_ok=True))
    except OSError as error:
        raise BadFile(f"{path}: cannot be deleted: {error.strerror}.") from error
