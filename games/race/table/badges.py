"""The sign of each thing that a space or a card can do. Each has a shape of its own."""

from typing import NamedTuple

from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.geometry import Box
from games.race.rules.course import Effects
from games.race.table.style import NIGHT


class Badge(NamedTuple):
    art: str
    meaning: str  # for the key beside the board
    figure: str = ""


def badges_of(space: Effects) -> list[Badge]:
    all_of_them = (
        (space.move > 0, Badge("move", "Go on", f"+{space.move}")),
        (space.move < 0, Badge("back", "Go back", f"\N{MINUS SIGN}{-space.move}")),
        (space.repeat, Badge("repeat", "Move twice")),
        (space.miss, Badge("miss", "Miss a turn", str(space.miss) * (space.miss > 1))),
        (space.again, Badge("again", "Roll again")),
        (space.card, Badge("card", "Draw a card")),
        (space.safe, Badge("safe", "Safe")),
    )
    return [badge for applies, badge in all_of_them if applies]


def draw_badge(canvas: Canvas, badge: Badge, box: Box) -> None:
    arrow = badge.art in ("move", "back")
    canvas.art(f"race/{badge.art}", box.inset(-box.w * 0.12) if arrow else box)
    if badge.figure:
        at = box.centre if arrow else box.at(0.9, 0.72)
        size = box.w * (0.5 if len(badge.figure) < 3 else 0.42)
        canvas.text(
            badge.figure, at, size, "#ffffff", face=Face.BOLD, align="centre", outline=NIGHT
        )
