"""Makes a PDF of a game as it is set up, and says where it went."""

from collections.abc import Hashable, Mapping
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from engine.boards.loading import Plan
from engine.draw.fonts import Face
from engine.geometry import Box, Point
from engine.lab.background import Background
from engine.printing.job import Progress, print_into
from engine.printing.paper import PAPERS, paper_name
from engine.printing.seating import table_sizes
from engine.rules.game import Game
from engine.rules.options import Terms
from engine.rules.setup import Setup, seat_players
from engine.shell.app import App
from engine.shell.desktop import open_or_warn
from engine.shell.scene import Scene
from engine.ui import theme
from engine.ui.dialog import open_dialog
from engine.ui.widgets import Ui
from engine.wording import counted


def offer_print(app: App, game: Game, options: Mapping[str, str], plan: Plan | None) -> None:
    """Open the dialog, or say why there is nothing to print."""
    if game.map and plan is None:
        app.refuse("There is no board to print. Choose one that can be played.")
    elif sizes := table_sizes(game, options, plan):
        players = seat_players(["human"] * sizes[-1])
        if plan:
            game = game.boxed(plan.board.title, plan.board.blurb)
        app.stack.push(PrintScene(app, Setup(game, players, dict(options), 0, plan), sizes))
    else:
        app.refuse(game.refusal(Terms(game.players[0], options, plan.layout if plan else None)))


class PrintScene(Scene):
    opaque = False

    def __init__(self, app: App, setup: Setup, sizes: list[int]) -> None:
        """`sizes` are the numbers of players that may be chosen."""
        super().__init__()
        self._app, self._setup, self._sizes = app, setup, sizes
        self._paper, self._players = app.settings.paper, len(setup.players)
        if self._paper not in PAPERS:
            self._paper = next(iter(PAPERS))
        self._job: Background[Progress] | None = None
        self.progress, self.failure = Progress(), ""

    @property
    def situation(self) -> Hashable:
        return self._job is None, self.progress.file

    def update(self, seconds: float) -> bool:
        if (job := self._job) is None:
            return False
        over, shown = not job.running, self.progress
        self.progress = job.progress
        if over or self.progress.file:
            self._job, self.failure = None, job.failure
            self.focus.key = None
        return over or self.progress != shown

    def back(self) -> None:
        self._app.stack.pop()

    def closed(self) -> None:
        if self._job:
            self._job.cancel()

    def draw(self, ui: Ui) -> None:
        ui = open_dialog(ui, f"Print {self._setup.game.name}", 680, 372)
        box = ui.canvas.box
        body, row = box._replace(h=box.h - 70), Box(0, box.h - 54, box.w, 50)
        if self.progress.file:
            self._draw_done(ui, body, row, self.progress.file)
        elif self._job:
            self._draw_progress(ui, body, row)
        else:
            self._draw_choices(ui, body, row)

    def _draw_choices(self, ui: Ui, body: Box, row: Box) -> None:
        words = self.failure or (
            "The PDF has the rules as they are set now, and all that there is to cut out. "
            "Its first page says how to print it."
        )
        colour = theme.ALARM if self.failure else theme.CREAM
        ui.canvas.paragraph(words, body._replace(h=84), 18, colour, align="centre", middle=True)
        left, right = Box(0, 126, body.w, 44).columns(2, 14)
        ui.heading("Paper", left.at(0, 0).shifted(dy=-16), left.w)
        choose = partial(setattr, self, "_paper")
        ui.chooser("paper", left, [*PAPERS], self._paper, choose, paper_name, name="Paper")
        ui.heading("Pieces for", right.at(0, 0).shifted(dy=-16), right.w)
        choose, label = partial(setattr, self, "_players"), partial(counted, noun="player")
        ui.chooser("players", right, self._sizes, self._players, choose, label, name="Pieces for")
        close, make = row.columns(2, 14)
        ui.button("Close", close, self.back, key="close")
        ui.button(
            "Make the PDF",
            make,
            self._start,
            key="make",
            icon="print",
            look="primary",
            default=True,
        )

    def _draw_progress(self, ui: Ui, body: Box, row: Box) -> None:
        done, pages, _ = self.progress
        words = f"Page {done} of {pages} is drawn." if pages else "Laying out the pages…"
        ui.canvas.text(words, body.at(0.5, 0.38), 18, theme.CREAM, align="centre")
        bar = Box.around(body.at(0.5, 0.58), body.w - 80, 10)
        ui.canvas.rect(bar, theme.RAISED, radius=5)
        ui.canvas.rect(bar._replace(w=round(bar.w * done / (pages or 1))), theme.GOLD, radius=5)
        ui.button("Stop", row.columns(2, 14)[0], self.back, key="stop")

    def _draw_done(self, ui: Ui, body: Box, row: Box, file: Path) -> None:
        canvas = ui.canvas
        words = f"The PDF has {counted(self.progress.pages, 'page')}, and is saved as"
        canvas.text(words, Point(body.centre.x, 30), 18, theme.CREAM, align="centre", room=body.w)
        well = Box(0, 62, body.w, 108)
        canvas.rect(well, theme.NIGHT, radius=10)
        name, room = well.at(0.5, 0.26), well.w - 36
        canvas.text(file.name, name, 18, theme.GOLD, face=Face.BOLD, align="centre", room=room)
        under = Box(well.x + 18, well.y + 46, room, well.h - 54)
        canvas.paragraph(f"in {file.parent}", under, 15, theme.MUTED, align="centre", middle=True)
        close, folder, show = row.columns(3, 14)
        ui.button("Close", close, self.back, key="close")
        open_folder, open_file = (partial(self._open, path) for path in (file.parent, file))
        ui.button("Open its folder", folder, open_folder, key="folder", icon="folder")
        ui.button("Open the PDF", show, open_file, key="open", look="primary", default=True)

    def _start(self) -> None:
        app = self._app
        app.settings.paper = self._paper
        app.keep_settings()
        setup = replace(self._setup, players=self._setup.players[: self._players])
        self.progress, self.failure = Progress(), ""
        self._job = Background(
            self.progress, partial(print_into, app.home.prints, setup, self._paper)
        )

    def _open(self, path: Path) -> None:
        open_or_warn(path, self._app.notices)
