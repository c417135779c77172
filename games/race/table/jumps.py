"""Ladders and slides, drawn between any two points."""

import math

from engine.draw.canvas import Canvas
from engine.draw.ink import mix
from engine.geometry import Point, along, length_of
from games.race.table.style import NIGHT, WOOD, WOOD_DARK, WOOD_LIGHT

_BENDS = 28  # straight pieces in a slide


def slide_curve(top: Point, foot: Point, unit: float) -> list[Point]:
    """An S from one to the other."""
    sway, across = min(top.distance(foot) * 0.1, unit * 0.4), top.bearing(foot) + 90
    shares = (n / _BENDS for n in range(_BENDS + 1))
    return [top.towards(foot, t).polar(sway * math.sin(t * math.tau), across) for t in shares]


def draw_ladder(canvas: Canvas, foot: Point, top: Point, unit: float) -> None:
    bearing, rungs = foot.bearing(top), max(2, round(foot.distance(top) / (unit * 0.27)))

    def rung(share: float) -> list[Point]:
        middle = foot.towards(top, share)
        half = unit * (0.18 - 0.04 * share)  # it narrows to the top, which shows the way
        return [middle.polar(half, bearing + turn) for turn in (-90, 90)]

    rails = [list(rail) for rail in zip(rung(0), rung(1), strict=True)]
    for rail in rails:
        canvas.line(
            [p.shifted(unit * 0.05, unit * 0.08) for p in rail], NIGHT, unit * 0.1, alpha=0.22
        )
    for bars, width, colour in (
        ([rung((n + 0.5) / rungs) for n in range(rungs)], 0.05, WOOD_LIGHT),
        (rails, 0.07, WOOD),
    ):
        for bar in bars:
            canvas.line(bar, WOOD_DARK, unit * (width + 0.04))
            canvas.line(bar, colour, unit * width)


def draw_slide(canvas: Canvas, curve: list[Point], unit: float, colour: str) -> None:
    dark, light = mix(colour, NIGHT, 0.55), mix(colour, "#ffffff", 0.45)
    shadow = [point.shifted(unit * 0.05, unit * 0.09) for point in curve]
    canvas.line(shadow, NIGHT, unit * 0.36, alpha=0.22)
    for shade, width in ((dark, 0.36), (colour, 0.31), (light, 0.17)):
        canvas.line(curve, shade, unit * width)
    canvas.circle(curve[0], unit * 0.24, colour, stroke=dark, width=unit * 0.03)
    canvas.circle(curve[0], unit * 0.13, dark)
    length = length_of(curve)
    for n in range(1, arrows := max(2, round(length / (unit * 0.5)))):
        at, ahead = (along(curve, length * n / arrows + more) for more in (0, unit * 0.06))
        wings = [ahead.polar(unit * 0.11, at.bearing(ahead) + turn) for turn in (140, -140)]
        canvas.line([wings[0], ahead, wings[1]], dark, unit * 0.04)
