"""What everybody has played and won, and the evenings that have been held."""

from engine.draw.fonts import Face
from engine.geometry import Box, Point
from engine.shell.app import App
from engine.shell.scene import Scene
from engine.ui import theme
from engine.ui.page import page_of
from engine.ui.widgets import Ui


class RecordsScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__()
        self._app = app

    def back(self) -> None:
        self._app.stack.pop()

    def draw(self, ui: Ui) -> None:
        ui.canvas.backdrop("parlour/wall")
        ui = page_of(ui)
        ui.canvas.text("Records", Point(28, 40), 36, theme.GOLD, face=Face.TITLE)
        ui.button("Back", Box(28, 652, 150, 48), self.back, icon="left", key="back")
