"""One line of text that is typed or pasted."""

from collections.abc import Callable
from contextlib import suppress
from itertools import accumulate

import pygame

from engine.draw.canvas import Canvas
from engine.draw.fonts import Face, printable
from engine.draw.scripts import clusters
from engine.geometry import Box, Point
from engine.input.commands import (
    Aim,
    Click,
    Command,
    Composing,
    Do,
    Hover,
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


def _stops(text: str) -> list[int]:
    """Where the caret may stand: never between a letter and its marks, or inside an emoji."""
    return [0, *accumulate(map(len, clusters(text)))]


def _start_of(text: str, most: int) -> str:
    return text[: max(stop for stop in _stops(text[: most + 1]) if stop <= most)]


class TextField:
    """It starts with its text selected, so that whatever is typed replaces it."""

    def __init__(self, text: str, longest: int) -> None:
        self.text = text
        self._longest = longest
        self._caret = len(text)
        self._selected = bool(text)
        self._composing = Composing("")

    def take(
        self, command: Command, *, enter: Callable[[], object], leave: Callable[[], object]
    ) -> bool:
        """While it is typed in, it has a dialog's keyboard. Returns whether this was used."""
        match command:
            case Hover() | Press(Do.BACK):
                return False
            case Press(Do.ACT, types=False):
                enter()
            case _ if leaves_field(command):
                leave()
                return False
            case _:
                self.obey(command)
        return True

    def obey(self, command: Command) -> None:
        caret, end = self._caret, len(self.text)
        stops = _stops(self.text)
        before = max((stop for stop in stops if stop < caret), default=0)
        after = min((stop for stop in stops if stop > caret), default=end)
        moves: dict[Do | None, int] = {
            Do.LEFT: 0 if self._selected else before,
            Do.RIGHT: after,
            Do.HOME: 0,
            Do.END: end,
        }
        match command:
            case Typed(text):
                self._composing = Composing("")
                self._insert(text)
            case Composing(text, at):
                text = printable(text)
                self._composing = Composing(text, at if 0 <= at <= len(text) else len(text))
            case Press(way) if way in moves:
                self._caret, self._selected = moves[way], False
            case Press(Do.ERASE):
                self._cut(before, caret)
            case Press(Do.DELETE):
                self._cut(caret, after)
            case Press(Do.SELECT_ALL):
                self._caret, self._selected = end, bool(end)
            case Press(Do.PASTE):
                with suppress(pygame.error, UnicodeError):
                    self._insert(pygame.scrap.get_text().strip().partition("\n")[0].strip())

    def draw(
        self, canvas: Canvas, at: Point, room: float, size: float, face: Face, *, active: bool
    ) -> None:
        """As much as fits the room, with the caret in view. Text in progress is underlined."""
        composed = self._composing.text if active else ""
        kept, start = ("", 0) if composed and self._selected else (self.text, self._caret)
        text = kept[:start] + composed + kept[start:]
        caret = start + min(self._composing.caret, len(composed))

        def width(start: int, end: int) -> float:
            return canvas.measure(text[start:end], size, face)

        canvas = canvas.reading(text, Box(at.x, at.y - size / 2, room, size), "field")
        stops = _stops(text)
        first = last = caret
        for stop in (stop for stop in reversed(stops) if stop < caret):
            if width(stop, last) > room:
                break
            first = stop
        for stop in (stop for stop in stops if stop > caret):
            if width(first, stop) > room:
                break
            last = stop
        if active and self._selected and not composed:
            canvas.rect(Box(at.x - 3, at.y - 14, width(first, last) + 6, 28), theme.EDGE, radius=4)
        canvas.text(text[first:last], at, size, theme.CREAM, face=face)
        if composed:
            left, right = width(first, start), width(first, min(start + len(composed), last))
            canvas.rect(Box(at.x + left, at.y + 13, right - left, 2), theme.CREAM)
        if active:
            canvas.rect(Box(at.x + width(first, caret), at.y - 12, 2, 24), theme.GOLD)
            canvas.fields.append(canvas.pixels(Box(at.x, at.y - 20, room, 40)))

    def _insert(self, typed: str) -> None:
        typed = printable(_start_of(typed, self._longest))
        if self._selected or not self._caret:
            typed = typed.lstrip()  # such as the space that opened the field, if it is held
        if typed:
            self._cut(self._caret, self._caret)
            typed = _start_of(typed, max(0, self._longest - len(self.text)))
            self.text = self.text[: self._caret] + typed + self.text[self._caret :]
            self._caret += len(typed)

    def _cut(self, start: int, end: int) -> None:
        """Remove these letters or, if the text is selected, all of it."""
        if self._selected:
            start, end = 0, len(self.text)
        self.text = self.text[:start] + self.text[end:]
        self._caret, self._selected = start, False
