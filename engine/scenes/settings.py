"""The settings screen. A change takes effect, and is kept, at once."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple, get_args

from engine.geometry import Box, Point
from engine.shell.house import House
from engine.shell.scene import Scene
from engine.storage.settings import Speed, TextSize
from engine.ui import theme
from engine.ui.dialog import open_dialog
from engine.ui.widgets import Ui


class _Row(NamedTuple):
    field: str
    label: str
    values: Sequence[Any]
    spell: Callable[[Any], str]


def _on_off(value: bool) -> str:
    return "On" if value else "Off"


_ROWS = (
    _Row("speed", "Animation speed", get_args(Speed), str.capitalize),
    _Row("reduced_motion", "Reduced motion", (False, True), _on_off),
    _Row("volume", "Volume", range(11), lambda volume: f"{volume * 10}%"),
    _Row("muted", "Mute", (False, True), _on_off),
    _Row("full_screen", "Full screen", (False, True), _on_off),
    _Row("text_size", "Text size", get_args(TextSize), str.capitalize),
    _Row("lessons", "Tips while you learn a game", (False, True), _on_off),
)


class SettingsScene(Scene):
    opaque = False

    def __init__(self, house: House) -> None:
        super().__init__()
        self._house = house

    def back(self) -> None:
        self._house.stack.pop()

    def draw(self, ui: Ui) -> None:
        ui = open_dialog(ui, "Settings", 600, 570)
        box = ui.canvas.box
        for row, line in zip(_ROWS, Box(0, 0, box.w, 386).rows(len(_ROWS), 12), strict=True):
            ui.canvas.text(row.label, Point(4, line.centre.y), 18, theme.CREAM, room=310)
            value, change = getattr(self._house.settings, row.field), partial(self._set, row.field)
            control = Box(line.right - 200, line.y, 200, line.h)
            ui.chooser(row.field, control, row.values, value, change, row.spell)
        ui.button(
            "Done", Box.around(box.at(0.5, 1).shifted(dy=-24), 180, 46), self.back, look="primary"
        )

    def _set(self, field: str, value: object) -> None:
        settings = self._house.settings
        setattr(settings, field, value)
        if field == "lessons" and value:
            settings.learnt.clear()
        self._house.speaker.play("parlour/click")
        self._house.keep_settings()
