"""The surface: five pads, what each costs, and what a ship would score there."""

from engine.draw.arranging import centred_row
from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.geometry import Box, Point
from games.lunar_lander.rules.controller import LunarLander
from games.lunar_lander.table.style import AMBER, BLACK, GREEN, HOT, ICE, WHITE, figures

_PICTURE = Box(-400, 268, 1816, 250)  # wider than the stage, for wide windows

PADS = {  # where the picture has them
    multiplier: Point(x, _PICTURE.y + y)
    for multiplier, (x, y) in enumerate(
        ((112, 150), (312, 132), (512, 156), (708, 128), (900, 150)), 1
    )
}
PAD_COLOURS = {1: GREEN, 2: "#3de1ff", 3: "#d58bff", 4: AMBER, 5: HOT}


def draw_moon(canvas: Canvas, rules: LunarLander, landings: tuple[int, ...]) -> None:
    canvas.art("lunar-lander/earth", Box.around(Point(772, 296), 124))
    canvas.art("lunar-lander/moon", _PICTURE)
    goal = f"FIRST TO {rules.goal:,}"
    canvas.text(goal, Point(508, 265), 15, ICE, face=Face.BOLD, align="centre")
    for multiplier, pad in PADS.items():
        colour = PAD_COLOURS[multiplier]
        figures(canvas, f"×{multiplier}", pad.shifted(-8, 28), 19, colour, "right")
        canvas.text(
            f"{rules.fuel.costs[multiplier]} fuel", pad.shifted(0, 28), 14, ICE, face=Face.BOLD
        )
        lamps = centred_row(pad.shifted(dy=51), rules.landings.count(multiplier), 14, span=140)
        for lamp, at in enumerate(lamps):
            if lamp < landings.count(multiplier):
                canvas.glow(Box.around(at, 20), colour, alpha=0.7)
                canvas.circle(at, 3.5, WHITE, stroke=colour, width=1.5)
            else:
                canvas.circle(at, 3.5, stroke="#46588f", width=1.2)


def draw_forecast(canvas: Canvas, rules: LunarLander, fuel: int, landings: set[int]) -> None:
    """Over each of these pads, the score that this much fuel would make."""
    for multiplier in sorted(landings):
        at, lands = PADS[multiplier].shifted(dy=-22), rules.fuel.lands(fuel, multiplier)
        canvas.glow(Box.around(at, 110, 44), BLACK, alpha=0.9)
        figures(canvas, f"+{rules.fuel.points(fuel, multiplier)}", at, 17, GREEN if lands else HOT)
        if not lands:
            above = at.shifted(dy=-21)
            canvas.text("CRASH", above, 13, HOT, face=Face.BOLD, align="centre", outline=BLACK)
