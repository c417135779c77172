"""The part of the setup screen where a board is chosen, shown and read."""

from pathlib import Path

from engine.boards.loading import load_plan
from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.errors import UserError
from engine.geometry import Box, Point
from engine.paths import MAPS
from engine.previews.gallery import Gallery
from engine.previews.preview import Subject
from engine.rules.chosen_terms import ChosenTerms
from engine.rules.terms_wording import own_rules_line
from engine.ui import theme
from engine.ui.widgets import Ui


class BoardPicker:
    def __init__(self, terms: ChosenTerms, boards: list[Path], gallery: Gallery) -> None:
        self._terms, self._boards, self._gallery = terms, boards, gallery
        self._path: Path | None = None
        self.problem = ""
        self.awaited = False  # a board of the user's is not read here until its preview has come
        self.follow()

    def follow(self) -> None:
        """Turn to the board that the terms name, if it is another."""
        if (path := self._terms.board) is None or path == self._path:
            return
        if path not in self._boards:  # house rules may keep theirs anywhere
            self._boards.append(path)
        self._path, self.problem = path, ""
        self._terms.read_board(None)
        self._gallery.forget(self._subject)
        self.awaited = not path.is_relative_to(MAPS)
        if not self.awaited:
            self._read()

    def update(self, seconds: float) -> bool:
        changed = self._gallery.update(seconds)
        if not (self.awaited and (preview := self._gallery.get(self._subject))):
            return changed
        self.awaited, self.problem = False, preview.problem
        if preview.pixels and preview.current:
            self._read()
        return True

    def insist(self) -> None:
        """Read a board of which no preview could be made, or that has changed since."""
        if self._path and not (self._terms.plan or self.problem):
            self._read()

    def draw(self, ui: Ui, area: Box) -> None:
        path, boards = self._subject.path, self._boards
        place = f" {boards.index(path) + 1} of {len(boards)}" * (len(boards) > 1)
        ui.heading(f"Board{place}", Point(area.x, area.y + 6), area.w)
        picture = Box(area.x, area.y + 26, area.w, 186)
        title = self._draw_picture(ui.canvas, picture)
        box = Box(area.x, picture.bottom + 10, area.w, 42)
        ui.chooser("map", box, boards, path, self._choose, lambda _: title, name="Board")
        words = Box(area.x, box.bottom + 12, area.w, area.bottom - box.bottom - 12)
        if own := own_rules_line(self._terms):
            ui.canvas.paragraph(own, words, 15, theme.GOLD)
        elif not self._terms.game.parent:  # whose blurb is on its preset
            ui.canvas.paragraph(self._terms.game.blurb, words, 18, theme.CREAM, face=Face.ITALIC)

    @property
    def _subject(self) -> Subject:
        assert self._path
        return Subject("opening", self._path, self._terms.game.id)

    def _draw_picture(self, canvas: Canvas, box: Box) -> str:
        """Returns what to call the board."""
        if self.problem:
            canvas.paragraph(self.problem, box, 14, theme.ALARM, middle=True)
            return self._subject.path.name
        preview, plan = self._gallery.draw(canvas, self._subject, box), self._terms.plan
        if preview and preview.pixels:
            return preview.title
        canvas.rect(box, theme.NIGHT)
        words = "Cannot be shown" if preview else "Reading the board" if self.awaited else ""
        canvas.text(words, box.centre, 15, theme.MUTED, face=Face.ITALIC, align="centre")
        return plan.board.title if plan else self._subject.path.name

    def _choose(self, path: Path) -> None:
        self._terms.choose_board(path)
        self.follow()

    def _read(self) -> None:
        path, game = self._subject.path, self._terms.game
        assert game.workings.survey
        try:
            self._terms.read_board(load_plan(path, {game.id: game.workings.survey}))
        except UserError as error:
            self.problem = str(error).splitlines()[0].replace(str(path), path.name)
