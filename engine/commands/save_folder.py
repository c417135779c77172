"""The folder of `playtest --save`, in which other files may be in the way."""

import re
from collections.abc import Iterable
from pathlib import Path

from engine.errors import BadFile, BadRequest
from engine.lab.playtest import Playtest
from engine.storage.outputs import make_folder, same_file
from engine.storage.saves import read_save


def check_save_folder(test: Playtest, inputs: Iterable[Path]) -> None:
    """A playtest's saves may replace an earlier playtest's, and nothing else."""
    if test.save_to is None:
        return
    make_folder(test.save_to)
    in_the_way = sorted(path for path in test.save_to.iterdir() if _will_be_written(test, path))
    sources = list(inputs) if in_the_way else []
    for path in in_the_way:
        if same_file(path, sources) or not _is_from_a_playtest(path):
            raise BadRequest(
                f"{path}: no playtest saved this file, and it would be lost. "
                "Move it, or give --save another folder."
            )


def _will_be_written(test: Playtest, path: Path) -> bool:
    number = re.search(r"(\d+)\.json$", path.name, re.IGNORECASE)
    if not (number and test.save_to and 1 <= int(number[1]) <= test.games):
        return False
    save = test.save_to / f"{test.setup.game.id}-{int(number[1]):05}.json"
    return same_file(save, [path]) is not None


def _is_from_a_playtest(path: Path) -> bool:
    try:
        return path.is_file() and not any(player.person for player in read_save(path).seats)
    except BadFile:
        return False
