"""The balance lab: thousands of games in the background, and the report as it fills in."""

import os
import time
from functools import partial
from itertools import count

from engine.boards.loading import Plan
from engine.draw.fonts import Face
from engine.errors import UserError
from engine.geometry import Box
from engine.lab.playtest import Playtest
from engine.lab.study import BackgroundStudy, Progress
from engine.lab.worker_pool import cores
from engine.shell.app import App
from engine.shell.scene import Scene
from engine.ui import theme
from engine.ui.page import page_of
from engine.ui.widgets import Ui
from engine.workshop.live import LiveMap
from engine.workshop.report import SHEET, draw_report, write_report
from engine.workshop.screens.terms import TermsScene
from engine.workshop.trial import Trial

_PANEL = Box(1006, 15, 259, 690)
_GAMES = (100, 300, 1000, 3000, 10_000, 30_000, 100_000)
_AGAINST = {"shipped": "The shipped board", "last": "The last run", "none": "Nothing"}
_REDRAW = 0.4  # seconds between pictures of a run, which are paid for by the workers


class LabScene(Scene):
    """It runs when it opens, and again whenever a save changes how the board plays."""

    def __init__(self, app: App, trial: Trial, live: LiveMap | None = None) -> None:
        super().__init__()
        self._app, self._trial, self._live = app, trial, live
        self.study: BackgroundStudy | None = None
        self.shown = Progress()
        self._running = False
        self._problem = ""
        self._wait = self._elapsed = 0.0
        self._edition = 0
        if live is None and trial.against == "shipped":
            trial.against = "last"
        self._run()

    def back(self) -> None:
        self._app.stack.pop()

    def closed(self) -> None:
        self._stop()

    def uncovered(self) -> None:
        """The terms have been looked at, and may have changed."""
        if self._plan_test() != (self.study and self.study.test):
            self._run()

    def update(self, seconds: float) -> bool:
        live, study = self._live, self.study
        if live and live.update(seconds):
            if live.good and live.good.board.game != self._trial.game.id:
                self.back()
            elif live.good and self._plays_differently(live.good):
                self._run()
            return True
        self._wait -= seconds
        self._elapsed += seconds
        if not (study and self._running) or (study.running and self._wait > 0):
            return False
        self._running, self._wait = study.running, _REDRAW
        self._edition += self.shown is not study.progress
        self.shown, self._problem = study.progress, study.failure
        return True

    def draw(self, ui: Ui) -> None:
        ui.canvas.backdrop("parlour/wall")
        ui = page_of(ui)
        paper = SHEET.shifted(15, 15)
        ui.canvas.shadow(paper.shifted(dy=5), blur=16, alpha=0.6)
        sheet = ui.canvas.within(paper)
        sheet.text_scale = 1  # it is a picture, laid out as it is printed
        if study := self.study:
            report = partial(
                draw_report, sheet, study.test, self.shown.findings, self.shown.baseline
            )
            sheet.still((self, self._edition), report)
        else:
            sheet.rect(SHEET, theme.PAPER)
        ui.panel(_PANEL, radius=14)
        self._draw_panel(ui, _PANEL.inset(18))

    def _draw_panel(self, ui: Ui, area: Box) -> None:
        canvas, trial = ui.canvas, self._trial

        def row(y: float, h: float = 44) -> Box:
            return Box(area.x, area.y + y, area.w, h)

        canvas.text("Balance lab", row(0).at(0, 0.45), 28, theme.GOLD, face=Face.TITLE, room=area.w)
        ui.heading("Games", row(62).at(0, 0), area.w)
        choose = partial(setattr, trial, "games")
        ui.chooser("games", row(78), _GAMES, trial.games, choose, "{:,}".format, name="Games")
        ui.heading("Compare with", row(146).at(0, 0), area.w)
        choices, choose = list(_AGAINST)[self._live is None :], partial(setattr, trial, "against")
        ui.chooser(
            "against",
            row(162),
            choices,
            trial.against,
            choose,
            _AGAINST.__getitem__,
            name="Compare with",
        )
        terms = partial(self._app.stack.push, TermsScene(self._app, trial))
        ui.button(
            "Players and options", row(222), terms, key="terms", icon="people", size=15, hotkey="o"
        )
        label, action = ("Stop", self._stop) if self._running else ("Run", self._run)
        icon = "pause" if self._running else "play"
        ui.button(
            label, row(290, 52), action, look="primary", icon=icon, key="run", size=19, default=True
        )
        bar = row(360, 8)
        canvas.rect(bar, theme.RAISED, radius=4)
        done = self.shown.played / self.shown.total
        canvas.rect(bar._replace(w=round(bar.w * done)), theme.GOLD, radius=4)
        colour = theme.ALARM if self._problem else theme.CREAM
        canvas.paragraph(self._problem or self._status(), row(380, 160), 15, colour)
        refusal = "" if self.shown.findings else "There is nothing on the report yet."
        save = "Save the report"
        ui.button(
            save, row(area.h - 100), self._save, key="save", icon="saves", size=15, refusal=refusal
        )
        ui.button("Back", row(area.h - 44), self.back, key="back", icon="left", size=15)

    def _status(self) -> str:
        shown, live = self.shown, self._live
        games = self.study.test.games if self.study else shown.total
        played = shown.spell(games)
        if self._running:
            status = f"{played}, on {cores()} core{'s' * (cores() != 1)}."
            if shown.played and self._elapsed > 2:
                left = self._elapsed * (shown.total - shown.played) / shown.played
                status += f" About {_spell(left)} to go."
        elif shown.played < shown.total:
            status = f"Stopped after {played}."
        else:
            status = f"Played {played}."
            status += " Save the map in Tiled, and the lab runs again." * bool(live)
        if (self._trial.games, self._trial.against) != self._asked:
            status = (
                f"{'Stop, and choose' if self._running else 'Choose'} Run to use these settings."
            )
        if live and live.reading.errors:
            status += " The last save has errors, so this is the last good board."
        return f"{status} {shown.note}".strip()

    def _plays_differently(self, plan: Plan) -> bool:
        """Than in the last run, by its layout or by its own rules."""
        self._trial.follow(plan)
        tested = self.study.test.setup if self.study else None
        if not (tested and tested.plan):
            return True
        return (tested.plan.fingerprint, tested.options) != (plan.fingerprint, self._trial.options)

    def _plan_test(self) -> Playtest | None:
        try:
            return self._trial.playtest(self._live.good if self._live else None)
        except UserError as error:
            self._problem = str(error)
            return None

    def _run(self) -> None:
        self._stop()
        self._problem, self._elapsed, self._wait = "", 0.0, 0.0
        test, app, against = self._plan_test(), self._app, self._trial.against
        self._asked = self._trial.games, against
        self.study = BackgroundStudy(test, against, app.home, cores()) if test else None
        self.shown, self._running = Progress(total=self._trial.games), test is not None
        self._edition += 1

    def _stop(self) -> None:
        if self.study:
            self.study.cancel()

    def _save(self) -> None:
        assert self.study and self.shown.findings
        app, live = self._app, self._live
        stem = f"{live.path.stem if live else self._trial.game.id}-{time.strftime('%Y-%m-%d')}"
        paths = (app.home.lab / f"{stem}-{number}.png" for number in count(1))
        try:
            path = next(path for path in paths if not os.path.lexists(path))
            write_report(path, self.study.test, self.shown.findings, self.shown.baseline)
        except UserError as error:
            app.refuse(str(error))
        else:
            app.notices.say(f"The report is saved as {path}")


def _spell(seconds: float) -> str:
    return f"{max(1, round(seconds))} s" if seconds < 100 else f"{round(seconds / 60)} min"
