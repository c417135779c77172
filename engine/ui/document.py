"""Lays out the little Markdown that help pages use: headings, lists, bold and rows of pictures."""

import re
from collections.abc import Iterator
from itertools import takewhile

from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.draw.ink import INKS
from engine.geometry import Box, Point
from engine.ui import theme
from engine.ui.widgets import Ui
from engine.wording import unescaped

PICTURE = re.compile(r"!\[(.*?)\]\((.+?)\)")
ITEM = re.compile(r"(-|\d+\.) +(.*)", re.DOTALL)
_SIZE = 17
_TALL_ROW = 120  # of pictures, with room for captions of two lines


def draw_document(canvas: Canvas, markdown: str, top: Point, width: float) -> float:
    """Returns its height."""
    (x, y), larger = top, canvas.text_scale
    for block in blocks_of(markdown):
        if block.startswith("#"):
            y += 18 if y > top.y else 0
            title = unescaped(block.lstrip("# "))
            canvas.text(
                title, Point(x, y + 16 * larger), 24, theme.GOLD, face=Face.TITLE, room=width
            )
            y += 40 * larger
        elif block.startswith("!["):
            pictures = PICTURE.findall(block)
            for first in range(0, len(pictures), 6):
                row = Box(x, y, width, 110 + 40 * larger)
                _draw_pictures(canvas, pictures[first : first + 6], row)
                y += row.h + 12
        elif item := ITEM.fullmatch(block):
            marker = Point(x + 20 * larger, y + canvas.leading(_SIZE) / 2)
            label = "•" if item[1] == "-" else item[1]
            canvas.unread().text(label, marker, _SIZE, theme.GOLD, face=Face.BOLD, align="right")
            indent = 30 * larger
            y += _draw_prose(canvas, item[2], Point(x + indent, y), width - indent) + 7
        else:
            y += _draw_prose(canvas, block, Point(x, y), width) + 11
    return y - top.y


def draw_opening(ui: Ui, markdown: str, box: Box) -> None:
    """The first heading and paragraph, made to fit, and what else fits of their pictures."""
    canvas, (title, *rest) = ui.canvas, [*blocks_of(markdown)] or [""]
    section = [*takewhile(lambda block: not block.startswith("#"), rest)]
    prose = re.sub(r"\*\*|`", "", next((b for b in section if not b.startswith("![")), ""))
    pictures, words = PICTURE.findall(" ".join(section)), Box(box.x, box.y + 22, box.w, box.h - 22)
    ui.heading(title.lstrip("# "), Point(box.x, box.y + 8), box.w)
    height = min(150, words.h - canvas.paragraph(prose, words, 16, theme.CREAM) - 8)
    row = Box(box.x, box.bottom - height, box.w, height)
    few = pictures[: int(box.w // 130)]
    brief = all(canvas.measure(caption, 12) < box.w / len(few) - 16 for caption, _ in few)
    if few and height > (84 if brief else _TALL_ROW):
        _draw_pictures(canvas, few, row)
    elif pictures and height >= 40:  # too low for captions
        for (_, name), cell in zip(pictures, row.columns(len(pictures), 8), strict=True):
            canvas.art(name, cell, INKS["red"])


def blocks_of(markdown: str) -> Iterator[str]:
    block = ""
    for line in map(str.strip, [*markdown.splitlines(), ""]):
        new_kind = line.startswith("![") != block.startswith("![")
        if block and (not line or new_kind or "#" in (line[0], block[0]) or ITEM.match(line)):
            yield block
            block = ""
        block = f"{block} {line}".strip()


def _draw_prose(canvas: Canvas, text: str, top: Point, width: float) -> float:
    leading, x, row = canvas.leading(_SIZE), 0.0, 0
    canvas = canvas.reading(unescaped(re.sub(r"\*\*|`", "", text)), Box(*top, width, leading))
    for index, run in enumerate(text.replace("`", "").split("**")):
        face, colour = (Face.BOLD, "#ffffff") if index % 2 else (Face.REGULAR, theme.CREAM)
        for word in re.findall(r"\s*\S+\s*|\s+", unescaped(run)):
            if (
                x
                and x + canvas.measure(word.rstrip(), _SIZE, face) > width
                and word[0] not in ".,:;"
            ):
                x, row, word = 0, row + 1, word.lstrip()
            at = Point(top.x + x, top.y + (row + 0.5) * leading)
            x += canvas.text(word, at, _SIZE, colour, face=face)
    return (row + 1) * leading


def _draw_pictures(canvas: Canvas, pictures: list[tuple[str, str]], row: Box) -> None:
    captions = "; ".join(caption for caption, _ in pictures)
    canvas = canvas.reading(f"{'Pictures' if len(pictures) > 1 else 'Picture'}: {captions}", row)
    canvas.rect(row, theme.RAISED, radius=12, shade=0.15)
    for (caption, name), cell in zip(
        pictures, row.inset(10).columns(len(pictures), 8), strict=True
    ):
        words = max(40, row.h - 110) if row.h > _TALL_ROW else 22
        canvas.art(name, Box(cell.x + 6, cell.y, cell.w - 12, cell.h - words), INKS["red"])
        below = Box(cell.x, cell.bottom - words + 4, cell.w, words)
        canvas.paragraph(caption, below, 14, theme.CREAM, align="centre", middle=True)
