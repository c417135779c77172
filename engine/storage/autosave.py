"""Keeps one match on disk."""

import os
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from engine.errors import BadFile
from engine.rules.match import Match
from engine.storage.files import Draft, patiently, stamp, writing
from engine.storage.home import Home
from engine.storage.records import erase_result, write_result
from engine.storage.save_layout import closing, entries, replace_end
from engine.storage.saves import opening_of, pack_map, progress_of
from engine.wording import counted


class Autosave:
    """The map is written once, while the table opens, to a draft that the first move publishes.

    So no move waits for the map, and a game in which nobody has moved leaves no save. A change
    of seats changes how the file opens, so it goes to a new draft that replaces the file whole.
    """

    def __init__(
        self, home: Home, match: Match, warn: Callable[[str], None], resumed: Path | None = None
    ) -> None:
        self._home, self._match, self._warn = home, match, warn
        self._packed_map = pack_map(match.setup.plan)
        # A save from elsewhere is never written to.
        self.path = resumed if resumed and _lies_in(resumed, home.saves) else self._new_path()
        self._stamp = stamp(self.path)
        self._saved = list(match.log) if resumed else []  # what a kill would leave
        self._written: list[str] | None = None  # the log in our own file, or in its draft
        self._seats = match.setup.players  # as that file has them
        self._log_at = 0  # the offset of its first entry
        self._draft: Draft | None = None
        self._recorded = True  # whether the records are known to agree with the save
        self._fault = ""
        with suppress(OSError):  # the first move tries again, and says what is wrong
            self._begin()

    def write(self) -> None:
        """Save the match as it stands. On a fault, warn once and let play go on."""
        failing = self._fault
        self._keep()
        if self._fault and not failing:
            self._warn(f"The game is not being saved, but you can play on. {self._fault}")

    def at_stake(self) -> str:
        """Try again after a fault. Returns what would be lost by leaving, and why, or ""."""
        if self._fault:
            self._keep()
        if not self._fault:
            return ""
        log = self._match.log
        if log == self._saved and not self._match.ending:
            return f"The last change to this game is not saved. {self._fault}"
        if log == self._saved:
            return f"The result of this game is not in the records. {self._fault}"
        if not (kept := _shared(log, self._saved)):
            return f"None of this game is saved. {self._fault}"
        steps = counted(max(len(log), len(self._saved)) - kept, "move")
        return f"The saved game is {steps} behind this one. {self._fault}"

    def close(self) -> None:
        self.at_stake()
        self._forget_file()

    def _keep(self) -> None:
        if stamp(self.path) != self._stamp:
            # Another copy of Parlour has played on from the same save, so the two part ways.
            self._forget_file()
            self.path, self._stamp, self._saved = self._new_path(), None, []
        # A result goes first, since nothing would ever record a save that is already finished.
        early = self._attempt(self._write_record) if self._match.ending else ""
        self._fault = self._attempt(self._write_log) or early
        if not (self._fault or self._match.ending):
            self._fault = self._attempt(self._write_record)

    def _attempt(self, write: Callable[[], None]) -> str:
        try:
            with writing(self.path):
                write()
        except BadFile as error:
            return str(error)
        return ""

    def _write_log(self) -> None:
        swept = self._draft and not stamp(self._draft.path)
        if self._written is None or swept or self._seats != self._match.setup.players:
            self._begin()
        assert self._written is not None
        log = self._match.log
        if (kept := _shared(log, self._written)) < len(self._written):
            self._end_with(log[:kept], kept, closing(finished=False))
        self._end_with(log, kept, self._closing())
        if draft := self._draft:
            self._draft = self._written = None
            draft.publish()
            self._written, self._stamp, self._recorded = list(log), stamp(self.path), False
        self._saved = list(log)

    def _end_with(self, log: Sequence[str], kept: int, end: bytes) -> None:
        """Make the file hold this log, of which it has the first `kept` entries."""
        path = self._draft.path if self._draft else self.path
        at = self._log_at + len(entries(log[:kept]))
        try:
            with patiently(lambda: path.open("r+b")) as file:
                replace_end(file, at, entries(log, kept) + end)
        finally:
            if not self._draft:
                self._stamp = stamp(path)
        self._written = list(log)

    def _write_record(self) -> None:
        """A win that is taken back leaves the records too."""
        match, path = self._match, self._home.records / self.path.name
        if match.ending and match.setup.people and not match.setup.occasion.practice:
            self._recorded = False
            write_result(path, match)
        elif not self._recorded:
            erase_result(path)
            self._recorded = True

    def _begin(self) -> None:
        self._forget_file()
        match = self._match
        start = opening_of(match.setup, self._packed_map)
        self._draft = Draft(self.path, start + entries(match.log) + self._closing())
        self._log_at, self._written = len(start), list(match.log)
        self._seats = match.setup.players

    def _closing(self) -> bytes:
        match = self._match
        finished = match.ending is not None
        return closing(finished=finished, untouched=match.untouched, progress=progress_of(match))

    def _forget_file(self) -> None:
        if self._draft:
            self._draft.discard()
        self._draft = self._written = None

    def _new_path(self) -> Path:
        when = time.strftime("%Y%m%d-%H%M%S")
        return self._home.saves / f"{self._match.setup.game.id}-{when}-{os.urandom(3).hex()}.json"


def _lies_in(path: Path, folder: Path) -> bool:
    return Path(os.path.realpath(path)).parent == Path(os.path.realpath(folder))


def _shared(one: Sequence[str], other: Sequence[str]) -> int:
    """How many entries two logs begin with alike."""
    differing = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))
