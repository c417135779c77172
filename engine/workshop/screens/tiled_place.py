"""The dialog that asks where Tiled is."""

import os
from collections.abc import Callable
from pathlib import Path
from urllib.parse import unquote, urlsplit

from engine.draw.fonts import Face
from engine.errors import UserError
from engine.geometry import Box, Point
from engine.input.commands import (
    Click,
    Command,
    Do,
    Dropped,
    Hover,
    Press,
)
from engine.shell.app import App
from engine.shell.scene import Scene
from engine.ui import theme
from engine.ui.dialog import open_dialog
from engine.ui.field import TextField, draw_well, leaves_field
from engine.ui.widgets import Ui
from engine.workshop.tiled import find_tiled, tiled_at

_LONGEST_PATH = 1000


class TiledPlaceScene(Scene):
    opaque = False
    takes_files = True

    def __init__(self, app: App, open_board: Callable[[], object] | None = None) -> None:
        super().__init__()
        self._app, self._open_board = app, open_board
        self._found = find_tiled(app.settings.tiled)
        self.field = TextField(str(self._found or app.settings.tiled), _LONGEST_PATH)
        self.problem = ""
        self._typing = True

    def back(self) -> None:
        self._app.stack.pop()

    def obey(self, command: Command) -> bool:
        match command:
            case Dropped(path):
                self.field = TextField(path, _LONGEST_PATH)
                self._confirm()
            case Press(Do.BACK) | Hover():
                return False
            case _ if not self._typing:
                return False
            case _ if leaves_field(command):
                # A click may be meant only to bring the window back, with a path to paste.
                self._typing = isinstance(command, Click)
                return False
            case Press(Do.ACT, types=False):
                self._confirm()
            case _:
                before = self.field.text
                self.field.obey(command)
                self.problem = self.problem if self.field.text == before else ""
        return True

    def draw(self, ui: Ui) -> None:
        ui = open_dialog(ui, "Where is Tiled?", 680, 500)
        canvas, width = ui.canvas, ui.canvas.box.w
        state = "Parlour uses the one below." if self._found else "Parlour has not found it."
        lines = f"Boards are drawn in Tiled, a free map editor. {state}"
        canvas.paragraph(lines, Box(0, 0, width, 28), 16, theme.CREAM, align="centre")
        for box, (icon, title, detail) in zip(
            Box(0, 42, width, 128).columns(2, 16),
            (
                ("download", "Get it at mapeditor.org", "Install version 1.8 or later."),
                ("folder", "Drop it on this window", "The program or its folder will do."),
            ),
            strict=True,
        ):
            _draw_step(ui, box, icon, title, detail)
        ui.heading("Or type or paste its path", Point(0, 200), width)
        self._draw_field(ui, Box(0, 218, width, 48))
        hint = "Leave this empty, and Parlour looks in the usual places."
        colour = theme.ALARM if self.problem else theme.MUTED
        canvas.paragraph(self.problem or hint, Box(2, 277, width - 4, 48), 15, colour)
        cancel, confirm = Box(width / 2 - 208, canvas.box.h - 47, 416, 46).columns(2, 16)
        ui.button("Cancel", cancel, self.back, key="cancel")
        label = "Open the board" if self._open_board else "Use this Tiled"
        ui.button(label, confirm, self._confirm, look="primary", key="confirm")

    def _draw_field(self, ui: Ui, box: Box) -> None:
        ui.spot(
            "place",
            box,
            self._type,
            label="The path of Tiled",
            ring=None if self._typing else 10,
            default=True,
        )
        draw_well(ui.canvas, box, active=self._typing)
        at = Point(box.x + 14, box.centre.y)
        self.field.draw(ui.canvas, at, box.w - 28, 16, Face.REGULAR, active=self._typing)

    def _type(self) -> None:
        self.field, self._typing = TextField(self.field.text, _LONGEST_PATH), True

    def _confirm(self) -> None:
        app = self._app
        try:
            app.settings.tiled = _checked(self.field.text)
        except UserError as error:
            self.problem = str(error)
            app.speaker.play("parlour/refuse")
            return
        app.keep_settings()
        self.back()
        if self._open_board:
            self._open_board()
        else:
            app.notices.say(f"Boards will open in {find_tiled(app.settings.tiled)}")


def _draw_step(ui: Ui, box: Box, icon: str, title: str, detail: str) -> None:
    canvas, top, room = ui.canvas, box.at(0.5, 0), box.w - 24
    canvas.rect(box, radius=12, stroke=theme.EDGE)
    ui.icon(icon, top.shifted(dy=38), 38, theme.GOLD)
    canvas.text(
        title, top.shifted(dy=79), 18, theme.CREAM, face=Face.BOLD, align="centre", room=room
    )
    canvas.text(detail, top.shifted(dy=104), 14, theme.MUTED, align="centre", room=room)


def _checked(typed: str) -> str:
    """The setting that this text stands for. Raises UserError."""
    text = typed.strip().strip("\"'")  # Windows' "Copy as path" adds quotes
    if not text:
        if find_tiled() is None:
            raise UserError("Tiled is not in any usual place. Install it, or say where it is.")
        return ""
    if text.startswith("file:///"):  # a file that was copied in a Linux file browser
        text = unquote(urlsplit(text).path)
    program = str(tiled_at(Path(os.path.abspath(os.path.expanduser(text)))))  # noqa: PTH100, PTH111
    if program != program.encode(errors="replace").decode():
        raise UserError("That name cannot be stored, for it is not text. Rename its folder.")
    return program
