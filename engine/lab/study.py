"""A playtest, the games that measure skill, and what they are compared against."""

from __future__ import annotations

import os
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from threading import Event
from typing import Literal
from zlib import crc32

from msgspec import Struct
from msgspec.structs import replace

from engine.errors import BadFile, BadRequest
from engine.lab.background import Background
from engine.lab.findings import FORMAT, Baseline, Findings
from engine.lab.playtest import Playtest, Tally
from engine.lab.skill import SkillTest
from engine.lab.unfolding import Unfolding
from engine.rules.setup import Setup, arrange
from engine.storage.files import set_aside
from engine.storage.formats import read_record, write_record
from engine.storage.home import Home
from engine.wording import listed

Against = Literal["shipped", "last", "none"]


class Progress(Struct, frozen=True):
    played: int = 0
    total: int = 1
    findings: Findings | None = None
    baseline: Baseline | None = None
    note: str = ""  # why there is no baseline, or why the run was not kept

    def spell(self, games: int) -> str:
        """What has been played so far, in a study of so many games."""
        if self.played < games or self.findings is None:
            return f"{self.played:,} of {games:,} games"
        skill = self.findings.unfolding.skill.games
        more = (skill, "against random"), (self.played - games - skill, "on the shipped board")
        return listed([f"{games:,} games", *(f"{count:,} {what}" for count, what in more if count)])


def study(
    test: Playtest, against: Against, home: Home, jobs: int, stop: Event | None = None
) -> Iterator[Progress]:
    """The findings as they grow. A finished run is kept as the last one for so many seats.

    A board that plays as the shipped one does is compared with the last run instead. So is
    a board that is a game of its own, and its runs are kept apart from those of the others.
    """
    setup = test.setup
    box = f"-{crc32(setup.game.key.encode(errors='replace')):08x}" if setup.game.parent else ""
    kept = home.lab / f"{setup.game.id}{box}-{len(setup.players)}-seats.json"
    last, note = _last_run(kept, len(setup.players))
    try:
        shipped = _on_shipped_board(setup) if against == "shipped" else None
    except BadRequest as error:
        shipped, note = None, f"The shipped board cannot be compared. {error}"
    baseline = last if against != "none" and not shipped else None
    skill = SkillTest.beside(setup, test.games)
    total = test.games * (2 if shipped else 1) + skill.games
    now = Progress(total=total, baseline=baseline, note=note)
    yield now
    for findings in _grow(test, jobs, stop):
        now = replace(now, played=findings.games, findings=findings)
        yield now
    if now.played < test.games:
        return
    try:
        write_record(kept, findings)
    except BadFile as error:
        now = replace(now, note=f"This run was not kept for the next comparison. {error}")
        yield now
    for batch in skill.run(jobs, stop):
        findings = replace(findings, unfolding=findings.unfolding + Unfolding(skill=batch))
        now = replace(now, played=now.played + batch.games, findings=findings)
        yield now
    if shipped and now.played == test.games + skill.games:
        for findings in _grow(Playtest(shipped, test.games, test.rotate), jobs, stop):
            baseline = Baseline("the shipped board", findings)
            yield replace(now, played=now.played + findings.games, baseline=baseline)


def _grow(test: Playtest, jobs: int, stop: Event | None) -> Iterator[Findings]:
    tally = Tally()
    for batch in test.run(jobs, stop):
        tally.add(batch)
        yield Findings.of(test, tally)


def _on_shipped_board(setup: Setup) -> Setup | None:
    if setup.plan is None or setup.game.parent:
        return None
    shipped = arrange(setup.game, setup.players, options=setup.options, seed=setup.seed)
    return shipped if shipped.plan and shipped.plan.fingerprint != setup.plan.fingerprint else None


def _last_run(path: Path, seats: int) -> tuple[Baseline | None, str]:
    if not os.path.isfile(path):  # noqa: PTH113, for Path.is_file can raise
        return None, ""
    try:
        findings = read_record(path, Findings, "lab run", FORMAT)
    except BadFile as error:
        return None, f"{error} {set_aside(path)}"
    return Baseline("the last run", findings) if len(findings.wins) == seats else None, ""


class BackgroundStudy(Background[Progress]):
    def __init__(self, test: Playtest, against: Against, home: Home, jobs: int) -> None:
        self.test = test
        super().__init__(Progress(total=test.games), partial(study, test, against, home, jobs))
