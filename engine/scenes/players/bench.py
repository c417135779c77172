"""The players who wait for a seat: a few beneath the seats, and all of them in a dialog."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from engine.draw.fonts import Face
from engine.draw.portraits import draw_portrait
from engine.geometry import Box, Point
from engine.shell.scene import Scene, Stack
from engine.storage.players import Profile, folded
from engine.ui import theme
from engine.ui.dialog import open_dialog
from engine.ui.widgets import Action, Ui

SeatPlayer = Callable[[Profile], object]

_NARROWEST, _WIDEST = 60, 112
_NEW = "New player"
_ACROSS, _DOWN, _CELL = 8, 4, Point(112, 104)
_INVITATION = (
    "Type a name in a seat. Parlour remembers that player, and offers them here next time."
)


def draw_bench(
    ui: Ui, area: Box, waiting: Sequence[Profile], seat: SeatPlayer, more: Action, new: Action
) -> bool:
    """As many as there is room for. Returns whether one of them is pointed at."""
    button = _width(ui, _NEW, area.h)
    end = Box(area.right - button, area.y, button, area.h)
    widths = [_width(ui, each.name, area.h) for each in waiting[: int(area.w / _NARROWEST)]]
    rest = _width(ui, f"{len(waiting)} more", area.h)
    if sum(widths) > area.w - end.w:
        while sum(widths) > area.w - end.w - rest:
            widths.pop()
    x, pointed = area.x, False
    for place, (profile, width) in enumerate(zip(waiting, widths, strict=False)):
        box = Box(x, area.y, width, area.h)
        pointed |= _draw_player(ui, box, ("bench", place), profile, seat)
        x += width
    if hidden := len(waiting) - len(widths):
        box = Box(end.x - rest, area.y, rest, area.h)
        _draw_action(ui, box, "more players", "people", f"{hidden} more", more)
    _draw_action(ui, end, "new player", "plus", _NEW, new)
    return pointed


def draw_invitation(ui: Ui, area: Box) -> None:
    """For a bench that nobody has sat on yet."""
    words = Box(area.x + 4, area.y, area.w - _WIDEST - 4, area.h)
    ui.canvas.paragraph(_INVITATION, words, 14, theme.MUTED, middle=True)


class BenchScene(Scene):
    opaque = False

    def __init__(self, stack: Stack, waiting: Sequence[Profile], seat: SeatPlayer) -> None:
        super().__init__()
        self._stack, self._seat, self._page = stack, seat, 0
        self._waiting = sorted(waiting, key=lambda profile: folded(profile.name))

    def back(self) -> None:
        self._stack.pop()

    def draw(self, ui: Ui) -> None:
        count, page = len(self._waiting), _ACROSS * _DOWN
        across, down = min(max(count, 5), _ACROSS), min(-(-count // _ACROSS), _DOWN)
        ui = open_dialog(ui, "Who is playing?", across * _CELL.x + 64, down * _CELL.y + 174)
        box = ui.canvas.box
        left = (across - min(count, across)) * _CELL.x / 2
        for place, profile in enumerate(self._waiting[self._page * page :][:page]):
            row, column = divmod(place, across)
            cell = Box(left + column * _CELL.x, row * _CELL.y, *_CELL).inset(2, 4)
            _draw_player(ui, cell, ("player", profile.id), profile, self._choose)
        pages, _, close = Box(0, box.h - 46, box.w, 46).columns(3, 14)
        ui.pager(pages, self._page, -(-count // page), partial(setattr, self, "_page"))
        ui.button("Close", close, self.back, key="close")

    def _choose(self, profile: Profile) -> None:
        self.back()
        self._seat(profile)


def _width(ui: Ui, words: str, height: float) -> float:
    length = ui.canvas.measure(words, _lettering(height), Face.BOLD)
    return min(max(_NARROWEST, height - 8, length + 16), _WIDEST)


def _lettering(height: float) -> float:
    return 12 if height < 64 else 14


def _draw_player(ui: Ui, box: Box, key: Hashable, profile: Profile, seat: SeatPlayer) -> bool:
    words = f"Seat {profile.name}"
    pointed = ui.button("", box, partial(seat, profile), key=key, words=words, look="quiet")
    draw_portrait(ui.canvas, profile.seated, *_draw_caption(ui, box, profile.name, theme.CREAM))
    return pointed


def _draw_action(ui: Ui, box: Box, key: str, icon: str, words: str, action: Action) -> None:
    ui.button("", box, action, key=key, words=words, look="quiet")
    at, size = _draw_caption(ui, box, words, theme.MUTED)
    ui.canvas.circle(at, size / 2 - 1, theme.RAISED, stroke=theme.EDGE, width=1.5)
    ui.icon(icon, at, size * 0.46, theme.GOLD)


def _draw_caption(ui: Ui, box: Box, words: str, colour: str) -> tuple[Point, float]:
    """Returns the centre and the size of the picture that fits above it."""
    letters = _lettering(box.h)
    at, size = Point(box.centre.x, box.bottom - letters * 0.75), box.h - letters * 1.65
    ui.canvas.text(words, at, letters, colour, face=Face.BOLD, align="centre", room=box.w - 6)
    return Point(at.x, box.y + 2 + size / 2), size
