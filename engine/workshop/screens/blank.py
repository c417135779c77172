"""New blank board: the choice of its game."""

from functools import partial

from engine.draw.fonts import Face
from engine.errors import UserError
from engine.geometry import Box
from engine.previews.preview import Subject
from engine.rules.game import Game
from engine.shell.app import App
from engine.shell.scene import Scene
from engine.ui import theme
from engine.ui.dialog import open_dialog
from engine.ui.widgets import Ui
from engine.workshop.copying import blank_of, new_blank_board
from engine.workshop.screens.workshop import begin_work

_COLUMNS, _ROWS = 5, 2
_PAGE = _COLUMNS * _ROWS
_ABOUT = "Choose its game. The board goes into your maps folder, and opens in Tiled."


class BlankScene(Scene):
    opaque = False

    def __init__(self, app: App) -> None:
        super().__init__()
        self._app = app
        self._games = [game for game in app.catalogue if game.map and blank_of(game).is_file()]
        self._gallery = app.new_gallery()
        self._page = 0

    def back(self) -> None:
        self._app.stack.pop()

    def closed(self) -> None:
        self._gallery.rest()

    def update(self, seconds: float) -> bool:
        return self._gallery.update(seconds)

    def draw(self, ui: Ui) -> None:
        ui = open_dialog(ui, "New blank board", 1200, 550)
        box = ui.canvas.box
        about = box._replace(h=26)
        ui.canvas.paragraph(_ABOUT, about, 17, theme.CREAM, face=Face.ITALIC, align="centre")
        rows = Box(0, 42, box.w, box.h - 108).rows(_ROWS, 16)
        cells = [cell for row in rows for cell in row.columns(_COLUMNS, 16)]
        for game, cell in zip(self._games[self._page * _PAGE :], cells, strict=False):
            self._draw_card(ui, game, cell)
        foot = Box(0, box.h - 46, 190, 46)
        ui.button("Cancel", foot._replace(w=140), self.back, key="back")
        pages, turn = -(-len(self._games) // _PAGE), partial(setattr, self, "_page")
        ui.pager(foot._replace(x=box.w - foot.w), self._page, pages, turn)

    def _draw_card(self, ui: Ui, game: Game, cell: Box) -> None:
        canvas = ui.canvas
        canvas.rect(cell, theme.PAPER, radius=4, shade=0.12)
        picture = Box(cell.x + 3, cell.y + 3, cell.w - 6, cell.h - 40)
        canvas.rect(picture, theme.NIGHT, radius=2)
        preview = self._gallery.draw(canvas, Subject("opening", blank_of(game), game.id), picture)
        if preview and not preview.pixels:  # it has nothing on it to play yet
            words, ink = "For a picture of your own", theme.CREAM
            canvas.text(words, picture.centre, 15, ink, face=Face.ITALIC, align="centre", room=190)
        at, room = cell.at(0, 1).shifted(10, -19), cell.w - 20
        canvas.text(game.name, at, 17, theme.PAPER_TEXT, face=Face.TITLE, room=room)
        ui.spot(game.id, cell, partial(self._make, game), label=game.name, ring=4)

    def _make(self, game: Game) -> None:
        app = self._app
        try:
            path = new_blank_board(game, app.home)
        except UserError as error:
            app.refuse(str(error))
            return
        app.stack.pop()
        begin_work(app, path, f"Your new board is {path}.")
