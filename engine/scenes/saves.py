"""Saved games to resume, finished ones to watch, and everybody's record."""

import time
from collections.abc import Hashable
from functools import partial
from pathlib import Path

from engine.draw.fonts import Face
from engine.geometry import Box, Point
from engine.input.commands import (
    Command,
    Wheel,
)
from engine.rules.setup import roll_call
from engine.scenes.resuming import open_saved
from engine.shell.app import App
from engine.shell.scene import Scene
from engine.storage.files import patiently
from engine.storage.records import read_records
from engine.storage.save_list import ListedSave
from engine.ui import theme
from engine.ui.dialog import open_dialog
from engine.ui.widgets import Ui

_UNFINISHED, _FINISHED, _RECORDS = _TABS = ("Unfinished", "Finished", "Records")
_EMPTY = {
    _UNFINISHED: "A game that you leave waits here.",
    _FINISHED: "A game that you finish can be watched here.",
    _RECORDS: "Games played and won are counted here, for each name.",
}
_LIST = Box(0, 60, 896, 438)
_ROWS = 6


def _spell_time(seconds: float) -> str:
    try:
        return time.strftime("%d %b %Y, %H:%M", time.localtime(seconds))
    except (OSError, OverflowError, ValueError):  # Windows knows no time before 1970
        return "At an unknown time"


class SavesScene(Scene):
    opaque = False

    def __init__(self, app: App) -> None:
        super().__init__()
        self._app = app
        self._saves = app.saves.read()
        self._records = read_records(app.home.records)
        if self._records.problems:
            app.notices.warn(f"{self._records.problems[0]} It is left out of the records.")
        self._open(_UNFINISHED)

    def back(self) -> None:
        self._app.stack.pop()

    @property
    def situation(self) -> Hashable:
        return self._doomed, len(self._saves)

    def obey(self, command: Command) -> bool:
        if isinstance(command, Wheel):
            self._turn(command.down)
        return isinstance(command, Wheel)

    def draw(self, ui: Ui) -> None:
        ui = open_dialog(ui, "Saved games", 960, 670)
        for tab, box in zip(_TABS, Box(148, 0, 600, 42).columns(3, 12), strict=True):
            ui.button(
                tab,
                box,
                partial(self._open, tab),
                key=("tab", _TABS.index(tab)),
                look="primary" if tab == self._tab else "plain",
            )
        first, rows = self._page * _ROWS, _LIST.rows(_ROWS, 6)
        if self._tab == _RECORDS:
            for key, row in zip(self._record_keys[first:], rows, strict=False):
                self._draw_record(ui, *key, row)
        else:
            for listed, row in zip(self._listed[first:], rows, strict=False):
                self._draw_save(ui, listed, row)
        if not self._pages:
            ui.canvas.text(_EMPTY[self._tab], _LIST.centre, 18, theme.MUTED, align="centre")
        elif self._pages > 1:
            ui.chooser(
                "page",
                Box(0, 514, 220, 44),
                range(self._pages),
                self._page,
                lambda page: self._turn(page - self._page),
                lambda page: f"Page {page + 1} of {self._pages}",
            )
        ui.button("Close", Box(716, 514, 180, 44), self.back, key="close")

    @property
    def _listed(self) -> list[ListedSave]:
        finished = self._tab == _FINISHED
        return [each for each in self._saves if bool(each.save and each.save.finished) == finished]

    @property
    def _record_keys(self) -> list[tuple[str, str]]:
        return sorted(self._records.played, key=lambda key: (key[0].casefold(), key[1]))

    @property
    def _pages(self) -> int:
        return -(-len(self._record_keys if self._tab == _RECORDS else self._listed) // _ROWS)

    def _open(self, tab: str) -> None:
        self._tab, self._page = tab, 0
        self._doomed: Path | None = None

    def _turn(self, by: int) -> None:
        self._page = max(0, min(self._page + by, self._pages - 1))

    def _draw_row(
        self, ui: Ui, game_id: str, heading: str, detail: str, row: Box, room: float
    ) -> None:
        canvas = ui.canvas
        canvas.rect(row, theme.NIGHT, radius=10)
        if game_id in self._app.catalogue:
            canvas.backdrop(f"{game_id}/cover", Box(row.x + 7, row.y + 7, 86, row.h - 14))
        x = row.x + 108
        canvas.text(heading, Point(x, row.y + 22), 18, theme.CREAM, face=Face.BOLD, room=room)
        canvas.text(detail, Point(x, row.y + 47), 14, theme.MUTED, room=room)

    def _title(self, game_id: str) -> str:
        catalogue = self._app.catalogue
        return catalogue[game_id].title if game_id in catalogue else game_id

    def _draw_record(self, ui: Ui, name: str, game_id: str, row: Box) -> None:
        self._draw_row(ui, game_id, name, self._title(game_id), row, 400)
        played, won = self._records.played[name, game_id], self._records.won[name, game_id]
        bar = Box(row.right - 340, row.centre.y - 5, 160, 10)
        ui.canvas.rect(bar, theme.RAISED, radius=5)
        ui.canvas.rect(bar._replace(w=bar.w * won / played), theme.GOLD, radius=5)
        at, words = Point(row.right - 18, row.centre.y), f"Won {won} of {played}"
        ui.canvas.text(words, at, 17, theme.CREAM, face=Face.BOLD, align="right", room=150)

    def _draw_save(self, ui: Ui, listed: ListedSave, row: Box) -> None:
        path, save = listed.path, listed.save
        if save:
            detail = f"{_spell_time(listed.changed)}  ·  {roll_call(save.seats, 4)}"
            self._draw_row(ui, save.game, self._title(save.game), detail, row, 490)
        else:
            cause = listed.problem.removeprefix(f"{path}: ")
            self._draw_row(ui, "", f"Cannot be opened: {path.name}", cause, row, 490)
        label = "Why?" if save is None else "Watch" if save.finished else "Resume"
        opener = Box(row.right - 282, row.y + 13, 126, row.h - 26)
        ui.button(
            label, opener, partial(open_saved, self._app, path), key=("open", path), default=True
        )
        label = "Sure?" if self._doomed == path else "Delete"
        ui.button(
            label,
            opener.shifted(142),
            partial(self._delete, listed),
            icon="bin",
            key=("delete", path),
        )

    def _delete(self, listed: ListedSave) -> None:
        """It takes two presses, a moment apart."""
        if self._doomed != listed.path:
            self._doomed = listed.path
            return
        try:
            patiently(partial(listed.path.unlink, missing_ok=True))
        except OSError as error:
            self._app.notices.warn(f"{listed.path}: cannot be deleted: {error.strerror}.")
        else:
            self._saves.remove(listed)
            self._turn(0)
