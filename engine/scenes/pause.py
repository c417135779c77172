"""The menu over a game."""

from engine.geometry import Box
from engine.rules.setup import Setup
from engine.scenes.help import HelpScene
from engine.scenes.settings import SettingsScene
from engine.shell.app import App
from engine.shell.question import Answer, QuestionScene, leave
from engine.shell.scene import Scene
from engine.ui.dialog import open_dialog
from engine.ui.widgets import Action, Ui


class PauseScene(Scene):
    opaque = False

    def __init__(self, app: App, setup: Setup, new_game: Action) -> None:
        super().__init__()
        self._app, self._setup, self._new_game = app, setup, new_game

    def back(self) -> None:
        self._app.stack.pop()

    def draw(self, ui: Ui) -> None:
        app, setup, stack = self._app, self._setup, self._app.stack
        if stack.top is not self:  # its edges would show round the question above it
            return
        entries: dict[str, tuple[str, Action]] = {
            "resume": ("Resume", self.back),
            "help": (
                "How to play",
                lambda: stack.replace(HelpScene(app, setup)),
            ),
            "settings": ("Settings", lambda: stack.replace(SettingsScene(app))),
            "new": ("New game", self._ask_about_new_game),
            "leave": ("Save and leave", lambda: leave(stack, lambda: stack.cut_to(1))),
            "quit": ("Save and quit", lambda: leave(stack, lambda: stack.cut_to(0))),
        }
        ui = open_dialog(ui, "Paused", 380, 470)
        rows = Box(0, 0, ui.canvas.box.w, ui.canvas.box.h - 4).rows(len(entries), 12)
        for (key, (label, action)), box in zip(entries.items(), rows, strict=True):
            ui.button(
                label, box, action, key=key, look="primary" if key == "resume" else "plain", size=18
            )

    def _ask_about_new_game(self) -> None:
        stack = self._app.stack
        text = (
            "The same players will begin again. "
            "The moves that you have made in this game are kept under Saved games."
        )
        answers = [Answer("Keep playing"), Answer("Start a new game", self._new_game)]
        stack.replace(QuestionScene(stack, "Start a new game?", text, answers))
