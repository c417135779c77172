"""The menu over a game."""

from engine.geometry import Box
from engine.rules.setup import Setup
from engine.scenes.help import HelpScene
from engine.scenes.settings import SettingsScene
from engine.shell.house import House
from engine.shell.question import leave
from engine.shell.scene import Scene
from engine.ui.dialog import open_dialog
from engine.ui.widgets import Action, Ui


class PauseScene(Scene):
    opaque = False

    def __init__(self, house: House, setup: Setup, new_game: Action) -> None:
        super().__init__()
        self._house, self._setup, self._new_game = house, setup, new_game

    def back(self) -> None:
        self._house.stack.pop()

    def draw(self, ui: Ui) -> None:
        house, setup, stack = self._house, self._setup, self._house.stack
        entries: list[tuple[str, Action]] = [
            ("Resume", self.back),
            ("How to play", lambda: stack.replace(HelpScene(house, setup.game, setup.options))),
            ("Settings", lambda: stack.replace(SettingsScene(house))),
            ("New game", self._new_game),
            ("Save and leave", lambda: leave(stack, lambda: stack.cut_to(1))),
            ("Save and quit", lambda: leave(stack, lambda: stack.cut_to(0))),
        ]
        ui = open_dialog(ui, "Paused", 380, 470)
        rows = Box(0, 0, ui.canvas.box.w, ui.canvas.box.h - 4).rows(len(entries), 12)
        for (label, action), box in zip(entries, rows, strict=True):
            ui.button(label, box, action, look="primary" if label == "Resume" else "plain", size=18)
