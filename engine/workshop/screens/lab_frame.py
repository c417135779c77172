"""What the lab's screens share: a sheet of paper, a panel beside it, and a run that is watched."""

import os
import time
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path

from engine.draw.canvas import Canvas
from engine.errors import UserError
from engine.geometry import Box
from engine.lab.worker_pool import cores
from engine.shell.app import App
from engine.ui import theme
from engine.ui.page import page_of
from engine.ui.widgets import Action, Ui
from engine.wording import counted
from engine.workshop.report import SHEET
from engine.workshop.trial import Trial

PAPER = SHEET.shifted(15, 15)
PANEL = Box(1006, 15, 259, 690)
REDRAW = 0.4  # seconds between pictures of a run, which are paid for by the workers

_GAMES = (100, 300, 1000, 3000, 10_000, 30_000, 100_000)


def open_frame(ui: Ui) -> tuple[Ui, Canvas]:
    """Returns the page, and the canvas of the sheet."""
    ui.canvas.backdrop("parlour/wall")
    ui = page_of(ui)
    ui.canvas.shadow(PAPER.shifted(dy=5), blur=16, alpha=0.6)
    ui.panel(PANEL, radius=14)
    sheet = ui.canvas.within(PAPER)
    sheet.want_text(1)  # it is a picture, laid out as it is printed
    return ui, sheet


def panel_row(y: float, h: float = 44) -> Box:
    """With a negative `y`, measured from the bottom."""
    area = PANEL.inset(18)
    return Box(area.x, area.y + y % area.h, area.w, h)


def draw_games(ui: Ui, trial: Trial, heading: str) -> None:
    box, choose = panel_row(78), partial(setattr, trial, "games")
    ui.heading(heading, box.at(0, 0).shifted(dy=-16), box.w)
    ui.chooser("games", box, _GAMES, trial.games, choose, "{:,}".format, name=heading)


def draw_run(ui: Ui, box: Box, action: Action, done: float, *, running: bool) -> None:
    """The button that starts or stops a run, and under it the share that is `done`."""
    label, icon = ("Stop", "pause") if running else ("Run", "play")
    ui.button(label, box, action, look="primary", icon=icon, key="run", size=19, default=True)
    bar = Box(box.x, box.bottom + 18, box.w, 8)
    ui.canvas.rect(bar, theme.RAISED, radius=4)
    ui.canvas.rect(bar._replace(w=round(bar.w * done)), theme.GOLD, radius=4)


def spell_running(played: str, done: float, elapsed: float) -> str:
    status = f"{played}, on {counted(cores(), 'core')}."
    if done and elapsed > 2:
        left = elapsed * (1 - done) / done
        words = f"{max(1, round(left))} s" if left < 100 else f"{round(left / 60)} min"
        status += f" About {words} to go."
    return status


def save_as_new(app: App, what: str, stem: str, suffix: str, write: Callable[[Path], None]) -> None:
    """In the lab's folder, under a name that no file has."""
    stem = f"{stem}-{time.strftime('%Y-%m-%d')}"
    paths = (app.home.lab / f"{stem}-{number}{suffix}" for number in count(1))
    path = next(path for path in paths if not os.path.lexists(path))
    try:
        write(path)
    except UserError as error:
        app.refuse(str(error))
    else:
        app.notices.say(f"The {what} is saved as {path}")
