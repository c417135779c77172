"""Game nights. An evening's file holds only its table and its plan.

Its games are the records and saves that name it, so no move and no result has to touch this file.
"""

import os
import re
import time
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from msgspec import Struct

from engine.errors import BadFile
from engine.rules.setup import COLOURS, Player
from engine.storage.files import files_in, patiently, writing
from engine.storage.formats import check_sizes, read_record, write_record

FORMAT = 1

_ID = re.compile(r"(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)(\d\d)-[0-9a-f]{6}", re.ASCII)
_LONGEST_PROGRAMME = 50


class Evening(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    id: str  # when it began, and some random digits
    seats: tuple[Player, ...]  # in its games, each is known by its colour
    programme: tuple[str, ...] = ()  # the suggested games, or none if they are picked as it goes
    set_aside: tuple[str, ...] = ()  # the saves of games that were begun, and are not to count
    crowned: bool = False

    def __post_init__(self) -> None:
        check_sizes(self.seats, (*self.programme, *self.set_aside))
        colours = {seat.colour for seat in self.seats}
        if not (_ID.fullmatch(self.id) and datetime.fromisoformat(self.begun)):
            raise ValueError("its id is not one that Parlour gives")
        if not (2 <= len(self.seats) == len(colours) and colours <= set(COLOURS)):
            raise ValueError(f"it must have 2 to {len(COLOURS)} seats, each with its own colour")
        if len(self.programme) > _LONGEST_PROGRAMME:
            raise ValueError(f"it plans more than {_LONGEST_PROGRAMME} games")

    @property
    def begun(self) -> str:
        """By the clock on the wall, as 2026-12-25T20:15:00."""
        return _ID.sub(r"\1-\2-\3T\4:\5:\6", self.id)

    @property
    def date(self) -> str:
        """`25 December 2026`"""
        day = datetime.fromisoformat(self.begun)
        return f"{day.day} {day:%B %Y}"

    def began_after(self, seconds: float) -> bool:
        """Than a file's time."""
        age = datetime.now() - datetime.fromisoformat(self.begun)
        return age.total_seconds() < time.time() - seconds


def new_evening(seats: Sequence[Player], programme: Sequence[str]) -> Evening:
    name = f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}"
    return Evening(id=name, seats=tuple(seats), programme=tuple(programme))


def write_evening(folder: Path, evening: Evening) -> None:
    """Raises BadFile, and then the file is as it was."""
    write_record(_path(folder, evening.id), evening)


def erase_evening(folder: Path, evening: Evening) -> None:
    """Its games stay in the records. Raises BadFile."""
    path = _path(folder, evening.id)
    with writing(path):
        patiently(lambda: path.unlink(missing_ok=True))


def find_evening(folder: Path, name: str) -> Evening | None:
    """None if there is no such evening here, as for a friend's save. Raises BadFile."""
    if _ID.fullmatch(name) and os.path.isfile(path := _path(folder, name)):  # noqa: PTH113
        return _read(path)
    return None


def latest_evening(folder: Path) -> Evening | None:
    """Raises BadFile."""
    try:
        files = sorted(os.listdir(folder), reverse=True)  # noqa: PTH208, as the library waits
    except OSError:
        return None
    found = (find_evening(folder, file.removesuffix(".json")) for file in files)
    return next(filter(None, found), None)


def read_evenings(folder: Path) -> tuple[list[Evening], list[str]]:
    """The newest first, and why any others cannot be read."""
    evenings, problems = [], []
    for path in reversed(files_in(folder, ".json")):
        try:
            evenings.append(_read(path))
        except BadFile as error:
            problems.append(str(error))
    return evenings, problems


def _path(folder: Path, name: str) -> Path:
    return folder / f"{name}.json"


def _read(path: Path) -> Evening:
    evening = read_record(path, Evening, "game night", FORMAT)
    if evening.id != path.stem:
        raise BadFile(f"{path}: this game night was renamed or copied from {evening.id}.json.")
    return evening
