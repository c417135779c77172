"""What passes above a table: things in flight, sparks, rings, rising words and banners."""

from collections.abc import Callable

from engine.draw.canvas import Canvas
from engine.draw.flights import Flights
from engine.draw.fonts import Face
from engine.draw.motion import Script, ease_out, hump, linear, smooth, tween
from engine.geometry import Box, Point

_GOLDEN_ANGLE = 137.5  # scatters sparks evenly with no generator, so a picture can be repeated
_NIGHT = "#15121c"

Painting = Callable[[Canvas, float], None]


class Effects:
    def __init__(self) -> None:
        self.flights = Flights()
        self._running: dict[Painting, float] = {}

    def clear(self) -> None:
        self.flights.clear()
        self._running.clear()

    def draw(self, canvas: Canvas) -> None:
        self.flights.draw(canvas)
        for paint, t in self._running.items():
            paint(canvas, t)

    def play(self, seconds: float, paint: Painting) -> Script:
        """Draw `paint(canvas, t)` above the table while t runs from 0 to 1."""
        yield from tween(seconds, lambda t: self._running.update({paint: t}), linear)
        self._running.pop(paint, None)

    def send(
        self,
        start: Point,
        end: Point,
        seconds: float,
        paint: Callable[[Canvas, Point, float], None],
        *,
        arc: float = 0,
    ) -> Script:
        """A flight with no piece: `paint(canvas, at, t)` is told where it has got to."""

        def on_the_way(canvas: Canvas, t: float) -> None:
            paint(canvas, start.towards(end, smooth(t)).shifted(dy=-arc * hump(t)), t)

        return self.play(seconds, on_the_way)

    def burst(self, at: Point, colour: str, *, reach: float = 48, sparks: int = 14) -> Script:
        def paint(canvas: Canvas, t: float) -> None:
            canvas.glow(Box.around(at, reach * 1.6), colour, alpha=(1 - t) ** 2)
            for spark in range(sparks):
                far = reach * (0.45 + 0.55 * (spark * 7 % 10) / 10) * ease_out(t)
                point = at.polar(far, spark * _GOLDEN_ANGLE).shifted(dy=reach * 0.3 * t * t)
                fill = "#ffffff" if spark % 3 == 0 else colour
                canvas.circle(point, 1.5 + spark % 3, fill, alpha=1 - t * t)

        return self.play(0.5, paint)

    def ring(self, at: Point, colour: str, *, reach: float = 44) -> Script:
        def hoop(sheet: Canvas) -> None:
            sheet.circle(sheet.box.centre, reach, stroke=colour, width=3.5)

        def paint(canvas: Canvas, t: float) -> None:
            box, scale = Box.around(at, 2 * reach), 0.3 + 0.7 * ease_out(t)
            canvas.compose(("ring", colour), box, hoop, scale=scale, alpha=1 - t)

        return self.play(0.45, paint)

    def rise(self, text: str, at: Point, colour: str, *, size: float = 22) -> Script:
        """Words that float up and fade, such as "+$50"."""

        def paint(canvas: Canvas, t: float) -> None:
            half = canvas.measure(text, size, Face.BOLD) / 2 + 6
            x = min(max(at.x, half), canvas.box.w - half)
            point = Point(x, max(at.y - 34 * ease_out(t), size))
            canvas.text(
                text,
                point,
                size,
                colour,
                face=Face.BOLD,
                align="centre",
                outline=_NIGHT,
                alpha=3 * (1 - t),
            )

        return self.play(0.85, paint)

    def banner(self, text: str, colour: str = "#f6e7c1", *, seconds: float = 1.2) -> Script:
        """An announcement across the middle of the stage."""

        def paint(canvas: Canvas, t: float) -> None:
            width = min(canvas.measure(text, 38, Face.TITLE) + 96, canvas.box.w - 40)

            def plaque(sheet: Canvas) -> None:
                sheet.rect(sheet.box, _NIGHT, radius=16, stroke=colour, width=2, alpha=0.95)
                at = sheet.box.centre
                sheet.text(text, at, 38, colour, face=Face.TITLE, align="centre", room=width - 48)

            at = canvas.box.centre.shifted(dy=18 * (1 - ease_out(min(1, t * 5))))
            box, alpha = Box.around(at, width, 84), 7 * min(t, 1 - t)
            canvas.compose(("banner", text, colour), box, plaque, alpha=alpha)

        return self.play(seconds, paint)
