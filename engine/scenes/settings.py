"""The settings screen. A change takes effect, and is kept, at once."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple, get_args

from engine.draw.fonts import Face
from engine.geometry import Box
from engine.rules.controller import Hands
from engine.shell.app import App
from engine.shell.scene import Scene
from engine.storage.settings import TEXT_SCALES, Speed, TextSize
from engine.ui import theme
from engine.ui.dialog import open_dialog, widened
from engine.ui.widgets import Ui


class _Row(NamedTuple):
    field: str
    label: str
    values: Sequence[Any]
    spell: Callable[[Any], str]


def _on_off(value: bool) -> str:
    return "On" if value else "Off"


_HANDS = {"face-down": "Face down", "curtain": "Behind a curtain", "open": "Open to all"}
_ROWS = (
    _Row("speed", "Animation speed", get_args(Speed), str.capitalize),
    _Row("reduced_motion", "Reduced motion", (False, True), _on_off),
    _Row("volume", "Volume", range(11), lambda volume: f"{volume * 10}%"),
    _Row("muted", "Mute", (False, True), _on_off),
    _Row("full_screen", "Full screen", (False, True), _on_off),
    _Row("text_size", "Text size", get_args(TextSize), lambda size: f"{TEXT_SCALES[size]:.0%}"),
    _Row("magnifier", "Magnifier", (False, True), lambda on: "Always" if on else "While M is held"),
    _Row("hands", "Hands, among several people", get_args(Hands), _HANDS.__getitem__),
    _Row("lessons", "Tips while you learn a game", (False, True), _on_off),
    _Row("reactions", "Computer players’ remarks", (False, True), _on_off),
)


def _labelled(ui: Ui, line: Box, label: str) -> Box:
    """Writes the label, and returns the place of its control."""
    control = Box(line.right - line.w * 0.4, line.y, line.w * 0.4, line.h)
    words = Box(4, line.y - 4, control.x - 20, line.h + 8)
    ui.canvas.line_in(label, words, 18, theme.CREAM, Face.REGULAR)
    return control


class SettingsScene(Scene):
    opaque = False

    def __init__(self, app: App) -> None:
        super().__init__()
        self._app = app

    def back(self) -> None:
        self._app.stack.pop()

    def draw(self, ui: Ui) -> None:
        if self._app.stack.top is not self:  # its edges would show round the dialog above it
            return
        ui = open_dialog(ui, "Settings", widened(ui, 620), 696)
        box = ui.canvas.box
        *lines, last = Box(0, 0, box.w, 524).rows(len(_ROWS) + 1, 6)
        for row, line in zip(_ROWS, lines, strict=True):
            value, change = getattr(self._app.settings, row.field), partial(self._set, row.field)
            control = _labelled(ui, line, row.label)
            ui.chooser(row.field, control, row.values, value, change, row.spell, name=row.label)
        control = _labelled(ui, last, "Tiled, the board editor")
        ui.button("Say where it is", control, self._place_tiled, key="tiled", size=16)
        ui.button(
            "Done",
            Box.around(box.at(0.5, 1).shifted(dy=-24), 180, 46),
            self.back,
            key="done",
            look="primary",
        )

    def _place_tiled(self) -> None:
        self._app.stack.push(self._app.workshop.tiled_place(self._app))

    def _set(self, field: str, value: object) -> None:
        settings = self._app.settings
        setattr(settings, field, value)
        if field == "lessons" and value:
            settings.learnt.clear()
        self._app.speaker.play("parlour/click")
        self._app.keep_settings()
