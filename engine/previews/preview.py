"""What a list asks to be shown of a file, and what it gets."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec import Struct

Size = tuple[int, int]


class Subject(NamedTuple):
    """A save where it stopped, a map as Tiled shows it, or `game`'s opening or cover on a map."""

    kind: Literal["save", "map", "opening", "cover"]
    path: Path
    game: str = ""


class Request(NamedTuple):
    subject: Subject
    size: Size


class Preview(Struct, frozen=True, kw_only=True):
    size: Size = (0, 0)
    pixels: bytes = b""  # RGB, or none if there is nothing to draw
    title: str = ""  # of a board
    game: str = ""  # the id of that board's game
    errors: int = 0  # in a map
    problem: str = ""  # why the file cannot be played
    unsafe: bool = False  # reading or drawing it hung or crashed, and would do so in the window
    sources: dict[bytes, str] = {}  # the files that it was made from, as `stamps` found them

    @property
    def current(self) -> bool:
        return stamps(self.sources) == self.sources


def unsafe(subject: Subject, reason: str) -> Preview:
    return Preview(problem=f"{subject.path.name} cannot be opened: {reason}.", unsafe=True)


def stamps(paths: Iterable[Path | bytes]) -> dict[bytes, str]:
    """What tells that a file has changed, without opening it. A path need not be text."""
    return {os.fsencode(path): _stamp(Path(os.fsdecode(path))) for path in paths}


def _stamp(path: Path) -> str:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return "missing"
    return f"{status.st_mtime_ns} {status.st_ctime_ns} {status.st_size} {status.st_ino}"
