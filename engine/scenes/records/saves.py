"""Saved games and evenings to resume, and finished games to watch."""

from collections.abc import Callable, Generator, Hashable
from functools import partial

from msgspec.structs import replace

from engine.errors import BadFile
from engine.geometry import Box, Point
from engine.input.commands import Command
from engine.scenes.records.save_rows import Row, draw_row, row_of_evening, row_of_save
from engine.scenes.resuming import open_evening, open_saved
from engine.shell.app import App
from engine.shell.gradual import Gradual
from engine.shell.scene import Scene
from engine.storage.evenings import erase_evening, read_evenings
from engine.storage.players import Roster
from engine.storage.record_summary import ScoredEvening, score_evenings
from engine.storage.records import read_result
from engine.storage.save_list import ListedSave, erase_save
from engine.ui import theme
from engine.ui.pages import Pages
from engine.ui.tabs import BODY, ROWS, Tabs
from engine.ui.widgets import Ui

_UNFINISHED, _FINISHED = "Unfinished", "Finished"
_TABS = {_UNFINISHED: "play", _FINISHED: "tick"}
_EMPTY = {
    _UNFINISHED: "A game that you leave waits here.",
    _FINISHED: "A game that you finish can be watched here.",
}
_READING = "Reading the saved games"

Saved = ListedSave | ScoredEvening


class SavesScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__()
        self._app = app
        self._tabs = Tabs("Saved games", _TABS, self._begin_tab)
        self._listed: dict[str, list[Saved]] = {tab: [] for tab in _TABS}
        self._rows: dict[Hashable, Row] = {}
        self._roster = Roster(app.home.players, ())  # for today's names, so it needs no records
        self._reading = Gradual(self._read())
        self._pages = Pages("page", 5)
        self._deleted = 0
        self._doomed: Saved | None = None

    def back(self) -> None:
        self._app.stack.pop()

    @property
    def situation(self) -> Hashable:
        return self._doomed, self._deleted

    def update(self, seconds: float) -> bool:
        before = len(self._shown)
        return self._reading.advance() or (before < self._pages.end and len(self._shown) > before)

    def obey(self, command: Command) -> bool:
        return self._pages.obey(command)

    def draw(self, ui: Ui) -> None:
        listed, reading = self._shown, not self._reading.done
        ui = self._tabs.open_page(ui, self.back, waiting=reading and not listed)
        ui.panel(BODY, radius=14)
        for saved, box in self._pages.lay_out(ui, listed, ROWS):
            self._draw_saved(ui, saved, box)
        self._pages.draw(ui, BODY)
        if not listed:
            words = _READING if reading else _EMPTY[self._tabs.chosen]
            ui.canvas.text(words, BODY.centre, 18, theme.MUTED, align="centre")
        elif reading:
            ui.canvas.text(_READING, Point(BODY.right, 676), 16, theme.CREAM, align="right")

    @property
    def _shown(self) -> list[Saved]:
        return self._listed[self._tabs.chosen]

    def _read(self) -> Generator[None, None, None]:
        """Rows are only ever added at the end, so none moves under the pointer."""
        app = self._app
        evenings, problems = read_evenings(app.home.evenings)
        if problems:
            app.notices.warn(problems[0])
        if unfinished := [evening for evening in evenings if not evening.crowned]:
            yield from app.records.catch_up()
            self._listed[_UNFINISHED] += score_evenings(
                unfinished, app.records.results, self._roster
            )
        for listed in app.saves.scan():
            if listed:
                finished = listed.save and listed.save.finished
                self._listed[_FINISHED if finished else _UNFINISHED].append(listed)
            yield

    def _begin_tab(self) -> None:
        self._pages.page, self._doomed = 0, None

    def _draw_saved(self, ui: Ui, saved: Saved, box: Box) -> None:
        name: Hashable
        opener: Callable[[], None]
        if isinstance(saved, ListedSave):
            name, opener = saved.path, partial(open_saved, self._app, saved.path)
        else:
            name, opener = saved.evening.id, partial(open_evening, self._app, saved.evening)
        if name not in self._rows:
            self._rows[name] = self._row_of(saved)
        row = self._rows[name]
        draw_row(ui.canvas, self._app.covers, row, box, 216)
        label = "Why?" if row.problem else "Watch" if row.over else "Resume"
        button = Box(box.right - 208, box.bottom - 48, 116, 40)
        ui.button(label, button, opener, key=("open", name), default=True)
        doomed = self._doomed is saved
        ui.button(
            "Sure?" * doomed,
            Box(button.right + 8, button.y, 76, button.h),
            partial(self._delete, saved),
            icon=None if doomed else "bin",
            words="" if doomed else "Delete",
            key=("delete", name),
        )

    def _row_of(self, saved: Saved) -> Row:
        app = self._app
        if isinstance(saved, ScoredEvening):
            return row_of_evening(saved, app.catalogue)
        record = None
        if save := saved.save:
            seats = tuple(map(self._roster.up_to_date, save.seats))
            saved = replace(saved, save=replace(save, seats=seats))
            if save.finished and save.progress is None:
                record = read_result(app.home.records / saved.path.name)
        return row_of_save(saved, app.catalogue, None if isinstance(record, str) else record)

    def _delete(self, saved: Saved) -> None:
        """It takes two presses, a moment apart."""
        if self._doomed is not saved:
            self._doomed = saved
            return
        try:
            if isinstance(saved, ListedSave):
                erase_save(saved.path)
            else:
                erase_evening(self._app.home.evenings, saved.evening)
        except BadFile as error:
            self._app.notices.warn(str(error))
        else:
            self._shown.remove(saved)
            self._deleted += 1
