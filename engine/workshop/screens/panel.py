"""The workshop's side panel: the map's problems with their cures, and the game's vocabulary."""

from collections.abc import Sequence
from functools import partial

from engine.boards.board import Thing
from engine.boards.problems import WHOLE_MAP, Problem
from engine.boards.vocabulary import Kind, Word
from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.geometry import Box, Point
from engine.ui import theme
from engine.ui.widgets import Ui
from engine.workshop.colours import type_colours
from engine.workshop.overlay import describe
from engine.workshop.screens.board_picture import BoardPicture, draw_badge

_TEXT = 14
_HINT = (
    "Point at the board or at a type. Choose a type to hide it, "
    "or press Left and Right to step through its things."
)


class ProblemList:
    """As many as fit, a page at a time."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        self._problems = problems
        self._page = 0
        self._starts = [0]

    def reveal(self, index: int) -> None:
        self._page = sum(start <= index for start in self._starts) - 1

    def draw(self, ui: Ui, area: Box) -> None:
        canvas, problems, width = ui.canvas, self._problems[:999], area.w - 50
        heights = [
            min(area.h - 50, 36 + canvas.leading(_TEXT) * len(canvas.wrap(_say(p), _TEXT, width)))
            for p in problems
        ]
        self._starts, filled = [0], 0.0
        room = area.h - 44 * (sum(heights) + 6 * len(heights) > area.h)
        for index, height in enumerate(heights):
            if filled and filled + height > room:
                self._starts.append(index)
                filled = 0
            filled += height + 6
        self._page = page = min(self._page, len(self._starts) - 1)
        shown, y = range(*[*self._starts, len(problems)][page : page + 2]), area.y
        for index in shown:
            self._draw_problem(ui, Box(area.x, y, area.w, heights[index]), index)
            y += heights[index] + 6
        if len(self._starts) > 1:
            label = f"{shown[0] + 1} to {shown[-1] + 1} of {len(self._problems):,}"
            box, turn = Box(area.x, area.bottom - 36, area.w, 36), partial(setattr, self, "_page")
            ui.chooser("page", box, range(len(self._starts)), page, turn, lambda _: label)

    def _draw_problem(self, ui: Ui, box: Box, index: int) -> None:
        canvas, problem = ui.canvas, self._problems[index]
        canvas.rect(box, theme.RAISED, radius=10)
        ui.spot(("problem", index), box, lambda: None, label=problem.message, aside=True)
        draw_badge(canvas, Point(box.x + 21, box.y + 21), index, problem)
        where = "the whole map" if problem.place == WHOLE_MAP else str(problem.place)
        colour = theme.ALARM if problem.severity == "error" else theme.GOLD
        at, room = Point(box.x + 42, box.y + 16), box.w - 50
        canvas.text(_sentence(where), at, 13, colour, face=Face.BOLD, room=room)
        canvas.paragraph(_say(problem), Box(at.x, box.y + 28, room, box.h - 32), _TEXT, theme.CREAM)


class Legend:
    """The game's types. One that is pointed at is singled out, and one that is chosen is hidden."""

    def __init__(self) -> None:
        self.hidden: frozenset[str] = frozenset()
        self._step: tuple[str, int] = "", 0

    def singled(self, key: object, things: Sequence[Thing]) -> list[Thing]:
        """All the things of the type that has the focus, or the one that was stepped to."""
        alike = [thing for thing in things if key == ("type", thing.type)]
        if alike and self._step[0] == alike[0].type:
            at = self._step[1] % (len(alike) + 1)
            return alike[at - 1 : at] if at else alike
        return alike

    def draw(self, ui: Ui, area: Box, stage: BoardPicture, singled: Sequence[Thing]) -> None:
        words, things = stage.words, stage.things
        pitch, pointed = min(36, (area.h - 170) / max(len(words), 1)), None
        colours = type_colours(words)
        for index, word in enumerate(words):
            row = Box(area.x, area.y + index * pitch, area.w, pitch - 2)
            number = sum(thing.type == word.type for thing in things)
            if self._draw_word(ui, row, word, colours[word.type], number):
                pointed = word
        top = area.y + len(words) * pitch + 20
        if len(singled) == 1:
            title, told = caption(stage, singled[0])
        elif pointed:
            names = ", ".join(entry.name for entry in pointed.properties)
            title, told = pointed.type, pointed.help + f" Properties: {names}." * bool(names)
        else:
            title, told = "Look closer", _HINT
        draw_caption(ui, Box(area.x, top, area.w, area.bottom - top), title, told)

    def _draw_word(self, ui: Ui, row: Box, word: Word, colour: str, number: int) -> bool:
        canvas, y, shown = ui.canvas, row.centre.y, word.type not in self.hidden
        toggle, step = partial(self._toggle, word.type), partial(self._step_through, word.type)
        if pointed := ui.spot(
            ("type", word.type),
            row,
            toggle,
            label=f"{word.type}: {number}",
            ring=None,
            aside=True,
            adjust=step,
        ):
            canvas.rect(row, theme.RAISED, radius=8, stroke=theme.FOCUS, width=2)
        _draw_swatch(canvas, Point(row.x + 20, y), word.kind, colour, 1 if shown else 0.25)
        ink = theme.CREAM if shown and number else theme.MUTED
        canvas.text(word.type, Point(row.x + 42, y), 15, ink, face=Face.BOLD, room=120)
        kind = word.kind.value if shown else "hidden"
        canvas.text(kind, Point(row.x + 172, y), 13, theme.MUTED, room=64)
        canvas.text(f"{number:,}", Point(row.right - 12, y), 15, ink, align="right", room=52)
        return pointed

    def _toggle(self, name: str) -> None:
        self.hidden ^= {name}

    def _step_through(self, name: str, by: int) -> None:
        self._step = name, by + (self._step[1] if self._step[0] == name else 0)


def caption(stage: BoardPicture, thing: Thing) -> tuple[str, str]:
    """A heading for one thing, and what there is to tell of it."""
    meaning = next(word.help for word in stage.words if word.type == thing.type)
    facts = stage.insight.facts.get(thing.place)
    told = f"{facts} In {thing.place}." if facts else describe(stage.shown.board, thing)
    return f"{thing.type} {thing.name}".strip(), f"{told} {meaning}"


def draw_caption(ui: Ui, box: Box, title: str, told: str) -> None:
    ui.heading(title, box.at(0, 0), box.w)
    below = Box(box.x, box.y + 14, box.w, box.h - 14)
    ui.canvas.paragraph(told, below, 15, theme.MUTED if told == _HINT else theme.CREAM)


def _draw_swatch(canvas: Canvas, at: Point, kind: Kind, colour: str, alpha: float) -> None:
    box = Box.around(at, 20, 15)
    if kind in (Kind.SPACE, Kind.ZONE):
        canvas.rect(box, colour, radius=3, alpha=alpha * 0.3)
        canvas.rect(box, radius=3, stroke=colour, width=1.5, alpha=alpha)
    elif kind is Kind.MARKER:
        canvas.polygon([at.polar(8, 90 * n) for n in range(4)], colour, alpha=alpha)
    else:
        canvas.rect(Box.around(at, 22, 3), colour, alpha=alpha)
        if kind is Kind.TRACK:
            canvas.circle(at, 6, colour, alpha=alpha)
        else:
            head = [at.shifted(13), at.shifted(3, -6), at.shifted(3, 6)]
            canvas.polygon(head, colour, alpha=alpha)


def _say(problem: Problem) -> str:
    return _sentence(problem.message)


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
