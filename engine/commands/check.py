"""`parlour check`: every problem in each map, or its fingerprint."""

import glob
import os
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from engine.boards.problems import WHOLE_MAP, BadMap, Problem
from engine.commands.terminal import complain, say, say_json
from engine.draw.map_check import examine
from engine.rules.game import Catalogue

_SHOWN = 100  # problems of one map in a terminal. The JSON has them all.


class Verdict(Struct, frozen=True):
    map: str
    game: str | None
    fingerprint: str | None  # None unless the map can be played
    problems: list[Problem]

    @property
    def ok(self) -> bool:
        return self.fingerprint is not None


def run(catalogue: Catalogue, maps: Sequence[Path], *, as_json: bool) -> int:
    verdicts = []
    for path in (path for named in maps for path in _expand(named)):
        verdicts.append(_judge(catalogue, path))
        _tell(verdicts[-1], quietly=as_json)
    if as_json:
        say_json([_record(verdict) for verdict in verdicts])
    return 0 if all(verdict.ok for verdict in verdicts) else BadMap.exit_status


def _is_pattern(path: Path) -> bool:
    return any(wildcard in str(path) for wildcard in "*?") and not os.path.lexists(path)


def _expand(path: Path) -> list[Path]:
    """Windows' shells leave `*.tmx` to the program. A bracket is part of a name, as it is there."""
    if not _is_pattern(path):
        return [path]
    matches = glob.glob(str(path).replace("[", "[[]"))  # noqa: PTH207, for it may be absolute
    return sorted(map(Path, matches)) or [path]


def _judge(catalogue: Catalogue, path: Path) -> Verdict:
    if _is_pattern(path):
        problem = Problem("error", WHOLE_MAP, "there is no such file: nothing fits this pattern.")
        return Verdict(str(path), None, None, [problem])
    reading = examine(path, catalogue.surveys)
    game = reading.found.board.game if reading.found else None
    fingerprint = reading.plan.fingerprint if reading.plan else None
    return Verdict(str(path), game, fingerprint, list(reading.problems))


def _tell(verdict: Verdict, *, quietly: bool) -> None:
    """Problems go to standard error, beside JSON too, as the cause of the exit status."""
    errors = sum(problem.severity == "error" for problem in verdict.problems)
    told = verdict.problems[:errors] if quietly else verdict.problems
    for problem in told[:_SHOWN]:
        label = "warning: " if problem.severity == "warning" else ""
        complain(label + problem.located(verdict.map))
    if len(told) > _SHOWN:
        complain(f"{verdict.map}: and {len(told) - _SHOWN:,} more problems.")
    if verdict.ok and not quietly:
        name = verdict.map.encode(errors="replace").decode()
        say(f"{name}: ready to play {verdict.game}, fingerprint {verdict.fingerprint}")


def _record(verdict: Verdict) -> dict[str, object]:
    return {
        "map": verdict.map,
        "game": verdict.game,
        "ok": verdict.ok,
        "fingerprint": verdict.fingerprint,
        "problems": [
            {"severity": problem.severity, "where": str(problem.place), "message": problem.message}
            for problem in verdict.problems
        ],
    }
