"""The balance lab: thousands of games in the background, and the report as it fills in."""

from functools import partial

from msgspec.structs import replace

from engine.boards.loading import Plan
from engine.draw.fonts import Face
from engine.errors import UserError
from engine.lab.playtest import Playtest
from engine.lab.study import BackgroundStudy, Progress
from engine.lab.worker_pool import cores
from engine.shell.app import App
from engine.shell.scene import Scene
from engine.ui import theme
from engine.ui.widgets import Ui
from engine.workshop.live import LiveMap
from engine.workshop.report import SHEET, draw_report, write_report
from engine.workshop.screens import lab_frame
from engine.workshop.screens.lab_frame import REDRAW, panel_row
from engine.workshop.screens.terms import TermsScene
from engine.workshop.screens.vary import VaryScene
from engine.workshop.trial import Trial

_AGAINST = {"shipped": "The shipped board", "last": "The last run", "none": "Nothing"}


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
        has_shipped = live is not None and not trial.game.base.boxes_boards
        self._baselines = [name for name in _AGAINST if name != "shipped" or has_shipped]
        if trial.against not in self._baselines:
            trial.against = "last"
        self._run()

    def back(self) -> None:
        self._app.stack.pop()

    def closed(self) -> None:
        self._stop()

    def uncovered(self) -> None:
        """The terms have been looked at, and may have changed."""
        if self._plan_test() != (self.study and self._pictured):
            self._run()

    def update(self, seconds: float) -> bool:
        live, study = self._live, self.study
        if live and live.update(seconds):
            if live.good and live.good.board.game != self._trial.game.id:
                self.back()
            elif live.good and self._plays_differently(live.good):
                self._run()
            self._edition += 1  # the art or the title may be new
            return True
        self._wait -= seconds
        self._elapsed += seconds
        if not (study and self._running) or (study.running and self._wait > 0):
            return False
        self._running, self._wait = study.running, REDRAW
        self._edition += self.shown is not study.progress
        self.shown, self._problem = study.progress, study.failure
        return True

    def draw(self, ui: Ui) -> None:
        ui, sheet = lab_frame.open_frame(ui)
        if self.study:
            report = partial(
                draw_report, sheet, self._pictured, self.shown.findings, self.shown.baseline
            )
            sheet.still((self, self._edition), report)
        else:
            sheet.rect(SHEET, theme.PAPER)
        self._draw_panel(ui)

    def _draw_panel(self, ui: Ui) -> None:
        canvas, trial, top = ui.canvas, self._trial, panel_row(0)
        canvas.text("Balance lab", top.at(0, 0.45), 28, theme.GOLD, face=Face.TITLE, room=top.w)
        lab_frame.draw_games(ui, trial, "Games")
        name, spell = "Compare with", _AGAINST.__getitem__
        ui.heading(name, panel_row(146).at(0, 0), top.w)
        choices, choose = self._baselines, partial(setattr, trial, "against")
        ui.chooser("against", panel_row(162), choices, trial.against, choose, spell, name=name)
        button = partial(ui.button, size=15)
        terms = partial(self._app.stack.push, TermsScene(self._app, trial))
        button("Players and options", panel_row(222), terms, key="terms", icon="people", hotkey="o")
        action, done = self._stop if self._running else self._run, self._done
        lab_frame.draw_run(ui, panel_row(290, 52), action, done, running=self._running)
        colour = theme.ALARM if self._problem else theme.CREAM
        canvas.paragraph(self._problem or self._status(), panel_row(380, 110), 15, colour)
        button("Compare variants (C)", panel_row(-156), self._vary, key="vary", hotkey="c")
        refusal = "" if self.shown.findings else "There is nothing on the report yet."
        save = "Save the report"
        button(save, panel_row(-100), self._save, key="save", icon="saves", refusal=refusal)
        button("Back", panel_row(-44), self.back, key="back", icon="left")

    @property
    def _pictured(self) -> Playtest:
        """The test that was run, on the board as it looks now."""
        assert self.study
        test, plan = self.study.test, self._live and self._live.good
        return replace(test, setup=replace(test.setup, plan=plan)) if plan else test

    @property
    def _done(self) -> float:
        return self.shown.played / self.shown.total

    def _status(self) -> str:
        shown, live = self.shown, self._live
        games = self.study.test.games if self.study else shown.total
        played = shown.spell(games)
        if self._running:
            status = lab_frame.spell_running(played, self._done, self._elapsed)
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
        return (_played(tested.plan), tested.options) != (_played(plan), self._trial.options)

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

    def _vary(self) -> None:
        self._stop()  # the comparison will want every core
        board = self._live.path if self._live else None
        self._app.stack.push(VaryScene(self._app, self._trial, board))

    def _save(self) -> None:
        shown = self.shown
        assert shown.findings
        write = partial(
            write_report, test=self._pictured, findings=shown.findings, baseline=shown.baseline
        )
        stem = self._live.path.stem if self._live else self._trial.game.id
        lab_frame.save_as_new(self._app, "report", stem, ".png", write)


def _played(plan: Plan) -> tuple[object, ...]:
    """Visits are counted by a thing's place in the board's order, which a fingerprint ignores."""
    board = plan.board
    things = [(thing.type, thing.place.item) for thing in (*board.spaces, *board.links)]
    return plan.fingerprint, things
