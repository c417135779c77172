"""`parlour check`: every problem in each map, or its fingerprint."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from engine.boards.problems import BadMap, Problem
from engine.rules.game import Catalogue
from engine.workshop.reading import examine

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
    for path in maps:
        verdicts.append(_judge(catalogue, path))
        _tell(verdicts[-1], quietly=as_json)
    if as_json:
        print(json.dumps([_record(verdict) for verdict in verdicts], indent=2))
    return 0 if all(verdict.ok for verdict in verdicts) else BadMap.exit_status


def _judge(catalogue: Catalogue, path: Path) -> Verdict:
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
        print(label + problem.located(verdict.map), file=sys.stderr)
    if len(told) > _SHOWN:
        print(f"{verdict.map}: and {len(told) - _SHOWN:,} more problems.", file=sys.stderr)
    if verdict.ok and not quietly:
        name = verdict.map.encode(errors="replace").decode()
        print(f"{name}: ready to play {verdict.game}, fingerprint {verdict.fingerprint}")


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
