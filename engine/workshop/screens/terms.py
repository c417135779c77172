"""The players and options with which the workshop tries a board."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from engine.draw.fonts import Face
from engine.geometry import Box
from engine.shell.app import App
from engine.shell.scene import Scene
from engine.ui import theme
from engine.ui.dialog import open_dialog
from engine.ui.widgets import Ui
from engine.workshop.trial import Trial

_ROW = 52


class TermsScene(Scene):
    opaque = False

    def __init__(self, app: App, trial: Trial) -> None:
        super().__init__()
        self._app, self._trial = app, trial

    def update(self, seconds: float) -> bool:
        self._trial.people = min(self._trial.people, self._trial.players)
        return False

    def back(self) -> None:
        self._app.stack.pop()

    def draw(self, ui: Ui) -> None:
        trial, game = self._trial, self._trial.game
        seats: list[tuple[str, str, Sequence[object]]] = [
            ("Players", "players", range(game.players[0], game.players[1] + 1)),
            (
                "People, when you play",
                "people",
                range(trial.players + 1) if game.workings.survey else (),
            ),
            ("The computer plays", "level", ("random", *game.workings.bots)),
        ]
        rows: list[tuple[str, str, Sequence[object], object, Callable[[Any], object]]] = [
            (name, label, values, getattr(trial, name), partial(setattr, trial, name))
            for label, name, values in seats
            if len(values) > 1
        ]
        rows += [
            (
                f"option {o.name}",
                o.label,
                o.values,
                trial.options[o.name],
                partial(trial.options.__setitem__, o.name),
            )
            for o in game.options
        ]
        ui = open_dialog(ui, "Players and options", 540, 180 + len(rows) * _ROW)
        width = ui.canvas.box.w
        for index, (name, label, values, value, choose) in enumerate(rows):
            words = Box(0, index * _ROW, width - 210, 42)
            ui.canvas.paragraph(label, words, 17, theme.CREAM, face=Face.BOLD, middle=True)
            box = Box(width - 200, words.y, 200, 42)
            ui.chooser(name, box, values, value, choose, _spell, name=label)
        done = Box(width / 2 - 90, len(rows) * _ROW + 16, 180, 48)
        ui.button("Done", done, self.back, key="done", look="primary")


def _spell(value: object) -> str:
    return str(value).replace("-", " ").capitalize()
