"""The head of the results: who won, under a laurel and confetti."""

from engine.draw.canvas import Canvas
from engine.draw.confetti import draw_confetti
from engine.draw.fonts import Face
from engine.draw.ink import INKS
from engine.draw.portraits import draw_portrait
from engine.geometry import Box, Point
from engine.rules.match import Match
from engine.rules.result_words import caption, small_print
from engine.ui import theme
from engine.ui.widgets import Ui

_CREST = 160  # its width


class Verdict:
    def __init__(self, match: Match, tie_break: str) -> None:
        assert match.ending
        setup, winners = match.setup, match.ending.winners
        loser = setup.sole_loser(winners)
        self.cheers = bool(winners) and loser is None and not match.stopped
        self._faces = [setup.players[seat] for seat in (winners if loser is None else [loser])]
        self._title = setup.verdict(winners)
        self._caption = ". ".join(filter(None, (caption(match), tie_break)))
        self._small_print = small_print(match)

    @property
    def words(self) -> tuple[str, str, str]:
        """The title, the caption and the small print."""
        return self._title, self._caption, self._small_print

    def draw(self, ui: Ui, area: Box) -> None:
        canvas = ui.canvas
        self._draw_crest(ui, Point(area.x + _CREST / 2, area.centre.y))
        x, room = area.x + _CREST + 14, area.w - _CREST - 14
        y = area.centre.y - (23 if self._small_print else 13)
        size = 46 / canvas.text_scale
        if canvas.measure(self._title, size, Face.TITLE) < room * 1.4:
            canvas.text(self._title, Point(x, y), size, theme.GOLD, face=Face.TITLE, room=room)
        else:
            box, size = Box(x, y - 34, room, 60), 22 / canvas.text_scale
            canvas.paragraph(self._title, box, size, theme.GOLD, face=Face.TITLE, middle=True)
        canvas.text(self._caption, Point(x, y + 39), 16, theme.CREAM, room=room)
        if self._small_print:
            canvas.text(self._small_print, Point(x, y + 62), 13, theme.MUTED, room=room)

    def draw_confetti(self, canvas: Canvas, area: Box, t: float) -> None:
        colours = [theme.GOLD, theme.CREAM, *(INKS[player.colour].main for player in self._faces)]
        draw_confetti(canvas, area, colours, t)

    def _draw_crest(self, ui: Ui, at: Point) -> None:
        canvas = ui.canvas
        if self.cheers:
            canvas.glow(Box.around(at, 230, 140), theme.GOLD, alpha=0.22)
            canvas.art("parlour/laurel", Box.around(at.shifted(dy=4), 178, 110))
        if len(self._faces) == 1:
            draw_portrait(canvas, self._faces[0], at, 78)
        else:
            canvas.circle(at, 39, theme.NIGHT, stroke=theme.GOLD, width=3)
            ui.icon("crown" if self._faces else "draw", at, 42, theme.GOLD)
