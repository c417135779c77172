"""New game: the choice of its title."""

from functools import partial

from engine.draw.fonts import Face
from engine.errors import UserError
from engine.geometry import Box, Point
from engine.input.commands import Command
from engine.rules.game import Game
from engine.shell.app import App
from engine.shell.scene import Scene
from engine.ui import theme
from engine.ui.dialog import open_dialog
from engine.ui.field import TextField, draw_well
from engine.ui.widgets import Ui
from engine.workshop.copying import new_game
from engine.workshop.naming import free_title
from engine.workshop.screens.workshop import begin_work

_LONGEST = 30
_ABOUT = (
    "You begin with a small race that plays at once, and make it your own in Tiled. "
    "It gets a box in the library, with its own records."
)


class NewGameScene(Scene):
    opaque = False

    def __init__(self, app: App, rules: Game) -> None:
        super().__init__()
        self._app, self._rules = app, rules
        app.restock()
        self._title = TextField(free_title("My game", app.catalogue.boxes), _LONGEST)
        self._typing = True

    def obey(self, command: Command) -> bool:
        leave = partial(setattr, self, "_typing", False)
        return self._typing and self._title.take(command, enter=self._make, leave=leave)

    def back(self) -> None:
        self._app.stack.pop()

    def draw(self, ui: Ui) -> None:
        ui = open_dialog(ui, "New game", 760, 340)
        canvas, box = ui.canvas, ui.canvas.box
        cover = Box(0, 4, 250, 156)
        canvas.backdrop(self._rules.cover, cover)
        canvas.rect(cover.inset(-1), radius=3, stroke=theme.PAPER, width=2)
        x, width = cover.right + 24, box.w - cover.right - 24
        canvas.paragraph(_ABOUT, Box(x, 0, width, 76), 16, theme.CREAM)
        ui.heading("Its title", Point(x, 94), width)
        field = Box(x, 112, width, 48)
        ui.spot("title", field, self._begin, label=f"Title: {self._title.text}", default=True)
        draw_well(canvas, field, active=self._typing)
        at = Point(x + 14, field.centre.y)
        self._title.draw(canvas, at, width - 28, 18, Face.BOLD, active=self._typing)
        cancel, make = Box(0, box.h - 50, box.w, 48).columns(2, 14)
        ui.button("Cancel", cancel, self.back, key="back")
        ui.button("Make the game", make, self._make, key="make", look="primary", icon="plus")

    def _begin(self) -> None:
        self._typing = True
        self.focus.point_at("title")

    def _make(self) -> None:
        app, title = self._app, " ".join(self._title.text.split())
        if not title or free_title(title, app.catalogue.boxes) != title:
            self._begin()
            app.refuse(f"The library has a {title} already." if title else "Type a title first.")
            return
        try:
            path = new_game(self._rules, title, app.home)
        except UserError as error:
            app.refuse(str(error))
            return
        app.restock()
        app.stack.pop()
        begin_work(app, path, f"{title} is in the library. Its map is {path}.")
