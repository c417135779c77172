"""Reading and writing the user's files, so that a fault never costs what was there."""

import os
import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from fnmatch import fnmatchcase
from itertools import count
from pathlib import Path
from typing import BinaryIO, NamedTuple, TypeVar

from engine.errors import BadFile

ResultT = TypeVar("ResultT")

LARGEST_FILE = 128 * 2**20

_WAITS = (0.02, 0.05, 0.1, 0.2, 0.4)  # seconds
_DRAFT = re.compile(r"\.(.+)\.\d+\.tmp")


class Stamp(NamedTuple):
    """It changes whenever a file does."""

    changed: int  # nanoseconds
    size: int
    inode: int


def stamp(path: Path) -> Stamp | None:
    with suppress(OSError, ValueError):
        status = path.stat()
        return Stamp(status.st_mtime_ns, status.st_size, status.st_ino)
    return None


def patiently(act: Callable[[], ResultT]) -> ResultT:
    """On Windows a virus scanner or an indexer holds each new file for a moment."""
    for seconds in _WAITS:
        with suppress(PermissionError):
            return act()
        time.sleep(seconds)
    return act()


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns a fault of the system into a message about this file."""
    try:
        yield
    except OSError as error:
        raise BadFile(f"{path}: cannot be written: {error.strerror}.") from error


def put_on_disk(file: BinaryIO, data: bytes) -> None:
    file.write(data)
    file.flush()
    os.fsync(file.fileno())


class Draft:
    """A file's new contents, kept beside it under a hidden name until they replace it whole."""

    def __init__(self, target: Path, data: bytes) -> None:
        self.target = target
        self.path = target.with_name(f".{target.name[:48]}.{os.getpid()}.tmp")
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            with self.path.open("wb") as file:
                put_on_disk(file, data)
        except BaseException:
            self.discard()
            raise

    def publish(self) -> None:
        try:
            patiently(lambda: self.path.replace(self.target))
        finally:
            self.discard()

    def discard(self) -> None:
        with suppress(OSError):
            self.path.unlink()


def write_whole(path: Path, data: bytes) -> None:
    """A kill or a full disk leaves the old file as it was. Raises BadFile."""
    with writing(path):
        try:
            Draft(path, data).publish()
        except FileNotFoundError:  # another copy of Parlour has started, and swept the draft away
            Draft(path, data).publish()


def sweep_drafts(folder: Path, names: str = "*") -> None:
    """Remove what killed runs left of the files whose names fit this pattern."""
    for path in files_in(folder, ".tmp"):
        if (draft := _DRAFT.fullmatch(path.name)) and fnmatchcase(draft[1], names):
            with suppress(OSError):
                path.unlink()


def files_in(folder: Path, suffix: str) -> list[Path]:
    """The ordinary files only, since reading a pipe might never end."""
    with suppress(OSError):
        paths = (path for path in folder.iterdir() if path.suffix == suffix)
        return sorted(filter(os.path.isfile, paths))
    return []


def stamps_in(folder: Path, suffix: str) -> Iterator[tuple[str, Stamp]]:
    """The names of `files_in`, in no order, each found only when it is reached."""
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):
                # Not `entry.stat()`, which on Windows is as old as the listing.
                if entry.name.endswith(suffix) and entry.is_file() and (now := stamp(Path(entry))):
                    yield entry.name, now


def read_whole(path: Path, what: str) -> bytes:
    """Raises BadFile with the cause."""
    try:
        for _ in _WAITS:
            before = stamp(path)
            if before and before.size > LARGEST_FILE:
                raise BadFile(f"{path}: at over {LARGEST_FILE // 2**20} MB, this is no {what}.")
            data = patiently(path.read_bytes) if sys.platform == "win32" else path.read_bytes()
            if stamp(path) == before or not path.is_file():  # or a game is being played into it
                break
    except FileNotFoundError as error:
        raise BadFile(f"{path}: there is no such file.") from error
    except OSError as error:
        raise BadFile(f"{path}: cannot be read: {error.strerror}.") from error
    return data


def set_aside(path: Path) -> str:
    """Move an unreadable file out of the way. Returns a sentence that says where it is kept."""
    names = (path.with_name(f"{path.name}.kept-{number}") for number in count(1))
    kept = next(name for name in names if not os.path.lexists(name))
    try:
        patiently(lambda: path.rename(kept))
    except OSError:
        return "It is left as it is."
    return f"It is kept as {kept.name}."
