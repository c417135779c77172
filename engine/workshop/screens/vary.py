"""Choosing what a comparison varies."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.errors import UserError
from engine.geometry import Box, Point
from engine.input.commands import Command
from engine.lab.variants import MOST_VARIANTS
from engine.scenes.setup.number import NumberScene
from engine.shell.app import App
from engine.shell.scene import Scene
from engine.storage.maps import maps_for
from engine.storage.presets import fault, presets_for
from engine.ui import theme
from engine.ui.page import page_of
from engine.ui.widgets import Ui
from engine.workshop.ranking_words import spell_value
from engine.workshop.screens.compare import CompareScene
from engine.workshop.screens.pages import Pages
from engine.workshop.screens.terms import TermsScene
from engine.workshop.trial import Trial
from engine.workshop.variations import Offer, Variations

_PANEL = Box(24, 80, 1232, 560)
_LIST = Box(48, 88, 1184, 492)
_HELP = Box(48, 586, 1184, 44)
_LINES = 10  # in a column
_LABEL, _GAP, _WIDEST = 196, 8, 196
_WIDE_ROOM = 400  # for the values of a single column, which leaves the rest for their meaning
_MODES = {True: "One change at a time", False: "Every combination"}
_ABOUT = "Tick the values to try. Each is compared with the game as it is set up."
_MEANINGS = {
    "players": "How many computer players sit at the table.",
    "preset": "A whole set of options, including the house rules that you have saved.",
    "map": "Another board for this game, with any rules of its own.",
}
_ANOTHER = None  # in place of a value: the button for any other number


class _Line(NamedTuple):
    offer: Offer
    chips: list[tuple[str | None, float]]  # each value, and its width
    is_first: bool


class VaryScene(Scene):
    def __init__(self, app: App, trial: Trial, board: Path | None) -> None:
        super().__init__()
        self._app, self._trial, game = app, trial, trial.game
        presets = [preset for preset in presets_for(game, app.settings) if not fault(game, preset)]
        self.variations = Variations(trial, board, maps_for(game, app.home), presets)
        self._pages = Pages()

    def back(self) -> None:
        self._app.stack.pop()

    def obey(self, command: Command) -> bool:
        return self._pages.obey(command)

    def draw(self, ui: Ui) -> None:
        ui.canvas.backdrop("parlour/wall")
        ui = page_of(ui)
        canvas, offers = ui.canvas, self.variations.offers
        canvas.text("What to vary", Point(32, 44), 36, theme.GOLD, face=Face.TITLE, room=230)
        about = Box(280, 18, 760, 54)
        canvas.paragraph(_ABOUT, about, 17, theme.CREAM, face=Face.ITALIC, middle=True)
        ui.panel(_PANEL, radius=14)
        lines, places = self._lay_out(canvas, offers)
        for line, place in zip(lines, places, strict=False):
            self._draw_line(ui, line, place)
        canvas.rect(Box(_HELP.x, _HELP.y - 6, _HELP.w, 1), theme.EDGE)
        canvas.paragraph(self._help(offers), _HELP, 16, theme.MUTED, middle=True)
        self._pages.draw(ui, Box(1066, 22, 190, 44))
        self._draw_buttons(ui)

    def _lay_out(self, canvas: Canvas, offers: list[Offer]) -> tuple[list[_Line], list[Box]]:
        """The lines of this page, and their places: in one column if they fit, or else in two."""
        for count in (1, 2):
            columns = _LIST.columns(count, 32)
            room = _WIDE_ROOM if count == 1 else columns[0].w - _LABEL
            groups = [[*self._lines_of(canvas, offer, room)] for offer in offers]
            if len(filled := _fill_columns(groups)) <= count:
                break
        page = self._pages.among(-(-len(filled) // count))
        shown = filled[page * count :][:count]
        rows = max(6, *map(len, shown))
        places = (
            column.rows(rows)[: len(part)] for column, part in zip(columns, shown, strict=False)
        )
        return [line for part in shown for line in part], [box for part in places for box in part]

    def _lines_of(self, canvas: Canvas, offer: Offer, room: float) -> Iterator[_Line]:
        line = _Line(offer, [], is_first=True)
        another = [_ANOTHER] if offer.option and offer.option.range else []
        for value in (*offer.others, *another):
            words = canvas.measure(self._spell(offer, value), 15, Face.BOLD)
            width = min(_WIDEST, max(48, words + 28))
            if sum(wide + _GAP for _, wide in line.chips) + width > room:
                yield line
                line = _Line(offer, [], is_first=False)
            line.chips.append((value, width))
        yield line

    def _draw_line(self, ui: Ui, line: _Line, place: Box) -> None:
        offer, canvas, variations = line.offer, ui.canvas, self.variations
        if line.is_first:
            if place.y > _LIST.y:
                canvas.rect(place._replace(h=1), theme.RAISED)
            varied = any(variations.is_ticked(offer.name, value) for value in offer.others)
            colour, at, room = theme.GOLD if varied else theme.CREAM, place.at(0, 0.5), _LABEL - 12
            canvas.text(offer.label, at.shifted(dy=-9), 16, colour, face=Face.BOLD, room=room)
            usual = f"in place of {self._spell(offer, offer.usual)}" if offer.usual else ""
            usual = usual or "in place of the options as set up"
            canvas.text(usual, at.shifted(dy=10), 13, theme.MUTED, room=room)
            if place.w == _LIST.w:
                left = _LABEL + _WIDE_ROOM + 16
                box = Box(place.x + left, place.y, place.w - left, place.h)
                canvas.paragraph(_meaning(offer), box, 15, theme.MUTED, middle=True)
        x = place.x + _LABEL
        for value, width in line.chips:
            box, key = Box(x, place.centre.y - 18, width, 36), (offer.name, value)
            words, x = self._spell(offer, value), x + width + _GAP
            if value is _ANOTHER:
                ask, said = partial(self._ask_number, offer), f"{offer.label}: another number"
                ui.button("", box, ask, key=key, icon="plus", words=said, size=13)
            else:
                ticked = variations.is_ticked(offer.name, value)
                ui.button(
                    words,
                    box,
                    partial(variations.toggle, offer.name, value),
                    key=key,
                    look="primary" if ticked else "plain",
                    words=f"{offer.label}: {words}, {'ticked' if ticked else 'not ticked'}",
                    size=15,
                )
                if ticked:
                    corner = Point(box.right - 5, box.y + 3)
                    canvas.circle(corner, 8, theme.CREAM, stroke=theme.NIGHT)
                    ui.icon("tick", corner, 10, theme.NIGHT)

    def _draw_buttons(self, ui: Ui) -> None:
        def at(x: float, w: float) -> Box:
            return Box(x, 656, w, 48)

        variations, count = self.variations, self.variations.count
        button, refusal = partial(ui.button, size=16), self._refusal(count)
        button("Back", at(24, 124), self.back, key="back", icon="left")
        terms = self._terms
        button(
            "Players and options (O)", at(160, 244), terms, key="terms", icon="people", hotkey="o"
        )
        button("Clear all", at(416, 130), variations.clear, key="clear", icon="close")
        choose = partial(setattr, variations, "each")
        ui.chooser("each", at(724, 260), [*_MODES], variations.each, choose, _MODES.__getitem__)
        ui.button(
            f"Compare {count:,} variants" if 1 < count < 10_000 else "Compare",
            at(996, 260),
            self._compare,
            key="compare",
            look="primary",
            icon="play",
            size=18,
            default=True,
            refusal=refusal,
        )

    def _help(self, offers: list[Offer]) -> str:
        """What the value that is pointed at does."""
        for offer in offers:
            for value in offer.others:
                if self.focus.key == (offer.name, value) and offer.option:
                    return offer.option.describe(value)
            if self.focus.key == (offer.name, _ANOTHER) and offer.option:
                return f"Try {offer.option.allowed}."
        how = "on its own" if self.variations.each else "with and without each of the others"
        return self._refusal(self.variations.count) or f"Each tick is played {how}."

    def _refusal(self, count: int) -> str:
        if count > MOST_VARIANTS:
            return f"That makes {count:,} variants, and the limit is {MOST_VARIANTS}."
        return "Tick a value to try." if count == 1 else ""

    def _spell(self, offer: Offer, value: str | None) -> str:
        return "" if value is _ANOTHER else spell_value(self._trial.game, offer.name, value)

    def _ask_number(self, offer: Offer) -> None:
        assert offer.option
        add = partial(self.variations.add, offer.name)
        self._app.stack.push(NumberScene(self._app, offer.option, offer.usual, add))

    def _terms(self) -> None:
        self._app.stack.push(TermsScene(self._app, self._trial))

    def _compare(self) -> None:
        try:
            variants = self.variations.variants()
        except UserError as error:
            self._app.refuse(str(error))
        else:
            self._app.stack.push(CompareScene(self._app, self._trial, variants))


def _meaning(offer: Offer) -> str:
    """Of a number as it stands, and of any other option once it is changed."""
    if option := offer.option:
        return option.describe(offer.usual if option.range else offer.others[0])
    return _MEANINGS[offer.name]


def _fill_columns(groups: list[list[_Line]]) -> list[list[_Line]]:
    """The lines of one offer stay together, unless they are more than a column."""
    columns: list[list[_Line]] = [[]]
    for group in groups:
        for part in (group[first : first + _LINES] for first in range(0, len(group), _LINES)):
            if len(columns[-1]) + len(part) > _LINES:
                columns.append([])
            columns[-1] += [part[0]._replace(is_first=True), *part[1:]]
    return columns
