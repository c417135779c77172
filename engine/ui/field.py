"""One line of text that is typed or pasted."""

from contextlib import suppress

import pygame

from engine.draw.canvas import Canvas
from engine.draw.fonts import Face, printable
from engine.geometry import Box, Point
from engine.input.commands import (
    Aim,
    Click,
    Command,
    Do,
    Press,
    Typed,
)
from engine.ui import theme


def draw_well(canvas: Canvas, box: Box, *, active: bool) -> None:
    """The hollow in which a field's text lies."""
    canvas.rect(box, theme.NIGHT, radius=10, stroke=theme.GOLD if active else theme.EDGE)


def leaves_field(command: Command) -> bool:
    """Whether this ends the typing, and then goes on to move the focus."""
    moves_on = isinstance(command, Press) and command.does in (Do.NEXT, Do.PREVIOUS, Do.UP, Do.DOWN)
    return moves_on or isinstance(command, Click | Aim)


class TextField:
    """It starts with its text selected, so that whatever is typed replaces it."""

    def __init__(self, text: str, longest: int) -> None:
        self.text = text
        self._longest = longest
        self._caret = len(text)
        self._selected = bool(text)

    def obey(self, command: Command) -> None:
        caret, end = self._caret, len(self.text)
        moves: dict[Do | None, int] = {
            Do.LEFT: 0 if self._selected else max(0, caret - 1),
            Do.RIGHT: min(end, caret + 1),
            Do.HOME: 0,
            Do.END: end,
        }
        match command:
            case Typed(text):
                self._insert(text)
            case Press(way) if way in moves:
                self._caret, self._selected = moves[way], False
            case Press(Do.ERASE):
                self._cut(max(0, caret - 1), caret)
            case Press(Do.DELETE):
                self._cut(caret, caret + 1)
            case Press(Do.SELECT_ALL):
                self._caret, self._selected = end, bool(end)
            case Press(Do.PASTE):
                with suppress(pygame.error, UnicodeError):
                    self._insert(pygame.scrap.get_text().strip().partition("\n")[0].strip())

    def draw(
        self, canvas: Canvas, at: Point, room: float, size: float, face: Face, *, active: bool
    ) -> None:
        """As much as fits the room, with the caret in view."""

        def width(start: int, end: int) -> float:
            return canvas.measure(self.text[start:end], size, face)

        canvas = canvas.reading(self.text, Box(at.x, at.y - size / 2, room, size), "field")
        first = last = self._caret
        while first > 0 and width(first - 1, last) <= room:
            first -= 1
        while last < len(self.text) and width(first, last + 1) <= room:
            last += 1
        if active and self._selected:
            canvas.rect(Box(at.x - 3, at.y - 14, width(first, last) + 6, 28), theme.EDGE, radius=4)
        canvas.text(self.text[first:last], at, size, theme.CREAM, face=face)
        if active:
            canvas.rect(Box(at.x + width(first, self._caret), at.y - 12, 2, 24), theme.GOLD)

    def _insert(self, typed: str) -> None:
        typed = printable(typed[: self._longest])
        if self._selected or not self._caret:
            typed = typed.lstrip()  # the space that opened the field arrives as text too
        if typed:
            self._cut(self._caret, self._caret)
            typed = typed[: max(0, self._longest - len(self.text))]
            self.text = self.text[: self._caret] + typed + self.text[self._caret :]
            self._caret += len(typed)

    def _cut(self, start: int, end: int) -> None:
        """Remove these letters or, if the text is selected, all of it."""
        if self._selected:
            start, end = 0, len(self.text)
        self.text = self.text[:start] + self.text[end:]
        self._caret, self._selected = start, False
