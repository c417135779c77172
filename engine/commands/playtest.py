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
from engine.lab.sentences import sentences
from engine.lab.summary import summarise

if TYPE_CHECKING:
    from engine.lab.study import Against


def run(test: Playtest, *, jobs: int, as_json: bool) -> int:
    started, tally = time.perf_counter(), Tally()
    with tqdm(total=test.games, unit=" games", leave=False, disable=None) as bar:
        for batch in test.run(jobs):
            tally.add(batch)
            bar.update(batch.games)
    findings = Findings.of(test, tally)
    _tell(test, findings, summarise(findings, time.perf_counter() - started), as_json=as_json)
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
            if progress.played == test.games:  # the games for skill and the comparison come after
                seconds = time.perf_counter() - started
    assert progress.findings
    summary = summarise(progress.findings, seconds)
    if progress.baseline:
        summary["against"] = {"name": progress.baseline.name} | summarise(
            progress.baseline.findings
        )
    if progress.note:
        complain(f"warning: {progress.note}")
    write_report(out, test, progress.findings, progress.baseline)  # first: the output may fail
    _tell(test, progress.findings, summary, as_json=as_json)
    return 0


def _tell(test: Playtest, findings: Findings, summary: dict[str, Any], *, as_json: bool) -> None:
    if as_json:
        say_json(summary)
    else:
        say(*_prose(test, findings, summary))


def _prose(test: Playtest, findings: Findings, summary: dict[str, Any]) -> list[str]:
    lines = [f"{test.setup.game.title}: {summary['games']} games, seed {summary['seed']}"]
    if cut_off := summary["games"] - summary["finished"]:
        lines.append(f"Cut off after {MOVE_LIMIT} moves: {cut_off}")
    if summary["finished"]:
        lines.append(
            "Turns: mean {mean:.1f}, median {median}, p95 {p95}".format(**summary["turns"])
        )
    what = "Entry" if test.rotate else "Seat"
    for seat, player in enumerate(test.setup.players):
        share, (low, high) = summary["wins"][seat], summary["intervals"][seat]
        interval = f"95% interval {low:.1%} to {high:.1%}"
        lines.append(f"{what} {seat + 1} ({player.kind}) wins {share:.1%}, {interval}")
    lines.append(f"Drawn: {summary['draws']:.1%}")
    for sentence in sentences(test, findings):
        interval = sentence.figure.spell_interval(sentence.estimate)
        lines.append(sentence.text + f" (95% interval {interval})" * bool(interval))
    lines.append(f"{summary['moves']} moves in {summary['seconds']:.1f} s")
    return lines
