from engine.shell.house import House
from engine.shell.scene import Scene
from engine.ui.widgets import Ui


class LibraryScene(Scene):
    def __init__(self, house: House) -> None:
        super().__init__()

    def draw(self, ui: Ui) -> None:
        ui.canvas.backdrop("parlour/wall")
