"""How games ended. Each result is a file, so two copies of Parlour never contend for one."""

import math
import os
import re
import time
from collections.abc import Generator
from pathlib import Path

from msgspec import Struct, field
from msgspec.structs import replace

from engine.errors import BadFile
from engine.rules.controller import Standing
from engine.rules.game import box_key
from engine.rules.goals import goal_reached
from engine.rules.match import Match
from engine.rules.occasion import Occasion
from engine.rules.places import places
from engine.rules.setup import Player
from engine.rules.shipped import shipped_preset
from engine.storage.files import Stamp, patiently, stamps_in, writing
from engine.storage.formats import check_sizes, read_record, write_record

FORMAT = 1

_TIME_IN_NAME = re.compile(r"-(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)(\d\d)-")
_HIGHEST = 1e15  # JSON has no infinity, which rules may give to a seat that has won or is out


class Result(Struct, frozen=True, omit_defaults=True):
    """The first release wrote only the first four fields."""

    format: int
    game: str
    seats: tuple[Player, ...]
    winners: tuple[int, ...]  # seats, from 1
    ended: str = ""  # by the clock on the wall, as 2026-12-25T20:15:00
    places: tuple[int, ...] = ()  # for each seat, from 1
    standings: tuple[Standing, ...] = ()
    turns: int = 0
    preset: str = ""  # none if the rules or the board were changed
    aids: tuple[str, ...] = ()
    stopped: bool = False
    occasion: Occasion = field(default_factory=Occasion)
    goal_reached: bool = False  # that of the occasion's challenge
    title: str = ""  # of a board that is a game of its own

    @property
    def key(self) -> str:
        return box_key(self.game, self.title)

    def __post_init__(self) -> None:
        texts = (self.title, *(standing.text for standing in self.standings))
        check_sizes(self.seats, [self.game, self.preset, *self.aids, *self.occasion.words, *texts])
        if not {len(self.places), len(self.standings)} <= {0, len(self.seats)}:
            raise ValueError("it has not one place and one standing for each seat")
        if not all(1 <= each <= len(self.seats) for each in (*self.winners, *self.places)):
            raise ValueError(f"a winner or a place is not from 1 to {len(self.seats)}")
        if not all(math.isfinite(standing.score) for standing in self.standings):
            raise ValueError("a score is not a number")


def result_of(match: Match) -> Result:
    assert match.ending
    setup = match.setup
    return Result(
        FORMAT,
        setup.game.id,
        setup.players,
        tuple(seat + 1 for seat in match.ending.winners),
        time.strftime("%Y-%m-%dT%H:%M:%S"),
        places(match),
        tuple(replace(s, score=max(-_HIGHEST, min(s.score, _HIGHEST))) for s in match.standings),
        match.ending.turns,
        shipped_preset(setup),
        tuple(sorted(match.aids)),
        match.stopped,
        setup.occasion,
        goal_reached(match),
        setup.game.title if setup.game.parent else "",
    )


def write_result(path: Path, match: Match) -> None:
    write_record(path, result_of(match))


def erase_result(path: Path) -> None:
    if os.path.lexists(path):
        with writing(path):
            patiently(path.unlink)


class RecordBook:
    """The folder of results, kept in memory. A file is read again only if it has changed."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._files: dict[str, tuple[Stamp, Result | str]] = {}
        self.results: dict[str, Result] = {}  # by the name of the save, the oldest first
        self.problems: list[str] = []

    def read(self) -> dict[str, Result]:
        for _ in self.catch_up():
            pass
        return self.results

    def catch_up(self) -> Generator[None, None, None]:
        """As `read`, a file at a time, for a screen that must not wait."""
        present = set()
        for name, stamp in stamps_in(self._folder, ".json"):
            present.add(name)
            known, result = self._files.get(name, (None, ""))
            if known != stamp or isinstance(result, str):  # a fault may have passed
                self._files[name] = stamp, read_result(self._folder / name)
            yield
        self._files = {name: self._files[name] for name in sorted(present & self._files.keys())}
        found = [(name, each) for name, (_, each) in self._files.items()]
        self.problems = [each for _, each in found if isinstance(each, str)]
        sound = ((name, each) for name, each in found if isinstance(each, Result))
        self.results = dict(sorted(sound, key=lambda e: (e[1].ended, self._files[e[0]][0])))


def read_result(path: Path) -> Result | str:
    """Or why it cannot be read. A result that has no time takes that of its game's beginning."""
    try:
        result = read_record(path, Result, "record", FORMAT)
    except BadFile as error:
        return str(error)
    if not result.ended and (begun := _TIME_IN_NAME.search(path.name)):
        return replace(result, ended="{}-{}-{}T{}:{}:{}".format(*begun.groups()))
    return result
