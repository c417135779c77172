"""The whole history of a game, as far as the eyes at the screen may know it."""

from engine.access.outline import Outline, Text
from engine.geometry import Box
from engine.input.commands import Command
from engine.shell.app import App
from engine.shell.scene import Scene
from engine.table.presenter import Presenter
from engine.table.sidebar import draw_history
from engine.ui import theme
from engine.ui.dialog import Scroll, open_dialog, widened
from engine.ui.widgets import Ui


class HistoryScene(Scene):
    opaque = False

    def __init__(self, app: App, presenter: Presenter) -> None:
        super().__init__()
        self._app, self._presenter = app, presenter
        self._scroll = Scroll()

    def obey(self, command: Command) -> bool:
        return self._scroll.obey(command)

    def outline(self, drawn: Outline) -> Outline:
        """All of it, though only a page is drawn."""
        lines = [Text(remark.text) for remark in reversed(self._presenter.remarks)]
        return drawn._replace(parts=(*lines, *drawn.controls)) if lines else drawn

    def back(self) -> None:
        self._app.stack.pop()

    def draw(self, ui: Ui) -> None:
        ui = open_dialog(ui, "History, newest first", widened(ui, 760), 660)
        canvas, remarks = ui.canvas.enlarged(), self._presenter.remarks
        window, row = Box(8, 0, canvas.box.w - 36, canvas.box.h - 60), canvas.leading(16) + 6
        older = remarks[: len(remarks) - int(self._scroll.offset / row)]
        draw_history(canvas, self._presenter, older, window, 16)
        if not remarks:
            canvas.text("Nothing has happened yet.", window.centre, 18, theme.MUTED, align="centre")
        lines = sum(len(canvas.wrap(remark.text, 16, window.w - 20)) for remark in remarks[:24])
        self._scroll.draw(ui, window, (lines + len(remarks[24:]) + 1) * row)
        close = Box.around(canvas.box.at(0.5, 1).shifted(dy=-20), 180, 44)
        ui.button("Close", close, self.back, key="close", look="primary")
