"""How the dice or the coin fell in a whole game."""

from collections import Counter

from engine.draw.canvas import Canvas
from engine.draw.dice import draw_die
from engine.draw.fonts import Face
from engine.geometry import Box, Point
from engine.ui import theme
from engine.wording import counted, listed


def throws_title(throws: Counter[str]) -> str:
    if "heads" in throws:
        return f"{counted(throws.total(), 'coin')} flipped"
    return f"{counted(throws.total(), 'die', 'dice')} rolled"


def throws_words(throws: Counter[str]) -> str:
    falls = listed(f"{word} came up {counted(count, 'time')}" for word, count in throws.items())
    return f"Of {throws_title(throws)}, {falls}"


def draw_throws(canvas: Canvas, well: Box, throws: Counter[str]) -> None:
    many = len(throws) > 10
    cells = well.inset(12 if many else 40, 14).columns(len(throws), 2 if many else 8)
    for (word, count), cell in zip(throws.items(), cells, strict=True):
        x, foot = cell.centre.x, cell.bottom - 42
        height = (cell.h - 70) * count / max(throws.values())
        width = min(34, cell.w)
        bar = Box(x - width / 2, foot - height, width, height)
        canvas.rect(bar, theme.GOLD, radius=4, shade=0.2)
        top = Point(x, foot - height - 14)
        size = 12 if many else 17
        canvas.text(str(count), top, size, theme.CREAM, face=Face.BOLD, align="centre")
        below = Point(x, cell.bottom - 17)
        if "heads" in throws:
            canvas.text(word.capitalize(), below, 17, theme.MUTED, align="centre")
        elif len(throws) > 6:
            canvas.text(word, below, size, theme.MUTED, align="centre")
        else:
            draw_die(canvas, Box.around(below, 32), int(word))
