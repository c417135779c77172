"""The frame that every game shares: the stage, the sidebar, and the bar under the stage."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.draw.fonts import Face
from engine.draw.ink import mix
from engine.draw.portraits import draw_portrait
from engine.geometry import Box
from engine.rules.asks import Chance, Race
from engine.storage.settings import Settings
from engine.table.closer_look import CloserLook
from engine.table.controls import BarKey, Button, Controls, OpenAsk
from engine.table.presenter import Presenter
from engine.table.seat_list import draw_away
from engine.table.sidebar import TALLEST_NOTE, draw_note, draw_sidebar, draw_speech, draw_title
from engine.table.speech import BUBBLE
from engine.table.table import STAGE, WIDE_STAGE
from engine.ui import theme
from engine.ui.widgets import Action, Ui

_BAR = 64
_TALLEST_BUTTON = 52
_SIDEBAR = WIDE_STAGE.w - STAGE.w
_BUBBLE_PLACE = 700  # from the right of a wide bar: clear of an aside that comes and goes


class Tool(NamedTuple):
    """A small button that is always there, such as Undo."""

    label: str
    icon: str
    action: Action
    refusal: str = ""


def standard_tools(
    hint: Action, undo: Action, history: Action, help: Action, menu: Action, no_undo: str = ""
) -> list[Tool]:
    return [
        Tool("Hint", "hint", hint),
        Tool("Undo", "undo", undo, no_undo),
        Tool("History", "history", history),
        Tool("Help", "help", help),
        Tool("Menu", "menu", menu),
    ]


@lru_cache(maxsize=4)
def _lay_out(window: Box, wide: bool, growth: float) -> tuple[Box, Box, Box, Box]:
    """The sidebar, the bar, the room above the bar, and the stage's own box.

    The bar keeps room for two lines of large text, and the sidebar gets what the stage then loses.
    """
    height = _BAR + round(68 * (growth - 1))
    side, stage = (0, WIDE_STAGE) if wide else (_SIDEBAR + round(1.5 * (height - _BAR)), STAGE)
    bar = Box(0, window.h - height, window.w - side, height)
    room = Box(0, 0, bar.w, bar.y)
    sidebar = Box(window.w - side, 0, side, window.h)
    return sidebar, bar, room, stage


class Frame:
    """Made afresh for each picture, from the shape of the window."""

    def __init__(self, ui: Ui, presenter: Presenter, closer: CloserLook | None = None) -> None:
        self._closer = closer or CloserLook(Settings(), ui.focus)
        self._ui, self._canvas, self._presenter = ui, ui.canvas, presenter
        self._wide, growth = presenter.table.wide, ui.canvas.growth
        self._side, self.bar, self._room, stage = _lay_out(ui.canvas.box, self._wide, growth)
        self.stage = self._closer.stage(ui, self._room, stage)

    def draw_table(self, controls: Controls) -> None:
        closer, first = self._closer, len(self._ui.focus.spots)
        backdrop = self._presenter.table.backdrop
        self._canvas.backdrop(backdrop, self._room.inset(-1))
        self._draw_stage(controls)
        closer.note_spots(self.stage, first)
        closer.draw_lens(self._ui, backdrop, lambda ui: self._draw_stage(controls.echo(ui)))
        closer.draw_buttons(self._ui)

    def draw_surround(self, tools: Sequence[Tool], note: tuple[str, str] | None = None) -> Box:
        """The sidebar with its tools and a (title, text) note. Returns the bar's free room."""
        canvas, bar, side = self._canvas, self.bar, self._side
        canvas.still(
            ("bar", bar), lambda: self._draw_plinth(bar.inset(-1, 0)._replace(h=bar.h + 1))
        )
        free = bar.inset(18, max(10, (bar.h - _TALLEST_BUTTON) / 2))
        tools = [*tools[:-1], Tool("Zoom", "zoom", self._closer.go_round), *tools[-1:]]
        if self._wide:
            row = Box(free.right - 50 * len(tools) + 8, bar.centre.y - 26, 50 * len(tools), 52)
            if plan := self._presenter.match.setup.plan:
                at = row.at(0.5, 0).shifted(dy=5)
                canvas.text(plan.board.title, at, 12, theme.GOLD, align="centre", room=row.w)
                row = Box(row.x, row.y + 13, row.w, row.h - 11)
            for tool, box in zip(tools, row.columns(len(tools), 4), strict=True):
                self._draw_tool(tool, box)
            if note:
                edge = self._closer.camera.at_rest(self._presenter.table.note_edge)
                draw_note(self._ui, *note, edge, min(TALLEST_NOTE * canvas.growth, edge.y - 44))
            return free._replace(w=row.x - free.x - 16)
        presenter = self._presenter
        foot = Box(side.x + 5, side.bottom - _BAR + 6, side.w - 8, _BAR - 12)
        seen = presenter.standings, presenter.actor, tuple(presenter.remarks[-40:]), note
        key = "sidebar", id(presenter), presenter.match.setup.players, seen
        canvas.still(key, lambda: draw_sidebar(self._ui, presenter, side, _BAR, note))
        draw_title(canvas, presenter, Box(side.x + 14, 6, side.w - 28, 52))
        for tool, box in zip(tools, foot.columns(len(tools)), strict=True):
            self._draw_tool(tool, box)
        return free

    def draw_ask(self, room: Box, ask: OpenAsk, controls: Controls) -> None:
        """The table's prompt and buttons, and for a throw the button that makes it."""
        if isinstance(ask, Chance) and all(each.key != "throw" for each in controls.buttons):
            controls.button(ask.verb.capitalize(), controls.throw, key="throw", primary=True)
        seat = None if isinstance(ask, Race) else ask.seat
        words = controls.caption or self._presenter.table.prompt(ask)
        self.draw_prompt(room, seat, words, controls.buttons)

    def draw_prompt(
        self, room: Box, seat: int | None, text: str, buttons: Sequence[Button]
    ) -> None:
        """Who is to act and what they should do, with their buttons at the right."""
        canvas, presenter = self._canvas, self._presenter
        widths = [
            max(canvas.measure(button.label, 17, Face.BOLD) + 36, 132 if button.primary else 84)
            for button in buttons
        ]
        share = room.w / (sum(widths) or 1)
        squeeze = min(max(1, min(canvas.growth, share * 0.4)), share * 0.66)
        left = x = room.right - sum(width * squeeze + 10 for width in widths) + 10
        for button, width in zip(buttons, widths, strict=True):
            self._ui.button(
                button.label,
                Box(x, room.y, width * squeeze, room.h),
                button.action,
                key=BarKey(button.key),
                hurries=button.hurries,
                aside=button.aside,
                look="primary" if button.primary else "plain",
                default=button.primary and not button.refusal,
                refusal=button.refusal,
                hotkey=button.hotkey,
                move=button.move,
            )
            x += width * squeeze + 10
        x = room.x + self._draw_subject(room, seat, text)
        words = Box(x, self.bar.y + 6, left - x - 14, self.bar.h - 12)
        canvas.paragraph(text, words, 17, theme.CREAM, middle=True)
        if self._wide and presenter.speech.bubble:
            first, last = x + canvas.enlarged().measure(text, 17) + 24, words.right - BUBBLE.w
            if first <= last:  # or else the prompt and its buttons need the room
                x = min(max(first, self.bar.right - _BUBBLE_PLACE), last)
                draw_speech(canvas, presenter, BUBBLE.shifted(x, room.centre.y - BUBBLE.h / 2))

    def draw_aside(self, room: Box, words: str) -> Box:
        """Small words at the right of the bar. Returns the room that is left."""
        at = room.at(1, 0.5)
        width = self._canvas.text(words, at, 14, theme.MUTED, align="right")
        return room._replace(w=room.w - width - 10)

    def _draw_stage(self, controls: Controls) -> None:
        table, canvas = self._presenter.table, controls.ui.canvas
        table.draw(canvas, controls)
        table.effects.draw(canvas)

    def _draw_subject(self, room: Box, seat: int | None, text: str) -> float:
        """Whom the bar speaks of. A line of the history names them itself. Returns the width."""
        canvas, presenter = self._canvas, self._presenter
        told = (remark.seat for remark in presenter.remarks[-1:] if remark.text == text)
        if (subject := next(told, None) if seat is None else seat) is None:
            return 0
        player, face = presenter.match.setup.players[subject], room.at(0, 0.5).shifted(19)
        draw_portrait(canvas, player, face, 46)
        if player.away:
            draw_away(self._ui, face.shifted(22, -21))
        if seat is None:
            return 54
        light, at = presenter.table.inks[seat].light, face.shifted(33)
        place = Box(at.x, room.y, 150, room.h)
        return 66 + canvas.line_in(player.name, place, 23, light, Face.TITLE)

    def _draw_plinth(self, box: Box) -> None:
        self._canvas.rect(box, theme.PANEL, shade=0.25)
        self._canvas.rect(box._replace(h=1.5), mix(theme.PANEL, theme.GOLD, 0.45))

    def _draw_tool(self, tool: Tool, box: Box) -> None:
        ui, label = self._ui, tool.label
        pointed = ui.spot(
            ("tool", tool.icon),
            box,
            tool.action,
            label=label,
            refusal=tool.refusal,
            aside=True,
            ring=6,
        )

        def paint() -> None:
            if pointed:
                self._canvas.rect(box, theme.RAISED, radius=8)
            dim = mix(theme.MUTED, theme.NIGHT, 0.4)
            ui.icon(tool.icon, box.at(0.5, 0.34), 22, dim if tool.refusal else theme.CREAM)
            self._canvas.text(
                label, box.at(0.5, 0.79), 12, theme.MUTED, align="centre", room=box.w - 3
            )

        self._canvas.still((tool.label, box, pointed, bool(tool.refusal)), paint)
