"""The workshop's door: every board, the user's own first, and the games that have none."""

from functools import partial
from pathlib import Path

from engine.draw.fonts import Face
from engine.geometry import Box, Point
from engine.input.commands import Command
from engine.paths import MAPS
from engine.previews.preview import Subject
from engine.rules.game import Game
from engine.scenes.library.library import LibraryScene
from engine.shell.app import App
from engine.shell.scene import Scene
from engine.storage.maps import maps_in
from engine.ui import theme
from engine.ui.page import page_of
from engine.ui.widgets import Ui
from engine.workshop.screens.blank import BlankScene
from engine.workshop.screens.lab import LabScene
from engine.workshop.screens.new_game import NewGameScene
from engine.workshop.screens.pages import Pages
from engine.workshop.screens.workshop import WorkshopScene
from engine.workshop.trial import Trial

_SHELF = Box(28, 84, 1224, 526)
_COLUMNS, _ROWS = 5, 3
_PAGE = _COLUMNS * _ROWS
_ABOUT = "Choose a board to see it as the rules do, copy it, edit it and test its balance."
_LOOK_EVERY = 1.0  # seconds between looks at the user's folder


class BoardsScene(Scene):
    def __init__(self, app: App, last: Path | None = None) -> None:
        super().__init__()
        self._app = app
        self._shipped = maps_in(MAPS)
        self._paths = [*maps_in(app.home.maps, app.notices.warn), *self._shipped]
        self._wait = _LOOK_EVERY
        self._gallery = app.new_gallery()
        self._pages = Pages(self._paths.index(last) // _PAGE if last in self._paths else 0)
        self.focus.point_at(last)

    def back(self) -> None:
        self._app.stack.replace(LibraryScene(self._app))

    def covered(self) -> None:
        self._gallery.rest()

    def closed(self) -> None:
        self._gallery.rest()

    def update(self, seconds: float) -> bool:
        self._wait -= seconds
        changed = self._wait <= 0 and self._look_again()
        return self._gallery.update(seconds) or changed

    def _look_again(self) -> bool:
        """Whether a board has come, gone or changed. A folder may arrive a file at a time."""
        self._wait, before = _LOOK_EVERY, self._paths
        self._paths = [*maps_in(self._app.home.maps), *self._shipped]
        changed = self._paths != before
        for subject in (Subject("map", path) for path in self._shown):
            if (preview := self._gallery.get(subject)) and not preview.current:
                self._gallery.forget(subject)
                changed = True
        return changed

    def obey(self, command: Command) -> bool:
        return self._pages.obey(command)

    def draw(self, ui: Ui) -> None:
        ui.canvas.backdrop("parlour/wall")
        ui = page_of(ui)
        canvas = ui.canvas
        canvas.text("Workshop", Point(30, 30), 32, theme.GOLD, face=Face.TITLE, room=180)
        canvas.text(_ABOUT, Point(30, 62), 16, theme.CREAM, face=Face.ITALIC, room=600)
        cells = [cell for row in _SHELF.rows(_ROWS, 14) for cell in row.columns(_COLUMNS, 14)]
        for path, cell in zip(self._shown, cells, strict=False):
            self._draw_card(ui, path, cell)
        blank, box = self._new_blank_board, Box(850, 22, 198, 44)
        ui.button("New blank board", box, blank, key="blank", icon="plus", size=16)
        if rules := next((game for game in self._app.catalogue if game.boxes_boards), None):
            invent, box = partial(self._new_game, rules), Box(686, 22, 150, 44)
            ui.button("New game", box, invent, key="invent", icon="plus", size=16)
        self._pages.draw(ui, Box(1062, 22, 190, 44))
        ui.button("Library", Box(28, 652, 140, 48), self.back, key="back", icon="left")
        games = [game for game in self._app.catalogue if not game.workings.survey]
        row = Box(276, 652, 976, 48)
        ui.heading("The balance lab, for games without a board", Point(row.x, 634), row.w)
        for game, box in zip(games, row.columns(len(games), 14), strict=True):
            title = game.name
            ui.button(title, box, partial(self._open_lab, game), key=game.id, size=15)

    @property
    def _shown(self) -> list[Path]:
        page = self._pages.among(-(-len(self._paths) // _PAGE))
        return self._paths[page * _PAGE :][:_PAGE]

    def _draw_card(self, ui: Ui, path: Path, cell: Box) -> None:
        canvas = ui.canvas
        canvas.shadow(cell.shifted(3, 3), radius=4, blur=9, alpha=0.6)
        canvas.rect(cell, theme.PAPER, radius=4, shade=0.12)
        picture = Box(cell.x + 3, cell.y + 3, cell.w - 6, cell.h - 50)
        canvas.rect(picture, theme.NIGHT, radius=2)
        preview = self._gallery.draw(canvas, Subject("map", path), picture)
        refusal = preview.problem if preview and preview.unsafe else ""
        pointed = ui.spot(
            path, cell, partial(self._open, path), label=path.name, ring=None, refusal=refusal
        )
        title, game = path.name, ""
        if preview and preview.pixels:
            title, game = preview.title, self._app.catalogue[preview.game].title
        elif preview:
            words = "Cannot be opened" if refusal else "Cannot be shown"
            at = picture.centre.shifted(dy=16)
            canvas.text(words, at, 15, theme.MUTED, face=Face.ITALIC, align="centre")
        at, room = Point(cell.x + 10, cell.bottom - 32), cell.w - 20
        canvas.text(title, at, 17, theme.PAPER_TEXT, face=Face.TITLE, room=room)
        own = not path.is_relative_to(MAPS)
        about = path.name if own and game else game.split(":")[0]
        if preview and not game:
            about = f"in {path.parent.name}"
        canvas.text(about, at.shifted(dy=19), 13, theme.PAPER_MUTED, room=room)
        tags = [("Yours", theme.GOLD)] if own else []
        if preview and preview.errors:
            tags.append((f"{preview.errors:,} error{'s' * (preview.errors != 1)}", theme.ALARM))
        for index, (word, colour) in enumerate(tags):
            tag = Box(picture.x + 5, picture.y + 5 + index * 26, 72, 22)
            canvas.rect(tag, colour, radius=11)
            canvas.text(word, tag.centre, 13, theme.NIGHT, face=Face.BOLD, align="centre", room=64)
        if pointed:
            ui.ring(cell, 4)

    def _open(self, path: Path) -> None:
        self._app.stack.replace(WorkshopScene(self._app, path))

    def _new_blank_board(self) -> None:
        self._app.stack.push(BlankScene(self._app))

    def _new_game(self, rules: Game) -> None:
        self._app.stack.push(NewGameScene(self._app, rules))

    def _open_lab(self, game: Game) -> None:
        self._app.stack.push(LabScene(self._app, Trial.usual(game)))
