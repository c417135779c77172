"""How the dice or the coin fell in a whole game."""

from collections import Counter

from engine.draw.canvas import Canvas
from engine.draw.dice import draw_die
from engine.draw.fonts import Face
from engine.geometry import Box, Point
from engine.ui import theme
from engine.wording import counted


def throws_title(throws: Counter[str]) -> str:
    if "heads" in throws:
        return f"{counted(throws.total(), 'coin')} flipped"
    return f"{counted(throws.total(), 'die', 'dice')} rolled"


def draw_throws(canvas: Canvas, well: Box, throws: Counter[str]) -> None:
    cells = well.inset(40, 14).columns(len(throws), 8)
    for (word, count), cell in zip(throws.items(), cells, strict=True):
        x, foot = cell.centre.x, cell.bottom - 42
        height = (cell.h - 70) * count / max(throws.values())
        canvas.rect(Box(x - 17, foot - height, 34, height), theme.GOLD, radius=4, shade=0.2)
        top = Point(x, foot - height - 14)
        canvas.text(str(count), top, 17, theme.CREAM, face=Face.BOLD, align="centre")
        below = Point(x, cell.bottom - 17)
        if "heads" in throws:
            canvas.text(word.capitalize(), below, 17, theme.MUTED, align="centre")
        else:
            draw_die(canvas, Box.around(below, 32), int(word))
