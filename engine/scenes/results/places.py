"""The seats in the order in which they came, with what their scores are made of."""

from engine.draw.canvas import Canvas
from engine.draw.emblems import draw_emblem
from engine.draw.fonts import Face
from engine.draw.ink import INKS, mix
from engine.draw.portraits import draw_portrait
from engine.geometry import Box, Point
from engine.rules.course import score_items
from engine.rules.match import Match
from engine.rules.places import places
from engine.ui import theme
from engine.ui.widgets import Ui
from engine.wording import listed

_HEADING, _GAP = 18, 5
_MOST_IN_A_COLUMN = 5
_SMALLEST_FACE = 32  # a smaller portrait has no emblem on it, and that is the key to the chart


class Places:
    def __init__(self, match: Match) -> None:
        assert match.ending
        self._players, self._winners = match.setup.players, match.ending.winners
        self._places, self._standings = places(match), match.standings
        self._items = score_items(match)
        seats = len(self._players)
        self._order = sorted(range(seats), key=self._places.__getitem__)
        self._columns = 1 if self._items or seats <= _MOST_IN_A_COLUMN else 2
        self._rows = -(-seats // self._columns)
        self.height = _HEADING + min(self._rows * 62, 128 + self._rows * 14) - _GAP

    def draw(self, ui: Ui, area: Box) -> None:
        rows = Box(area.x, area.y + _HEADING, area.w, self.height - _HEADING)
        cells = self._item_cells(rows)
        ui.heading("Places", Point(area.x, area.y), cells[0].x - area.x if cells else area.w)
        for heading, cell in zip(self._items, cells, strict=True):
            at = Point(cell.centre.x, area.y)
            ui.canvas.text(heading, at, 12, theme.MUTED, align="centre", room=cell.w - 4)
        boxes = [r for side in rows.columns(self._columns, 8) for r in side.rows(self._rows, _GAP)]
        for seat, box in zip(self._order, boxes, strict=False):
            self._draw_row(ui, seat, box)

    @property
    def words(self) -> list[str]:
        return [self._spell(seat) for seat in self._order]

    def _spell(self, seat: int) -> str:
        place = f"Place {self._places[seat]}" if self._winners else "Level"
        parts = listed(f"{each[seat]} for {item.lower()}" for item, each in self._items.items())
        figures = self._standings[seat].text + f", with {parts}" * bool(parts)
        return (
            f"{'Winner' if seat in self._winners else place}: {self._players[seat].name}, {figures}"
        )

    def _item_cells(self, row: Box) -> list[Box]:
        width = min(84 * len(self._items), 216)
        return Box(row.right - 186 - width, row.y, width, row.h).columns(len(self._items))

    def _draw_row(self, ui: Ui, seat: int, row: Box) -> None:
        canvas, player, y = ui.canvas, self._players[seat], row.centre.y
        won, ink = seat in self._winners, INKS[player.colour]
        fill = mix(theme.PANEL, ink.dark, 0.5) if won else mix(theme.PANEL, theme.RAISED, 0.7)
        canvas.rect(row, fill, radius=10, stroke=theme.GOLD if won else None, width=1.5)
        at, size = Point(row.x + 22, y), min(19, row.h * 0.64 / canvas.text_scale)
        if won:
            ui.icon("crown", at, size + 2, theme.GOLD)
        else:
            place = str(self._places[seat]) if self._winners else "="
            canvas.text(place, at, size, theme.MUTED, face=Face.TITLE, align="centre")
        face = min(row.h - 2, 44)
        if face < _SMALLEST_FACE:
            draw_emblem(canvas, ink, Point(row.x + 42 + face / 2, y), face * 0.8)
        else:
            draw_portrait(canvas, player, Point(row.x + 42 + face / 2, y), face)
        words = Box(row.x + 52 + face, row.y, row.w - 66 - face, row.h)
        if self._columns == 2:
            self._draw_stacked(canvas, seat, words)
        else:
            self._draw_across(canvas, seat, words, self._item_cells(row), size)

    def _draw_stacked(self, canvas: Canvas, seat: int, box: Box) -> None:
        name, size = self._players[seat].name, 16 / canvas.text_scale
        canvas.text(name, box.at(0, 0.3), size, theme.CREAM, face=Face.BOLD, room=box.w)
        canvas.text(self._standings[seat].text, box.at(0, 0.73), size - 3, theme.CREAM, room=box.w)

    def _draw_across(
        self, canvas: Canvas, seat: int, box: Box, cells: list[Box], size: float
    ) -> None:
        room = cells[0].x - box.x if cells else box.w / 2
        name = self._players[seat].name
        canvas.text(name, box.at(0, 0.5), size, theme.CREAM, face=Face.BOLD, room=room)
        for amounts, cell in zip(self._items.values(), cells, strict=True):
            amount = str(amounts[seat]).replace("-", "−")
            colour = theme.ALARM if amounts[seat] < 0 else theme.CREAM
            canvas.text(amount, cell.centre, size * 0.87, colour, align="centre", room=cell.w - 4)
        room = box.right - cells[-1].right if cells else box.w / 2
        text, at = self._standings[seat].text, box.at(1, 0.5)
        canvas.text(text, at, size * 0.87, theme.CREAM, face=Face.BOLD, align="right", room=room)
