"""A question that is asked before anything is lost."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from engine.draw.canvas import Canvas
from engine.geometry import Box
from engine.shell.scene import Scene, Stack
from engine.ui import theme
from engine.ui.dialog import open_dialog
from engine.ui.widgets import Action, Ui

_ROOM = 596  # the width inside the panel


class Answer(NamedTuple):
    label: str
    action: Action | None = None  # None just closes the question


class QuestionScene(Scene):
    """The first answer is the safe one, and the focus starts there."""

    opaque = False

    def __init__(
        self, stack: Stack, title: str, text: str, answers: Sequence[Answer], *, cause: str = ""
    ) -> None:
        """`cause` is a fault in the system's own words, which is set apart in smaller type."""
        super().__init__()
        self._stack, self._title, self._answers = stack, title, answers
        self.text, self.cause = text, cause

    def back(self) -> None:
        self._stack.pop()

    def draw(self, ui: Ui) -> None:
        height = _height_of(ui.canvas, self.text, 18, _ROOM)
        well = _height_of(ui.canvas, self.cause, 14, _ROOM - 32) + 24 if self.cause else 0
        ui = open_dialog(ui, self._title, _ROOM + 64, height + 194 + (well and well + 16))
        canvas, box = ui.canvas, ui.canvas.box
        canvas.paragraph(self.text, box._replace(h=height + 4), 18, theme.CREAM, align="centre")
        if self.cause:
            place = Box(0, height + 18, box.w, well)
            canvas.rect(place, theme.NIGHT, radius=10)
            words = place.inset(16, 10)
            canvas.paragraph(self.cause, words, 14, theme.ALARM, align="centre", middle=True)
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


def _height_of(canvas: Canvas, text: str, size: float, width: float) -> float:
    return min(len(canvas.wrap(text, size, width)), 8) * canvas.leading(size)


def leave(stack: Stack, go: Action) -> None:
    """Do something that closes a game, once it is saved or the players have agreed to lose it."""
    if loss := next(filter(None, (scene.at_stake() for scene in stack.scenes)), ""):
        answers = [
            Answer("Try again", lambda: leave(stack, go)),
            Answer("Go back"),
            Answer("Leave anyway", go),
        ]
        lost, _, cause = loss.partition(". ")
        text = f"{lost}. Make room on the disk or mend the folder, and then try again."
        stack.push(QuestionScene(stack, "The game could not be saved", text, answers, cause=cause))
    else:
        go()
