"""A full page with a title, tabs beside it, and a way back."""

from collections.abc import Callable, Mapping
from functools import partial

from engine.draw.fonts import Face
from engine.geometry import Box, Point
from engine.ui import theme
from engine.ui.page import page_of
from engine.ui.widgets import Action, Ui

BODY = Box(28, 78, 1224, 556)
ROWS = Box(BODY.x + 18, BODY.y + 18, BODY.w - 36, BODY.h - 72)  # of a list that fills the body


class Tabs:
    def __init__(
        self, title: str, icons: Mapping[str, str], changed: Callable[[], object] | None = None
    ) -> None:
        """`icons` has the name of each tab."""
        self._title, self._icons, self._changed = title, icons, changed
        self.chosen = next(iter(icons))

    def open_page(self, ui: Ui, back: Action, *, waiting: bool) -> Ui:
        """Returns the page. While it is `waiting` for its contents, so does the focus."""
        ui.canvas.backdrop("parlour/wall")
        ui = page_of(ui)
        ui.canvas.text(self._title, Point(30, 41), 36, theme.GOLD, face=Face.TITLE, room=600)
        width = 196 * len(self._icons) - 12
        boxes = Box(BODY.right - width, 20, width, 42).columns(len(self._icons), 12)
        for index, (tab, icon) in enumerate(self._icons.items()):
            ui.button(
                tab,
                boxes[index],
                partial(self._choose, tab),
                key=("tab", index),
                look="primary" if tab == self.chosen else "plain",
                chosen=tab == self.chosen,
                icon=icon,
                aside=waiting,
            )
        ui.button("Back", Box(28, 650, 122, 52), back, key="back", icon="left", aside=waiting)
        return ui

    def _choose(self, tab: str) -> None:
        self.chosen = tab
        if self._changed:
            self._changed()
