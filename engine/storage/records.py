"""Games played and won. Each result is a file, so two copies of Parlour never contend for one."""

import os
from collections import Counter
from pathlib import Path

from msgspec import Struct, field

from engine.errors import BadFile
from engine.rules.setup import Player, Setup
from engine.storage.files import files_in, patiently, writing
from engine.storage.formats import check_sizes, read_record, write_record

FORMAT = 1


class Result(Struct, frozen=True):
    format: int
    game: str
    seats: tuple[Player, ...]
    winners: tuple[int, ...]  # seats, from 1

    def __post_init__(self) -> None:
        check_sizes(self.seats, [self.game])


class Records(Struct):
    """Counts by (name, game id), for people only."""

    played: Counter[tuple[str, str]] = field(default_factory=Counter)
    won: Counter[tuple[str, str]] = field(default_factory=Counter)
    problems: list[str] = field(default_factory=list)


def write_result(path: Path, setup: Setup, winners: tuple[int, ...]) -> None:
    write_record(path, Result(FORMAT, setup.game.id, setup.players, tuple(s + 1 for s in winners)))


def erase_result(path: Path) -> None:
    if os.path.lexists(path):
        with writing(path):
            patiently(path.unlink)


def read_records(folder: Path) -> Records:
    records = Records()
    for path in files_in(folder, ".json"):
        try:
            result = read_record(path, Result, "record", FORMAT)
        except BadFile as error:
            records.problems.append(str(error))
            continue
        for seat, player in enumerate(result.seats, 1):
            if player.human:
                records.played[player.name, result.game] += 1
                records.won[player.name, result.game] += seat in result.winners
    return records
