"""The parts of the side panel that come from a game's Insight: its list, shares and tools."""

from functools import partial

from engine.boards.insight import Entry, Insight, Listing
from engine.draw.fonts import Face
from engine.geometry import Box, Point
from engine.ui import theme
from engine.ui.widgets import Ui
from engine.wording import counted
from engine.workshop.screens.pages import Pages
from engine.workshop.screens.tools import Tools

_ROWS = 15
_DETAIL = 30  # the height that it adds to a row
_BUTTON = 44
_SHARES = 66


class EntryList:
    def __init__(self) -> None:
        self.pages = Pages()

    def pointed(self, key: object, listing: Listing) -> Entry | None:
        return next((e for n, e in enumerate(listing.entries) if key == ("entry", n)), None)

    def draw(self, ui: Ui, area: Box, listing: Listing) -> None:
        canvas, entries = ui.canvas, listing.entries
        ui.heading(listing.about, Point(area.x, area.y + 6), area.w - 64)
        unit, at = f"{listing.unit}s".upper(), Point(area.right - 8, area.y + 6)
        canvas.text(unit, at, 12, theme.GOLD, face=Face.BOLD, align="right", room=52)
        body = Box(area.x, area.y + 20, area.w, area.h - 64)
        heights = [_height_of_name(ui, e, body.w - 56) + _DETAIL for e in entries if e.detail]
        most = int(body.h / max(heights)) if heights else _ROWS
        first = self.pages.among(-(-len(entries) // most)) * most
        rows = body.rows(most, 1)
        for index, row in zip(range(first, len(entries)), rows, strict=False):
            entry, y = entries[index], row.centre.y
            label = f"{entry.name} {entry.detail}".strip()
            label += f": {counted(entry.figure, listing.unit)}"
            if ui.spot(("entry", index), row, lambda: None, label=label, ring=None, aside=True):
                canvas.rect(row, theme.RAISED, radius=8, stroke=theme.FOCUS, width=2)
            _draw_words(ui, Box(row.x + 8, row.y, row.w - 56, row.h), entry)
            figure, at = str(entry.figure), Point(row.right - 8, y)
            canvas.text(figure, at, 14, theme.CREAM, face=Face.BOLD, align="right", room=36)
        self.pages.draw(ui, Box(area.x, area.bottom - 36, area.w, 36))


def _height_of_name(ui: Ui, entry: Entry, width: float) -> float:
    return 19 * min(len(ui.canvas.wrap(entry.name, 14, width)), 6)


def _draw_words(ui: Ui, box: Box, entry: Entry) -> None:
    if not entry.detail:
        ui.canvas.text(entry.name, box.at(0, 0.5), 14, theme.CREAM, room=box.w)
        return
    name = Box.around(box.centre.shifted(dy=-9), box.w, _height_of_name(ui, entry, box.w))
    ui.canvas.paragraph(entry.name, name, 14, theme.CREAM, middle=True)
    under = name.at(0, 1).shifted(dy=8)
    colour = theme.ALARM if entry.doubtful else theme.MUTED
    ui.canvas.text(entry.detail, under, 13, colour, face=Face.BOLD, room=box.w)


def height_of_tools(insight: Insight) -> float:
    return _BUTTON * len(insight.tools) + _SHARES * bool(insight.shares)


def draw_tools(ui: Ui, area: Box, insight: Insight, tools: Tools) -> None:
    top = area.bottom - height_of_tools(insight)
    if insight.shares:
        _draw_shares(ui, Box(area.x, top, area.w, _SHARES), insight)
        top += _SHARES
    for index, tool in enumerate(insight.tools):
        box = Box(area.x, top + index * _BUTTON + 6, area.w, _BUTTON - 6)
        if tools.undoable == tool.label:
            box = box._replace(w=box.w - 82)
            beside = Box(box.right + 6, box.y, 76, box.h)
            ui.button("Undo", beside, tools.undo, key="undo", icon="undo", size=14, aside=True)
        action, why = partial(tools.use, index), tools.refusal or tool.refusal
        ui.button(tool.label, box, action, key=("tool", index), size=14, refusal=why, aside=True)


def _draw_shares(ui: Ui, area: Box, insight: Insight) -> None:
    ui.heading(insight.shares_title, Point(area.x, area.y + 8), area.w)
    cells = Box(area.x, area.y + 22, area.w, 38).columns(len(insight.shares), 4)
    for share, cell in zip(insight.shares, cells, strict=True):
        label = f"{insight.shares_title}, {share.name}: {share.figure}"
        ui.spot(("share", share.name), cell, lambda: None, label=label, ring=4, aside=True)
        ui.canvas.rect(cell._replace(h=12), share.colour, radius=3, stroke=theme.MUTED)
        figure, at = str(share.figure), cell.at(0.5, 0.7)
        ui.canvas.text(figure, at, 14, theme.CREAM, face=Face.BOLD, align="centre", room=cell.w)
