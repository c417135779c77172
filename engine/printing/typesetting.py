"""Headings, prose and pictures, and their flow from column to column."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple
from xml.sax.saxutils import escape

from reportlab.lib.colors import HexColor
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.platypus import Paragraph

from engine.draw import fonts
from engine.draw.fonts import Face
from engine.geometry import Box, Point
from engine.printing import lettering
from engine.printing.press import ACCENT, INK, RULE, Press
from engine.wording import unescaped

SIZE = 9.5  # points
LEADING = 4.8
_BASELINE = 3.35  # from the top of a line
_INDENT = 5.5


class Block(NamedTuple):
    """What is set in one piece."""

    height: float
    draw: Callable[[Press, Box], None]
    before: float = 0  # the space over it, unless it begins a column
    leads: bool = False  # it must not end a column


def heading(text: str, *, minor: bool = False) -> Block:
    def draw(press: Press, box: Box) -> None:
        at, size = box.at(0, 0).shifted(dy=4.4), 11.5 if minor else 15
        press.text(text, at, size, INK if minor else ACCENT, face=Face.TITLE, room=box.w)
        if not minor:
            press.line(box.at(0, 1), box.at(1, 1), RULE, 0.25)

    return Block(5 if minor else 6.4, draw, before=2 if minor else 5, leads=True)


def prose(text: str, width: float, *, marker: str = "", markup: bool = True) -> list[Block]:
    """A paragraph, or with a marker an item of a list. With `markup`, **this** is bold."""
    runs = [*map(unescaped, text.replace("`", "").split("**"))] if markup else [text]
    runs, indent = [*map(fonts.printable, runs)], _INDENT if marker else 0
    typed = lettering.can_set("".join(runs), Face.REGULAR)
    first, *rest = _paragraph(runs, width - indent) if typed else _lines(runs, width - indent)

    def indented(block: Block, label: str = "") -> Block:
        def draw(press: Press, box: Box) -> None:
            if label:
                at = Point(box.x + indent - 1.8, box.y + _BASELINE)
                press.text(label, at, SIZE, ACCENT, face=Face.BOLD, share=1)
            block.draw(press, box._replace(x=box.x + indent, w=box.w - indent))

        return block._replace(draw=draw)

    return [indented(first, marker)._replace(before=1.3 if marker else 2.2), *map(indented, rest)]


def flow(blocks: Sequence[Block], columns: Iterable[Box]) -> Iterator[list[tuple[Block, Box]]]:
    """The blocks of each column in turn, with their places, until all are set."""
    left = list(blocks)
    for column in columns:
        placed: list[tuple[Block, Box]] = []
        y = column.y
        for block in left:
            y += block.before if placed else 0
            if placed and y + block.height > column.bottom:
                while len(placed) > 1 and placed[-1][0].leads:
                    placed.pop()
                break
            placed.append((block, Box(column.x, y, column.w, block.height)))
            y += block.height
        yield placed
        if not (left := left[len(placed) :]):
            return


def _paragraph(runs: Sequence[str], width: float) -> list[Block]:
    """A long one is cut into parts of a few lines, between which a column may end."""
    regular, bold = lettering.font_of(Face.REGULAR), lettering.font_of(Face.BOLD)
    style = ParagraphStyle(
        "prose", fontName=regular, fontSize=SIZE, leading=LEADING * mm, textColor=HexColor(INK)
    )
    markup = "".join(
        f'<font name="{bold}">{escape(run)}</font>' if index % 2 else escape(run)
        for index, run in enumerate(runs)
    )
    parts: list[Any] = [Paragraph(markup, style)]
    while parts[-1].wrap(width * mm, 0)[1] > 12 * style.leading:
        parts[-1:] = parts[-1].split(width * mm, 6.5 * style.leading)

    def block(part: Paragraph) -> Block:
        def draw(press: Press, box: Box) -> None:
            part.drawOn(press.pdf, *press.points(box.at(0, 1)))

        return Block(part.wrap(width * mm, 0)[1] / mm, draw)

    return [*map(block, parts)]


def _lines(runs: Sequence[str], width: float) -> list[Block]:
    """Words in a script that our fonts lack, broken and shaped as they are on the screen."""

    def block(line: str) -> Block:
        def draw(press: Press, box: Box) -> None:
            press.text(line, box.at(0, 0).shifted(dy=_BASELINE), SIZE, room=box.w)

        return Block(LEADING, draw)

    room = int(width * mm / SIZE * lettering.PIXELS)
    return [*map(block, fonts.wrap("".join(runs), Face.REGULAR, lettering.PIXELS, room))]
