"""The side of the scoreboard on which an evening's next game is picked."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from random import Random

from engine.draw.fonts import Face
from engine.draw.portraits import draw_portrait
from engine.geometry import Box, Point
from engine.previews.covers import Covers
from engine.rules.choosing import suits
from engine.rules.game import Game
from engine.scenes.game_box import offer_box, stack_boxes
from engine.storage.evening_score import Score
from engine.storage.evenings import Evening
from engine.ui import theme
from engine.ui.pages import Pages
from engine.ui.widgets import Ui

_ALL_AT_ONCE, _PAGE = 16, 12  # boxes. A page leaves room for its control


class NextGame:
    """It offers what is left of the programme or, on request or without one, every game."""

    def __init__(
        self, evening: Evening, score: Score, games: Sequence[Game], minutes: Mapping[str, int]
    ) -> None:
        self._picker, self._minutes = score.picker, minutes
        self.pages = Pages("games", _PAGE)
        self._played = {each.game for each in score.rounds}
        self._suitable = [game for game in games if suits(game, evening.seats)]
        fresh = [game for game in self._suitable if game.key not in self._played]
        self._due = len(evening.programme) - len(score.rounds)
        planned = (game for name in evening.programme for game in fresh if game.key == name)
        self._planned = list(planned) if self._due > 0 else []
        self.wide = not evening.programme or (self._due > 0 and not self._planned)
        choices = self._planned or fresh or self._suitable
        self._favourite = choices[0] if choices else None
        if choices and self._picker and not self._picker.person:
            self._favourite = Random(f"{evening.id} {len(score.rounds)}").choice(choices)

    @property
    def programme_is_over(self) -> bool:
        return not self.wide and not self._planned

    def widen(self) -> None:
        self.wide = not self.wide

    def draw(self, ui: Ui, area: Box, covers: Covers, choose: Callable[[Game], None]) -> None:
        canvas, x = ui.canvas, area.x
        if self._picker:
            draw_portrait(canvas, self._picker, Point(x + 27, area.y + 26), 54)
            x += 68
        words = Box(x, area.y - 4, area.right - x, 60)
        canvas.paragraph(self._words(), words, 23, theme.GOLD, face=Face.TITLE, middle=True)
        games = self._suitable if self.wide else self._planned
        paged = len(games) > _ALL_AT_ONCE
        shelf = Box(area.x, area.y + 70, area.w, area.h - 70 - 58 * bool(self._planned or paged))
        cells = stack_boxes(shelf, _PAGE if paged else len(games))
        for game, cell in zip(self.pages.among(games) if paged else games, cells, strict=False):
            played = game.key in self._played
            cover = offer_box(
                ui,
                covers,
                game,
                self._minutes[game.key],
                cell,
                partial(choose, game),
                label=game.title + ", played" * played,
                default=game is self._favourite,
            )
            if played:
                at = Point(cover.x + 16, cover.y + 16)
                canvas.circle(at, 12, theme.NIGHT, stroke=theme.GOLD, width=1.5)
                ui.icon("tick", at, 14, theme.GOLD)
        foot = Box.around(Point(area.centre.x, area.bottom - 21), 260, 42)
        left, right = (foot._replace(x=area.x), Box(area.right - 210, foot.y, 210, foot.h))
        if paged:
            self.pages.draw_in(ui, right if self._planned else foot, "Games")
        if self._planned:
            label = "Back to the programme" if self.wide else "Choose another game"
            box = left if paged else foot
            ui.button(label, box, self.widen, key="wide", size=16, aside=True)

    def _words(self) -> str:
        picker = self._picker
        if picker is None:
            return "Pick the first game"
        if not picker.person and self._favourite:
            return f"{picker.name} is last, and would like {self._favourite.name}"
        return f"{picker.name} is last, and picks the {'final' if self._due == 1 else 'next'} game"
