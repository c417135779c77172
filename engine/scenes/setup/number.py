"""Any value in a number's range: stepped or slid to, or typed."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from engine.draw.fonts import Face
from engine.errors import BadRequest
from engine.geometry import Box, Point
from engine.input.commands import Click, Command, Do, Hover, Press, Typed, Wheel
from engine.rules.options import Option
from engine.shell.app import App
from engine.shell.scene import Scene
from engine.ui import theme
from engine.ui.dialog import open_dialog
from engine.ui.field import draw_well
from engine.ui.widgets import Ui

_LONGEST = 9  # digits


class NumberScene(Scene):
    opaque = False

    def __init__(
        self, app: App, option: Option, value: str, choose: Callable[[str], object]
    ) -> None:
        super().__init__()
        assert option.range
        self._app, self._option, self._choose = app, option, choose
        self._least, self._most = option.range
        self._digits = value
        self._typing = False  # or else the next digit begins a new number
        self._slider = Rect()  # in pixels
        span = self._most - self._least
        self._steps = [step for step in (1, 10, 100, 1000) if step == 1 or step * 2 <= span]

    def obey(self, command: Command) -> bool:
        match command:
            case Typed(text) if text.isascii() and text.isdecimal():
                self._type(self._digits * self._typing + text)
            case Press(Do.ERASE | Do.DELETE):
                self._type(self._digits[:-1])
            case Press(Do.HOME | Do.END as way):
                self._go_to(self._least if way is Do.HOME else self._most)
            case Wheel(down):
                self._step(-down)
            case Click(pixel) | Hover(pixel, True) if self._slider.inflate(24, 0).collidepoint(
                pixel
            ):
                self._slide((pixel[0] - self._slider.x) / self._slider.w)
            case _:
                return False
        return True

    def back(self) -> None:
        self._app.stack.pop()

    def draw(self, ui: Ui) -> None:
        option = self._option
        ui = open_dialog(ui, option.label, max(560, 264 + 156 * len(self._steps)), 384)
        canvas, box = ui.canvas, ui.canvas.box
        field, refusal = Box(box.centre.x - 90, 8, 180, 60), ""
        try:
            words = option.describe(option.read(self._digits))
        except BadRequest:
            words = refusal = f"Make it {option.allowed}."
        shown = f"{int(self._digits):,}" if self._digits else ""
        ui.spot(
            "number",
            field,
            self._finish,
            label=f"{option.label}: {shown}",
            refusal=refusal,
            default=True,
            adjust=self._step,
        )
        draw_well(canvas, field, active=True)
        wide = canvas.text(
            shown, field.centre, 28, theme.CREAM, face=Face.BOLD, align="centre", room=160
        )
        canvas.rect(Box.around(field.centre.shifted(wide / 2 + 4), 2, 30), theme.GOLD)
        for index, step in enumerate(self._steps):
            for sign, mark in ((-1, "−"), (1, "+")):
                place = Box.around(field.centre.shifted(sign * (139 + index * 78)), 70, 48)
                move = partial(self._step, sign * step)
                ui.button(f"{mark}{step}", place, move, key=("step", sign * step), size=16)
        self._draw_range(ui, Box(80, 102, box.w - 160, 6))
        colour = theme.ALARM if refusal else theme.CREAM
        canvas.paragraph(words, Box(0, 124, box.w, 84), 17, colour, align="centre", middle=True)
        cancel, done = Box.around(Point(box.centre.x, box.h - 25), 400, 48).columns(2, 14)
        ui.button("Cancel", cancel, self.back, key="cancel")
        ui.button("Done", done, self._finish, key="done", look="primary", refusal=refusal)

    def _draw_range(self, ui: Ui, bar: Box) -> None:
        canvas, span = ui.canvas, max(1, self._most - self._least)
        canvas.rect(bar, theme.RAISED, radius=3)
        share = (self._within(int(self._digits or 0)) - self._least) / span
        canvas.rect(bar._replace(w=round(bar.w * share)), theme.GOLD, radius=3)
        canvas.circle(bar.at(share, 0.5), 9, theme.CREAM, stroke=theme.GOLD, width=2)
        self._slider = Rect(canvas.pixels(bar.inset(0, -18)))
        left, right = bar.at(0, 0.5).shifted(-18), bar.at(1, 0.5).shifted(18)
        canvas.text(f"{self._least:,}", left, 14, theme.MUTED, align="right")
        canvas.text(f"{self._most:,}", right, 14, theme.MUTED)

    def _within(self, number: int) -> int:
        return min(max(number, self._least), self._most)

    def _type(self, digits: str) -> None:
        self._digits, self._typing = digits[:_LONGEST], True
        self.focus.point_at("number")

    def _slide(self, share: float) -> None:
        """To round numbers, in a range that is too long for the pointer to tell them all apart."""
        span = self._most - self._least
        grain = next((grain for grain in (1, 5, 10, 50) if span <= 200 * grain), 100)
        self._go_to(round((self._least + span * share) / grain) * grain)

    def _step(self, by: int) -> None:
        self._go_to(int(self._digits or 0) + by)

    def _go_to(self, number: int) -> None:
        self._digits, self._typing = str(self._within(number)), False

    def _finish(self) -> None:
        self._choose(self._option.read(self._digits))
        self.back()
