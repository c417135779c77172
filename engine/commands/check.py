"""`parlour check`: every problem in each map, or its fingerprint."""

import glob
import os
from collections.abc import Sequence
from pathlib import Path

from engine.boards.problems import WHOLE_MAP, BadMap, Problem
from engine.commands.terminal import complain, say, say_json
from engine.draw.map_check import Reading, examine
from engine.rules.game import Catalogue

_SHOWN = 100  # problems of one map in a terminal. The JSON has them all.
_NO_MATCH = Problem("error", WHOLE_MAP, "there is no such file: nothing fits this pattern.")


def run(catalogue: Catalogue, maps: Sequence[Path], *, as_json: bool) -> int:
    records = []
    for path in (path for named in maps for path in _expand(named)):
        unmatched = _is_pattern(path)
        reading = Reading(None, (_NO_MATCH,)) if unmatched else examine(path, catalogue.surveys)
        _tell(str(path), reading, quietly=as_json)
        records.append(_record(str(path), reading))
    if as_json:
        say_json(records)
    return 0 if all(record["ok"] for record in records) else BadMap.exit_status


def _is_pattern(path: Path) -> bool:
    return any(wildcard in str(path) for wildcard in "*?") and not os.path.lexists(path)


def _expand(path: Path) -> list[Path]:
    """Windows' shells leave `*.tmx` to the program. A bracket is part of a name, as it is there."""
    if not _is_pattern(path):
        return [path]
    matches = glob.glob(str(path).replace("[", "[[]"))  # noqa: PTH207, for it may be absolute
    return sorted(map(Path, matches)) or [path]


def _tell(file: str, reading: Reading, *, quietly: bool) -> None:
    """Problems go to standard error, beside JSON too, as the cause of the exit status."""
    told = reading.problems[: reading.errors] if quietly else reading.problems
    for problem in told[:_SHOWN]:
        label = "warning: " if problem.severity == "warning" else ""
        complain(label + problem.located(file))
    if len(told) > _SHOWN:
        complain(f"{file}: and {len(told) - _SHOWN:,} more problems.")
    if (plan := reading.plan) and not quietly:
        name = file.encode(errors="replace").decode()
        say(f"{name}: ready to play {plan.board.game}, fingerprint {plan.fingerprint}")


def _record(file: str, reading: Reading) -> dict[str, object]:
    return {
        "map": file,
        "game": reading.found.board.game if reading.found else None,
        "ok": reading.plan is not None,
        "fingerprint": reading.plan.fingerprint if reading.plan else None,
        "problems": [
            {"severity": problem.severity, "where": str(problem.place), "message": problem.message}
            for problem in reading.problems
        ],
    }
