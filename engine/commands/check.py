"""`parlour check`: every problem in each map, or its fingerprint."""

import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from engine.boards.loading import Draft, Plan, load_plan
from engine.boards.problems import BadMap, Problem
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
    for path in maps:
        verdicts.append(examine(catalogue, path))
        _tell(verdicts[-1], quietly=as_json)
    if as_json:
        print(json.dumps([_record(verdict) for verdict in verdicts], indent=2))
    return 0 if all(verdict.ok for verdict in verdicts) else BadMap.exit_status


def examine(catalogue: Catalogue, path: Path) -> Verdict:
    found: Plan | Draft | None
    try:
        found = load_plan(path, catalogue.surveys)
        problems = list(found.warnings)
    except BadMap as error:
        found, problems = error.draft, list(error.problems)
    faults = _image_faults(found) if found else []
    fingerprint = found.fingerprint if isinstance(found, Plan) and not faults else None
    errors_first = sorted(problems + faults, key=lambda problem: problem.severity)
    return Verdict(str(path), found.board.game if found else None, fingerprint, errors_first)


def _image_faults(found: Plan | Draft) -> list[Problem]:
    """The reader has parsed each SVG in full. Only a bitmap is worth the wait for pygame."""
    if all(cutout.image.view for look in found.scenery.looks for cutout in look.frames):
        return []
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from engine.draw.scenery import undecodable_images

    return undecodable_images(found)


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
