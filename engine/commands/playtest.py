"""`parlour playtest`"""

from __future__ import annotations

import time
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tqdm import tqdm

from engine.commands.terminal import complain, say, say_json
from engine.lab.findings import Findings
from engine.lab.playout import MOVE_LIMIT
from engine.lab.playtest import Playtest, Tally
from engine.lab.statistics import mean_of, percentile

if TYPE_CHECKING:
    from engine.lab.study import Against


def run(test: Playtest, *, jobs: int, as_json: bool) -> int:
    started, tally = time.perf_counter(), Tally()
    with tqdm(total=test.games, unit=" games", leave=False, disable=None) as bar:
        for batch in test.run(jobs):
            tally.add(batch)
            bar.update(batch.games)
    figures = _figures(Findings.of(test, tally), time.perf_counter() - started)
    _tell(test, figures, as_json=as_json)
    return 0


def report(
    test: Playtest, out: Path, against: Against | None, jobs: int | None, *, as_json: bool
) -> int:
    from engine.lab.study import study
    from engine.lab.worker_pool import cores
    from engine.storage.home import find_home
    from engine.workshop.report import write_report

    started, seconds = time.perf_counter(), 0.0
    with tqdm(total=test.games, unit=" games", leave=False, disable=None) as bar:
        for progress in study(test, against or "shipped", find_home(), jobs or cores()):
            bar.total = progress.total
            bar.update(progress.played - bar.n)
            if progress.played == test.games:  # the games for the comparison come after
                seconds = time.perf_counter() - started
    assert progress.findings
    figures = _figures(progress.findings, seconds)
    if progress.baseline:
        figures["against"] = {"name": progress.baseline.name} | _figures(progress.baseline.findings)
    if progress.note:
        complain(f"warning: {progress.note}")
    write_report(out, test, progress.findings, progress.baseline)  # first: the output may fail
    _tell(test, figures, as_json=as_json)
    return 0


def _tell(test: Playtest, figures: dict[str, Any], *, as_json: bool) -> None:
    if as_json:
        say_json(figures)
    else:
        say(*_prose(test, figures))


def _figures(findings: Findings, seconds: float | None = None) -> dict[str, Any]:
    mean = mean_of(findings.lengths)
    figures = {
        "games": findings.games,
        "finished": findings.games - findings.cut_off,
        "turns": {
            "mean": mean.value if mean else None,
            "median": percentile(findings.lengths, 0.5),
            "p95": percentile(findings.lengths, 0.95),
        },
        "wins": [share.value for share in findings.shares],
        "intervals": [[round(share.low, 6), round(share.high, 6)] for share in findings.shares],
        "draws": findings.draws / findings.games,
        "moves": findings.moves,
        "seed": findings.seed,
        "move_limit": MOVE_LIMIT,
    }
    return figures if seconds is None else figures | {"seconds": round(seconds, 3)}


def _prose(test: Playtest, figures: dict[str, Any]) -> list[str]:
    lines = [f"{test.setup.game.title}: {figures['games']} games, seed {figures['seed']}"]
    if cut_off := figures["games"] - figures["finished"]:
        lines.append(f"Cut off after {MOVE_LIMIT} moves: {cut_off}")
    if figures["finished"]:
        lines.append(
            "Turns: mean {mean:.1f}, median {median}, p95 {p95}".format(**figures["turns"])
        )
    what = "Entry" if test.rotate else "Seat"
    for seat, player in enumerate(test.setup.players):
        share, (low, high) = figures["wins"][seat], figures["intervals"][seat]
        interval = f"95% interval {low:.1%} to {high:.1%}"
        lines.append(f"{what} {seat + 1} ({player.kind}) wins {share:.1%}, {interval}")
    lines.append(f"Drawn: {figures['draws']:.1%}")
    lines.append(f"{figures['moves']} moves in {figures['seconds']:.1f} s")
    return lines
