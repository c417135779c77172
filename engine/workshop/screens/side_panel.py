"""The tabs beside the workshop's board."""

from collections.abc import Sequence
from functools import partial

from engine.boards.board import Thing
from engine.boards.insight import Entry
from engine.boards.problems import Problem
from engine.draw.fonts import Face
from engine.geometry import Box
from engine.input.commands import Command
from engine.ui import theme
from engine.ui.widgets import Ui
from engine.workshop.screens.board_picture import BoardPicture
from engine.workshop.screens.insight_panel import EntryList, draw_tools, height_of_tools
from engine.workshop.screens.panel import Legend, ProblemList, caption, draw_caption
from engine.workshop.screens.tools import Tools

PANEL = Box(922, 80, 338, 560)
_CAPTION = 96  # the room under the problems, for the thing that is pointed at


class SidePanel:
    def __init__(self, tools: Tools) -> None:
        self.legend = Legend()
        self._tools = tools
        self._entries = EntryList()
        self._problems: Sequence[Problem] = ()
        self._list = ProblemList(())
        self._tab = "types"

    def follow(self, problems: Sequence[Problem]) -> None:
        """A save turns to its problems, unless they are only warnings that have been seen."""
        seen = {problem.message for problem in self._problems if problem.severity == "warning"}
        if any(problem.message not in seen for problem in problems):
            self._tab = "problems"
        elif not problems and self._tab == "problems":
            self._tab = "types"
        self._problems, self._list = problems, ProblemList(problems)

    def reveal(self, index: int) -> None:
        self._tab = "problems"
        self._list.reveal(index)

    def pointed_entry(self, key: object, stage: BoardPicture) -> Entry | None:
        listing = stage.insight.listing
        return self._entries.pointed(key, listing) if listing and self._tab == "list" else None

    def obey(self, command: Command) -> bool:
        return self._tab == "list" and self._entries.pages.obey(command)

    def draw(
        self, ui: Ui, stage: BoardPicture | None, singled: Sequence[Thing], pointed: Thing | None
    ) -> None:
        ui.panel(PANEL, radius=14)
        area, listing = PANEL.inset(14), stage.insight.listing if stage else None
        tabs = {"types": "What the rules see"} | ({"list": listing.title} if listing else {})
        tabs["problems"] = f"Problems: {len(self._problems):,}"
        if self._tab not in tabs:
            self._tab = "types"
        self._draw_tabs(ui, area._replace(h=36), tabs)
        body = Box(area.x, area.y + 50, area.w, area.h - 50)
        if self._tab == "problems" and self._problems:
            self._list.draw(ui, body._replace(h=body.h - _CAPTION - 16))
            if stage and pointed:
                foot = Box(body.x, body.bottom - _CAPTION, body.w, _CAPTION)
                draw_caption(ui, foot, *caption(stage, pointed))
        elif self._tab == "list" and listing:
            self._entries.draw(ui, body, listing)
        elif self._tab == "types" and stage:
            above = body._replace(h=body.h - height_of_tools(stage.insight))
            self.legend.draw(ui, above, stage, singled)
            draw_tools(ui, body, stage.insight, self._tools)
        else:
            note = "Nothing is wrong with this map." if stage else "Nothing yet."
            ui.canvas.paragraph(note, body, 16, theme.MUTED, align="centre", middle=True)

    def _draw_tabs(self, ui: Ui, row: Box, tabs: dict[str, str]) -> None:
        """Each is as wide as its words need."""
        size = 14 if len(tabs) < 3 else 13
        row = row.inset(-8 * (len(tabs) > 2), 0)
        needs = [ui.canvas.measure(label, size, Face.BOLD) + 14 for label in tabs.values()]
        x = row.x
        for (tab, label), need in zip(tabs.items(), needs, strict=True):
            box = row._replace(x=x, w=row.w * need / sum(needs))
            choose = partial(setattr, self, "_tab", tab)
            ui.button(label, box, choose, look="quiet", key=tab, size=size, aside=True)
            if tab == self._tab:
                ui.canvas.rect(Box(box.x + 8, box.bottom - 2, box.w - 16, 3), theme.GOLD, radius=1)
            x = box.right
