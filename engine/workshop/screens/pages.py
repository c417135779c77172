"""Which page of a long list is shown. The wheel, the page keys and a chooser turn it."""

from engine.geometry import Box
from engine.input.commands import Command, Do, Press, Wheel
from engine.ui.widgets import Ui


class Pages:
    def __init__(self, page: int = 0) -> None:
        self._page, self._count = page, page + 1

    def among(self, count: int) -> int:
        """The page to show, counting from 0, now that there are this many."""
        self._count = max(1, count)
        self.turn_to(self._page)
        return self._page

    def turn_to(self, page: int) -> None:
        self._page = min(max(page, 0), self._count - 1)

    def obey(self, command: Command) -> bool:
        match command:
            case Wheel(down):
                self.turn_to(self._page + down)
            case Press(Do.PAGE_UP | Do.PAGE_DOWN as way):
                self.turn_to(self._page + (1 if way is Do.PAGE_DOWN else -1))
            case _:
                return False
        return True

    def draw(self, ui: Ui, box: Box) -> None:
        if self._count > 1:
            label = f"Page {self._page + 1} of {self._count}"
            ui.chooser("page", box, range(self._count), self._page, self.turn_to, lambda _: label)
