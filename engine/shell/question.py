"""A question that is asked before anything is lost."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from engine.geometry import Box
from engine.shell.scene import Scene, Stack
from engine.ui import theme
from engine.ui.dialog import open_dialog
from engine.ui.widgets import Action, Ui

_WIDTH = 660


class Answer(NamedTuple):
    label: str
    action: Action | None = None  # None just closes the question


class QuestionScene(Scene):
    """The first answer is the safe one, and the focus starts there."""

    opaque = False

    def __init__(self, stack: Stack, title: str, text: str, answers: Sequence[Answer]) -> None:
        super().__init__()
        self._stack, self._title, self.text, self._answers = stack, title, text, answers

    def back(self) -> None:
        self._stack.pop()

    def draw(self, ui: Ui) -> None:
        lines = min(len(ui.canvas.wrap(self.text, 18, _WIDTH - 64)), 9)
        height = lines * ui.canvas.leading(18)
        ui = open_dialog(ui, self._title, _WIDTH, height + 192)
        box = ui.canvas.box
        ui.canvas.paragraph(self.text, box._replace(h=height + 4), 18, theme.CREAM, align="centre")
        row = Box(0, box.h - 54, box.w, 50).columns(len(self._answers), 14)
        for index, (answer, place) in enumerate(zip(self._answers, row, strict=True)):
            safe = index == 0
            choose = partial(self._choose, answer)
            ui.button(
                answer.label,
                place,
                choose,
                key=index,
                look="primary" if safe else "plain",
                default=safe,
            )

    def _choose(self, answer: Answer) -> None:
        self.back()
        if answer.action:
            answer.action()


def leave(stack: Stack, go: Action) -> None:
    """Do something that closes a game, once it is saved or the players have agreed to lose it."""
    if loss := next(filter(None, (scene.at_stake() for scene in stack.scenes)), ""):
        answers = [
            Answer("Try again", lambda: leave(stack, go)),
            Answer("Go back"),
            Answer("Leave anyway", go),
        ]
        advice = "Make room on the disk or mend the folder, and then try again."
        stack.push(QuestionScene(stack, "The game could not be saved", f"{loss} {advice}", answers))
    else:
        go()
