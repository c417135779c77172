"""A panel over a dimmed scene, and a column that scrolls."""

from engine.draw.fonts import Face
from engine.geometry import Box, Point
from engine.input.commands import Command, Do, Press, Wheel
from engine.ui import theme
from engine.ui.widgets import Ui

_LINE = 64


def open_dialog(ui: Ui, title: str, w: float, h: float) -> Ui:
    """Returns the inside of the panel, below its title. For large text, all of it grows."""
    canvas = ui.canvas
    canvas.rect(canvas.box.inset(-1), theme.NIGHT, alpha=0.74)
    factor = min(canvas.growth, (canvas.box.w - 24) / w, (canvas.box.h - 24) / h)
    if factor > 1.1:
        canvas = canvas.zoomed(canvas.box, factor)
        canvas.wanted_scale /= factor
        ui = Ui(canvas, ui.focus)
    box = Box.around(canvas.box.centre, w, h)
    ui.panel(box)
    at = Point(box.centre.x, box.y + 44)
    canvas.text(title, at, 32, theme.GOLD, face=Face.TITLE, align="centre", room=w - 64)
    return ui.within(Box(box.x + 32, box.y + 84, w - 64, h - 84 - 26))


def widened(ui: Ui, w: float) -> float:
    """The width for a tall dialog, which can grow with its text only sideways."""
    return min(w * ui.canvas.growth, ui.canvas.box.w - 40)


class Scroll:
    """Moved by the wheel, by the arrow and page keys, and by two buttons beside it."""

    def __init__(self) -> None:
        self.offset = 0.0
        self._most = self._page = 0.0

    def obey(self, command: Command) -> bool:
        steps: dict[Do | None, float] = {
            Do.UP: -_LINE,
            Do.DOWN: _LINE,
            Do.PAGE_UP: -self._page,
            Do.PAGE_DOWN: self._page,
            Do.HOME: -self._most,
            Do.END: self._most,
        }
        match command:
            case Wheel(down):
                self._move(down * _LINE)
            case Press(way) if way in steps:
                self._move(steps[way])
            case _:
                return False
        return True

    def draw(self, ui: Ui, window: Box, content: float) -> None:
        """The bar at the right of the window, for content of this height."""
        self._most, self._page = max(0.0, content - window.h), window.h - _LINE
        if not self._most:
            return
        track = Box(window.right + 16, window.y + 34, 6, window.h - 68)
        thumb = max(30, track.h * window.h / content)
        y = track.y + (track.h - thumb) * min(1, self.offset / self._most)
        ui.canvas.rect(track, theme.RAISED, radius=3)
        ui.canvas.rect(Box(track.x, y, 6, thumb), theme.GOLD, radius=3)
        self._arrow(ui, "up", Point(track.centre.x, window.y + 14), -self._page)
        self._arrow(ui, "down", Point(track.centre.x, window.bottom - 14), self._page)

    def _arrow(self, ui: Ui, icon: str, at: Point, by: float) -> None:
        box = Box.around(at, 28)
        ui.button(
            "",
            box,
            lambda: self._move(by),
            icon=icon,
            words=f"Scroll {icon}",
            size=13,
            keyboard=False,
            aside=True,
        )

    def _move(self, by: float) -> None:
        self.offset = min(max(self.offset + by, 0), self._most)
