"""A comparison: its variants played in the background, and the ranking as it fills in."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from engine.draw.fonts import Face
from engine.input.commands import Command
from engine.lab.background import Background
from engine.lab.columns import COLUMNS, Column
from engine.lab.comparison import Comparison
from engine.lab.ranking import Ranking, rank
from engine.lab.spreadsheet import write_csv
from engine.lab.variants import Variant
from engine.lab.worker_pool import cores
from engine.shell.app import App
from engine.shell.scene import Scene
from engine.ui import theme
from engine.ui.widgets import Ui
from engine.workshop.charts import ACCENT
from engine.workshop.ranking_sheet import HEADS, draw_ranking, pages_of, write_ranking
from engine.workshop.screens import lab_frame
from engine.workshop.screens.lab_frame import PAPER, REDRAW, panel_row
from engine.workshop.screens.pages import Pages
from engine.workshop.trial import Trial


class CompareScene(Scene):
    def __init__(self, app: App, trial: Trial, variants: Sequence[Variant]) -> None:
        super().__init__()
        self._app, self._trial, self._variants = app, trial, variants
        self._pages = Pages()
        self._by = COLUMNS[0]
        self._edition = 0
        self._wait = self._elapsed = 0.0
        self.running = False
        self._start()

    def back(self) -> None:
        self._app.stack.pop()

    def closed(self) -> None:
        self.run.cancel()

    def obey(self, command: Command) -> bool:
        return self._pages.obey(command)

    def update(self, seconds: float) -> bool:
        self._wait -= seconds
        self._elapsed += seconds
        if not self.running or (self.run.running and self._wait > 0):
            return False
        self.running, self._wait = self.run.running, REDRAW
        self._rank()
        return True

    def draw(self, ui: Ui) -> None:
        ui, sheet = lab_frame.open_frame(ui)
        pages = pages_of(self.ranking)
        page = self._pages.among(len(pages))
        draw = partial(draw_ranking, sheet, self.ranking, pages[page])
        sheet.still((self, self._edition, page), draw)
        for column, head in zip(COLUMNS, HEADS, strict=True):
            if ui.spot(
                column.name,
                head.shifted(PAPER.x, PAPER.y),
                partial(self._rank_by, column),
                label=f"Rank by: {column.label}",
                ring=None,
                aside=True,
                keyboard=False,  # which has the chooser
            ):
                sheet.rect(head.inset(-1), radius=5, stroke=ACCENT, width=1.5)
        self._draw_panel(ui)

    def _draw_panel(self, ui: Ui) -> None:
        ranking, top = self.ranking, panel_row(0)
        ui.canvas.text("Comparison", top.at(0, 0.45), 28, theme.GOLD, face=Face.TITLE, room=top.w)
        lab_frame.draw_games(ui, self._trial, "Games of each")
        ui.heading("Rank by", panel_row(146).at(0, 0), top.w)
        box, by = panel_row(162), self._by
        ui.chooser("rank", box, COLUMNS, by, self._rank_by, lambda c: c.label, name="Rank by")
        action, done = self.run.cancel if self.running else self._start, self._done
        lab_frame.draw_run(ui, panel_row(226, 52), action, done, running=self.running)
        colour = theme.ALARM if self.run.failure else theme.CREAM
        ui.canvas.paragraph(self.run.failure or self._status(), panel_row(316, 104), 15, colour)
        self._pages.draw(ui, panel_row(-224))
        refusal = "" if ranking.played else "No game has been played yet."
        for y, what, suffix, write in (
            (-156, "picture", ".png", write_ranking),
            (-100, "CSV table", ".csv", write_csv),
        ):
            label, save = f"Save the {what}", partial(self._save, what, suffix, write)
            ui.button(label, panel_row(y), save, key=suffix, icon="saves", size=15, refusal=refusal)
        ui.button("What to vary", panel_row(-44), self.back, key="back", icon="left", size=15)

    @property
    def _done(self) -> float:
        return self.ranking.played / self.ranking.total

    def _status(self) -> str:
        ranking = self.ranking
        played = f"{ranking.played:,} of {ranking.total:,} games"
        if self._trial.games != ranking.games:
            return f"{'Stop, and choose' if self.running else 'Choose'} Run to use these settings."
        if self.running:
            return lab_frame.spell_running(played, self._done, self._elapsed)
        if ranking.partial:
            return f"Stopped after {played}. What was played is on the sheet."
        return f"Played {ranking.total:,} games. A click on a column’s head ranks by that figure."

    def _start(self) -> None:
        self._comparison = comparison = Comparison(self._variants, self._trial.games)
        self.run = Background(comparison.unplayed, partial(comparison.run, cores()))
        self.running, self._wait, self._elapsed = True, REDRAW, 0.0
        self._rank()

    def _rank_by(self, column: Column) -> None:
        self._by = column
        self._rank()

    def _rank(self) -> None:
        self.ranking = rank(self.run.progress, self._comparison.games, self._by)
        self._edition += 1

    def _save(self, what: str, suffix: str, write: Callable[[Path, Ranking], None]) -> None:
        stem = f"{self._trial.game.id}-comparison"
        lab_frame.save_as_new(self._app, what, stem, suffix, lambda path: write(path, self.ranking))
