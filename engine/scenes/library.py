"""The first screen: every game as a box on a shelf, and the game to continue."""

from functools import partial

from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.geometry import Box, Point
from engine.previews.preview import Subject
from engine.rules.game import Game
from engine.rules.setup import roll_call
from engine.shell.app import App
from engine.shell.scene import Scene
from engine.storage.last_terms import first_preset
from engine.storage.save_list import ListedSave
from engine.ui import theme
from engine.ui.page import page_of
from engine.ui.widgets import Ui

# The scenes that the library leads to are imported when they are first opened, to start quickly.

_SHELVES = Box(28, 78, 1224, 618)
_ROWS = 3
_WELCOME = "Games for friends around one screen, with the computer in any empty chair."


class LibraryScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__()
        self._app = app
        self._games = list(app.catalogue)
        self._warned = False
        self.uncovered()

    def uncovered(self) -> None:
        self._latest: ListedSave | None = None
        self._gallery = self._app.new_gallery()
        self._minutes = {
            game.id: first_preset(game, self._app.settings).minutes or game.minutes
            for game in self._games
        }
        for listed in filter(None, self._app.saves.scan()):
            save = listed.save
            if save is None and not self._warned:
                self._complain(listed, listed.problem)
                self._warned = True
            elif save and not save.finished and save.game in self._app.catalogue:
                self.focus.reset()
                if not (self._latest and save.untouched):  # a game that was begun comes first
                    self._latest = listed
                if not save.untouched:
                    break

    def covered(self) -> None:
        self._gallery.rest()

    def closed(self) -> None:
        self._gallery.rest()

    def update(self, seconds: float) -> bool:
        if not (self._latest and self._gallery.update(seconds)):
            return False
        preview = self._gallery.get(Subject("save", self._latest.path))
        if preview and preview.problem:
            self._complain(self._latest, preview.problem)
        return True

    def draw(self, ui: Ui) -> None:
        ui.canvas.backdrop("parlour/wall")
        ui = page_of(ui)
        columns = max(5, -(-(len(self._games) + 2) // _ROWS))
        cells: list[Box] = []
        for row in _SHELVES.rows(_ROWS, 27):
            ui.canvas.art("parlour/shelf", Box(16, row.bottom - 4, 1248, 26))
            cells += row.columns(columns, 16)
        if self._latest:
            self._draw_continue(ui, cells[0].union(cells[1]), self._latest)
        else:
            self._draw_welcome(ui.canvas, cells[0].union(cells[1]))
        for game, cell in zip(self._games, cells[2:], strict=False):
            self._draw_box(ui, game, cell)
        self._draw_header(ui)

    def _complain(self, listed: ListedSave, problem: str) -> None:
        problem = problem.replace(str(listed.path), listed.path.name)
        self._app.notices.warn(f"{problem} It is kept under Saved games.")

    def _draw_header(self, ui: Ui) -> None:
        canvas, stack = ui.canvas, self._app.stack
        canvas.art("parlour/icon", Box(26, 13, 48, 48))
        canvas.text("Parlour", Point(84, 37), 36, theme.GOLD, face=Face.TITLE, room=136)
        entries = [
            ("Saved games", "saves", self._open_saves),
            ("Workshop", "pencil", self._open_workshop),
            ("Settings", "settings", self._open_settings),
            ("Quit", "close", lambda: stack.cut_to(0)),
        ]
        x = _SHELVES.right
        for label, icon, action in reversed(entries):
            width = 56 + len(label) * 8.2
            x -= width
            ui.button(
                label,
                Box(x, 17, width, 40),
                action,
                key=("menu", icon),
                look="quiet",
                icon=icon,
                size=15,
                aside=True,
            )
        blurb = next((game.blurb for game in self._games if game.id == self.focus.key), "")
        words = Box(244, 10, x - 264, 54)
        canvas.paragraph(blurb, words, 17, theme.CREAM, face=Face.ITALIC, middle=True)

    def _draw_box(self, ui: Ui, game: Game, cell: Box) -> None:
        canvas = ui.canvas
        pointed = ui.spot(
            game.id, cell, partial(self._open_setup, game), label=game.title, ring=None
        )
        box = cell.shifted(dy=-5 * pointed)
        canvas.shadow(cell.shifted(5, 1), radius=3, blur=9, alpha=0.6)
        canvas.rect(box, theme.PAPER, radius=3, shade=0.12)
        canvas.backdrop(f"{game.id}/cover", Box(box.x + 3, box.y + 3, box.w - 6, box.h - 54))
        x, title = box.x + 10, game.title.split(":")[0]
        at = Point(x, box.bottom - 35)
        canvas.text(title, at, 18, theme.PAPER_TEXT, face=Face.TITLE, room=box.w - 20)
        facts = (
            ("people", f"{game.player_range} players"),
            ("history", f"{self._minutes[game.id]} min"),
        )
        for (icon, fact), left in zip(facts, (x, x + box.w * 0.56), strict=True):
            ui.icon(icon, Point(left + 7, box.bottom - 14), 14, theme.PAPER_MUTED)
            at, room = Point(left + 20, box.bottom - 14), box.w * (0.42 if left == x else 0.28)
            canvas.text(fact, at, 13, theme.PAPER_MUTED, face=Face.BOLD, room=room)
        if pointed:
            ui.ring(box, 3)

    def _draw_welcome(self, canvas: Canvas, box: Box) -> None:
        canvas.art("parlour/lamp", Box(box.x, box.y + 1, 190, box.h))
        x = box.x + 200
        canvas.text(
            "Pull up a chair", Point(x, box.y + 50), 32, theme.GOLD, face=Face.TITLE, room=270
        )
        canvas.paragraph(_WELCOME, Box(x, box.y + 78, box.right - x - 14, 96), 17, theme.CREAM)

    def _draw_continue(self, ui: Ui, box: Box, latest: ListedSave) -> None:
        assert latest.save
        canvas, game = ui.canvas, self._app.catalogue[latest.save.game]
        canvas.shadow(box.shifted(5, 1), radius=6, blur=9, alpha=0.6)
        canvas.rect(box, theme.NIGHT, radius=6, stroke=theme.GOLD, width=2)
        inner = box.inset(10)
        frame = inner._replace(w=inner.w * 0.57)
        preview = self._gallery.draw(canvas, Subject("save", latest.path), frame)
        if not (preview and preview.pixels):
            canvas.backdrop(f"{game.id}/cover", frame)
        words = Box(frame.right + 14, inner.y, inner.right - frame.right - 16, 56)
        canvas.paragraph(
            game.title.split(":")[0], words, 20, theme.GOLD, face=Face.TITLE, middle=True
        )
        names = roll_call(latest.save.seats, 3)
        canvas.paragraph(names, words.shifted(dy=58), 14, theme.MUTED)
        resume = partial(self._resume, latest)
        refusal = preview.problem if preview and preview.unsafe else ""
        ui.spot(
            "continue", box, resume, label="Continue", ring=None, keyboard=False, refusal=refusal
        )
        button = Box(words.x + 2, inner.bottom - 48, words.w - 4, 44)
        ui.button(
            "Continue",
            button,
            resume,
            key="continue",
            look="primary",
            icon="play",
            default=True,
            refusal=refusal,
        )

    def _open_setup(self, game: Game) -> None:
        from engine.scenes.setup import SetupScene

        self._app.stack.push(SetupScene(self._app, game))

    def _open_settings(self) -> None:
        from engine.scenes.settings import SettingsScene

        self._app.stack.push(SettingsScene(self._app))

    def _open_workshop(self) -> None:
        self._app.stack.replace(self._app.workshop.boards(self._app, None))

    def _open_saves(self) -> None:
        from engine.scenes.saves import SavesScene

        self._app.stack.push(SavesScene(self._app))

    def _resume(self, listed: ListedSave) -> None:
        from engine.scenes.resuming import open_saved

        open_saved(self._app, listed.path)
