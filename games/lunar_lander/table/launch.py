"""A launch: the ship flies down with its gauge draining, lands or breaks up, and the sum shows."""

from functools import partial

from engine.draw.canvas import Canvas
from engine.draw.effects import Effects
from engine.draw.ink import ink_of
from engine.draw.motion import (
    Script,
    ease_in,
    ease_out,
    hump,
    linear,
    smooth,
    sound,
    together,
    tween,
)
from engine.draw.piece import Piece
from engine.geometry import Box, Point
from games.lunar_lander.rules.cards import KINDS, kind_of
from games.lunar_lander.rules.controller import LunarLander
from games.lunar_lander.rules.events import Flew
from games.lunar_lander.table import style
from games.lunar_lander.table.board import PADS
from games.lunar_lander.table.seats import SeatPanel
from games.lunar_lander.table.style import AMBER, DIM, GREEN, HOT, ICE, READOUT

_SECONDS = 1.7
_ZOOM = 0.54  # of a ship on its pad
_FEET = 88 * _ZOOM


class Launch:
    def __init__(self, rules: LunarLander, flew: Flew, panel: SeatPanel, effects: Effects) -> None:
        self._rules, self._flew, self._panel, self._effects = rules, flew, panel, effects
        self._pad = PADS[flew.multiplier]
        self._ship = Piece(panel.berth)
        self._fuel = float(flew.fuel)
        self._flame = 0.0
        self._trail: list[Point] = []
        self._wreck: list[tuple[str, Piece]] = []
        self._down = False

    def fly(self) -> Script:
        yield from sound("lunar-lander/burn")
        if self._flew.landed:
            yield from tween(_SECONDS, self._descend, linear)
            self._flame, self._down = 0, True
            yield from sound("lunar-lander/touchdown")
            yield from self._effects.play(0.5, self._draw_dust)
            return
        # The tank runs dry on the way, but late enough to see the ship try.
        dry = min(0.72, max(0.5, self._flew.fuel / self._flew.cost))
        yield from tween(_SECONDS * dry, lambda t: self._descend(t * dry, t), linear)
        self._flame = 0
        yield from sound("lunar-lander/alarm")
        ground, scale = self._pad.shifted(dy=-_FEET / 2), _ZOOM / self._panel.zoom
        yield from self._ship.travel(ground, 0.45, ease=ease_in, angle=70, scale=scale)
        self._down = True
        yield from sound("lunar-lander/crash")
        pieces = (self._break_off(part) for part in self._flew.ship[: len(KINDS)])
        blast = partial(style.draw_blast, self._pad, 164)
        yield from together(self._effects.play(0.8, blast), *pieces)

    def _descend(self, t: float, burnt: float | None = None) -> None:
        start, end, ship = self._panel.berth, self._pad.shifted(dy=-_FEET), self._ship
        across = smooth(min(1, t * 1.3))
        ship.at = Point(start.towards(end, across).x, start.towards(end, smooth(t)).y)
        lean = max(-26, min(26, (end.x - start.x) / 12))
        braking = min(1, t * 1.2)
        ship.angle = 2 * round(lean * hump(braking * 2 % 1) * (1 if braking < 0.5 else -1) / 2)
        ship.scale = 1 + (_ZOOM / self._panel.zoom - 1) * across
        self._flame = 0.9 + 0.16 * (int(t * 60) * 2 % 3)
        spent = min(self._flew.cost, self._flew.fuel) * (t if burnt is None else burnt)
        self._fuel = self._flew.fuel - spent
        if not self._trail or self._trail[-1].distance(ship.at) > 16:
            self._trail.append(ship.at)

    def _break_off(self, part: str) -> Script:
        kind = kind_of(part)
        piece = Piece(style.socket(self._ship.at, kind, _ZOOM / 2))
        self._wreck.append((part, piece))
        thrown = (-34, 30, 74, -78)[kind]
        yield from together(
            piece.travel(self._pad.shifted(thrown, -16), 0.8, arc=50 + kind * 22, ease=linear),
            piece.to(0.8, ease_out, angle=thrown * 5, alpha=0.75),
        )

    def draw(self, canvas: Canvas) -> None:
        canvas.still((self, len(self._trail)), lambda: self._draw_trail(canvas))
        for part, piece in self._wreck:
            style.draw_part(canvas, part, piece, _ZOOM)
        if not self._wreck:
            self._draw_ship(canvas)
        style.plate(canvas, READOUT, self._verdict() if self._down else ICE)
        if self._down:
            canvas.still(self, lambda: self._draw_sum(canvas))
        else:
            self._draw_gauge(canvas)

    def _draw_trail(self, canvas: Canvas) -> None:
        for at in self._trail:
            canvas.circle(at, 1.5, ICE, alpha=0.6)

    def _draw_ship(self, canvas: Canvas) -> None:
        ship, zoom, parts = self._ship, self._panel.zoom, self._flew.ship
        if self._flame:
            size = zoom * ship.scale
            at = ship.at.polar((66 + 44 * self._flame) * size, 90 + ship.angle)
            canvas.glow(Box.around(at, 130), "#ff7a2e", alpha=0.35 * self._flame)
            box, scale = Box.around(at, 60 * zoom, 100 * zoom), ship.scale * self._flame
            canvas.art("lunar-lander/flame", box, angle=ship.angle, scale=(ship.scale, scale))

        def paint(sheet: Canvas) -> None:
            style.draw_ship(sheet, parts, sheet.box.centre, zoom)

        box = ship.box(230 * zoom)
        canvas.compose(("lander", parts), box, paint, angle=ship.angle, scale=ship.scale)

    def _draw_gauge(self, canvas: Canvas) -> None:
        left = self._fuel / self._rules.fuel.usual
        colour = GREEN if left > 0.4 else AMBER if left > 0.15 else HOT
        canvas.text("FUEL", READOUT.at(0.06, 0.27), 17, DIM)
        style.figures(canvas, str(round(self._fuel)), READOUT.at(0.94, 0.27), 32, colour, "right")
        bars = Box(*READOUT.at(0.06, 0.52), READOUT.w * 0.88, 42)
        level = round(32 * self._fuel / style.full_tank(self._rules)) / 32
        canvas.still((self, level, colour), lambda: style.gauge(canvas, bars, level, colour))

    def _draw_sum(self, canvas: Canvas) -> None:
        flew = self._flew
        word = "touchdown" if flew.landed else "crash"
        canvas.art(f"lunar-lander/{word}", Box.around(READOUT.at(0.5, 0.28), 340, 60))
        working = (
            f"({flew.fuel} − {flew.cost}) × {flew.multiplier}"
            if flew.landed
            else f"{flew.fuel} ÷ {self._rules.fuel.crash_divisor}"
        )
        style.figures(canvas, f"{working} = {flew.points}", READOUT.at(0.5, 0.72), 28, ICE)

    def _draw_dust(self, canvas: Canvas, t: float) -> None:
        for mote in range(16):
            way = -8 - mote // 2 * 5 if mote % 2 else 188 + mote // 2 * 5
            at = self._pad.polar(24 + (30 + mote * 11 % 40) * ease_out(t), way)
            canvas.art("lunar-lander/spark", Box.around(at, 12), ink_of(ICE), alpha=1 - t)

    def _verdict(self) -> str:
        return GREEN if self._flew.landed else HOT
