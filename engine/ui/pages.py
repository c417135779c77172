"""A list that is shown a page at a time."""

from collections.abc import Hashable, Sequence
from typing import TypeVar

from pygame import Rect

from engine.geometry import Box
from engine.input.commands import Command, Do, Hover, Press, Wheel
from engine.ui.widgets import Ui

ItemT = TypeVar("ItemT")

_TURNS: dict[Do | None, int] = {Do.PAGE_UP: -1, Do.PAGE_DOWN: 1}


class Pages:
    """Turned by its own control, by the page keys, and by the wheel."""

    def __init__(self, key: Hashable, rows: int, gap: float = 6) -> None:
        self._key, self._rows, self._gap = key, rows, gap
        self._count, self._area = 0, Rect()
        self.page = 0
        self.under_pointer = False

    @property
    def _pages(self) -> int:
        return -(-self._count // self._rows)

    @property
    def end(self) -> int:
        """How many items it takes to fill this page and those before it."""
        return (self.page + 1) * self._rows

    def show(self, index: int) -> None:
        """Turn to the page that has this item."""
        self.page = index // self._rows

    def obey(self, command: Command) -> bool:
        match command:
            case Hover(pixel):
                self.under_pointer = self._area.collidepoint(pixel)
                return False
            case Wheel(down):
                self._turn_to(self.page + down)
            case Press(way) if way in _TURNS:
                self._turn_to(self.page + _TURNS[way])
            case _:
                return False
        return True

    def lay_out(self, ui: Ui, items: Sequence[ItemT], box: Box) -> list[tuple[ItemT, Box]]:
        """The items of this page, each with its row."""
        self._area = Rect(ui.canvas.pixels(box))
        return list(zip(self.among(items), box.rows(self._rows, self._gap), strict=False))

    def among(self, items: Sequence[ItemT]) -> Sequence[ItemT]:
        """The items of this page, for a caller that places them itself."""
        self._count = len(items)
        self._turn_to(self.page)
        return items[self.end - self._rows : self.end]

    def draw(self, ui: Ui, panel: Box, name: str = "") -> None:
        """The control, at the foot of the panel, if `lay_out` found more than one page."""
        self.draw_in(ui, Box(panel.centre.x - 105, panel.bottom - 44, 210, 32), name)

    def draw_in(self, ui: Ui, box: Box, name: str = "") -> None:
        if (pages := self._pages) > 1:
            ui.chooser(
                self._key,
                box,
                range(pages),
                self.page,
                self._turn_to,
                lambda page: f"Page {page + 1} of {pages}",
                name=name,
            )

    def _turn_to(self, page: int) -> None:
        self.page = max(0, min(page, self._pages - 1))
