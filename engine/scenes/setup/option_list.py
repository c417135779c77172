"""A game's options as rows, each with words that follow its value."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.draw.fonts import Face
from engine.geometry import Box, Point
from engine.input.commands import Command, Typed
from engine.rules.chosen_terms import ChosenTerms
from engine.rules.options import Option
from engine.rules.terms_wording import preset_title
from engine.scenes.setup.number import NumberScene
from engine.shell.app import App
from engine.shell.scene import Scene
from engine.ui import theme
from engine.ui.dialog import open_dialog
from engine.ui.focus import Focus
from engine.ui.widgets import Action, Ui

_ROW, _PITCH, _VALUE = 40, 47, 172
_USUAL = 5  # the most that a panel shows
_ROOMY = 3  # with no more than these, each has its description under it
_DESCRIBED = 108  # the least height of such an option
_SHORT_RANGE = 10  # values
_COLUMN = 8  # rows on the page of all options


class OptionRows:
    def __init__(self, app: App, terms: ChosenTerms) -> None:
        self._app, self._terms = app, terms
        self._pointed: Option | None = None  # or the last that was

    def obey(self, command: Command, focus: Focus) -> bool:
        """A digit begins a new value for the number that is pointed at."""
        if isinstance(command, Typed) and command.text.isdecimal():
            for option in self._terms.game.options:
                if option.range and focus.key == ("option", option.name):
                    self._edit(option).obey(command)
                    return True
        return False

    def draw(self, ui: Ui, options: Sequence[Option], area: Box, pitch: float = _PITCH) -> None:
        values, changes = self._terms.options, self._terms.changes
        for index, option in enumerate(options):
            row, value = Box(area.x, area.y + index * pitch, area.w, _ROW), values[option.name]
            if changed := option.name in changes:
                ui.canvas.circle(Point(row.x - 10, row.centre.y), 3.5, theme.GOLD)
            label = row._replace(w=row.w - _VALUE - 8)
            colour = theme.GOLD if changed else theme.CREAM
            ui.canvas.paragraph(option.label, label, 16, colour, face=Face.BOLD, middle=True)
            if ui.chooser(
                ("option", option.name),
                Box(row.right - _VALUE, row.y, _VALUE, row.h),
                _stops(option, value),
                value,
                partial(self._terms.set, option.name),
                option.spell,
                name=option.label,
                edit=partial(self._edit, option) if option.range else None,
            ):
                self._pointed = option
            if pitch > _PITCH:
                below = Box(row.x, row.bottom + 6, row.w, pitch - row.h - 12)
                ui.canvas.paragraph(option.describe(value), below, 14, theme.MUTED)

    def describe(self, ui: Ui, options: Sequence[Option], box: Box) -> None:
        """The one that was last pointed at."""
        option = self._pointed if self._pointed and self._pointed in options else options[0]
        span = ", {:,} to {:,}".format(*option.range) if option.range else ""
        ui.heading(option.label + span, Point(box.x, box.y + 8), box.w)
        words = option.describe(self._terms.options[option.name])
        ui.canvas.paragraph(words, Box(box.x, box.y + 21, box.w, box.h - 21), 15, theme.MUTED)

    def _edit(self, option: Option) -> Scene:
        value, choose = self._terms.options[option.name], partial(self._terms.set, option.name)
        self._app.stack.push(scene := NumberScene(self._app, option, value, choose))
        return scene


class OptionPanel:
    """The usual options, the way to the rest, and the way back to the preset."""

    def __init__(
        self, app: App, terms: ChosenTerms, reset: Action, refusal: Callable[[], str]
    ) -> None:
        self._app, self._terms, self._reset, self._refusal = app, terms, reset, refusal
        self.rows = OptionRows(app, terms)
        options = terms.game.options
        self._usual = ([option for option in options if not option.rare] or options)[:_USUAL]

    @property
    def height(self) -> float:
        """The least in which every option that it shows has its description."""
        return 26 + len(self._usual) * _DESCRIBED + 6 + _ROW

    def draw(self, ui: Ui, area: Box) -> None:
        terms, usual = self._terms, self._usual
        ui.heading("Options", Point(area.x, area.y + 6), area.w)
        body = Box(area.x, area.y + 26, area.w, area.h - 26 - _ROW - 6)
        if not usual:
            ui.canvas.paragraph("This game has no options.", body, 15, theme.MUTED)
        elif len(usual) <= _ROOMY:
            self.rows.draw(ui, usual, body, min(128, body.h / len(usual)))
        else:
            self.rows.draw(ui, usual, body)
            rows = len(usual) * _PITCH + (2 if len(usual) == _USUAL else 14)
            self.rows.describe(ui, usual, Box(body.x, body.y + rows, body.w, body.h - rows))
        back, more = Box(area.x, area.bottom - _ROW, area.w, _ROW).columns(2, 10)
        if rest := {option.name for option in terms.game.options if option not in usual}:
            changed = len(rest & terms.changes.keys())
            label = f"More: {changed} changed" if changed else "More options"
            ui.button(label, more, self._show_all, key="more", icon="settings", size=14)
        _draw_reset(ui, terms, back, self._reset)

    def _show_all(self) -> None:
        self._app.stack.push(AllOptionsScene(self._app, self._terms, self._reset, self._refusal))


class AllOptionsScene(Scene):
    opaque = False

    def __init__(
        self, app: App, terms: ChosenTerms, reset: Action, refusal: Callable[[], str]
    ) -> None:
        super().__init__()
        self._app, self._terms, self._reset, self._refusal = app, terms, reset, refusal
        self._rows = OptionRows(app, terms)
        options, size = sorted(terms.game.options, key=lambda option: option.rare), 2 * _COLUMN
        self._pages = [options[first : first + size] for first in range(0, len(options), size)]
        self._page = 0
        self.focus.point_at(next((("option", each.name) for each in options if each.rare), None))

    def obey(self, command: Command) -> bool:
        return self._rows.obey(command, self.focus)

    def back(self) -> None:
        self._app.stack.pop()

    def draw(self, ui: Ui) -> None:
        depth, options = -(-len(self._pages[0]) // 2), self._pages[self._page]
        ui = open_dialog(ui, "All options", 920, depth * _PITCH + 274)
        box = ui.canvas.box
        for index, column in enumerate(box.columns(2, 48)):
            self._rows.draw(ui, options[index * depth : (index + 1) * depth], column)
        words = Box(0, depth * _PITCH + 8, box.w, 64)
        self._rows.describe(ui, options, words)
        refusal = Box(0, words.bottom, box.w, 42)
        ui.canvas.paragraph(self._refusal(), refusal, 15, theme.ALARM, middle=True)
        back, pages, _, done = Box(0, box.h - 46, box.w, 46).columns(4, 14)
        _draw_reset(ui, self._terms, back, self._reset)
        ui.pager(pages, self._page, len(self._pages), partial(setattr, self, "_page"))
        ui.button("Done", done, self.back, key="done", look="primary")


def _stops(option: Option, value: str) -> Sequence[str]:
    """What the arrows step through: all of a short range, and the suggestions of a long one."""
    if not option.range:
        return option.values
    whole = range(option.range[0], option.range[1] + 1)
    between = map(str, whole if len(whole) <= _SHORT_RANGE else ())
    return sorted({*option.values, *between, value}, key=int)


def _draw_reset(ui: Ui, terms: ChosenTerms, box: Box, reset: Action) -> None:
    if terms.changed:
        title = preset_title(terms.game, terms.preset)
        label = f"Back to {title}" if len(title) <= 8 else "Undo changes"
        ui.button(label, box, reset, key="reset", icon="undo", size=14)
