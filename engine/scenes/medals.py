"""Medals, as they are drawn, and those that hang on the library's boxes."""

from engine.draw.canvas import Canvas
from engine.geometry import Box, Point
from engine.rules.game import Game
from engine.session.honours import Medal, medal_wins, medals_of
from engine.shell.app import App
from engine.ui import theme
from engine.wording import listed

_SHAPE = 0.7  # a medal's width, for a height of one


def draw_medal(canvas: Canvas, medal: Medal, at: Point, height: float, *, alpha: float = 1) -> None:
    box = Box.around(at, height * _SHAPE, height)
    canvas.art(f"parlour/medals/{medal.metal}", box, alpha=alpha)


class Medals:
    """The best that anybody has won in each game. It reads no file and imports no rules."""

    def __init__(self, app: App) -> None:
        self._best: dict[str, Medal] = {}
        for game, _, medal in medal_wins(app.catalogue, app.records.results.values()):
            self._best[game.key] = max(medal, self._best.get(game.key, medal))

    def draw(self, canvas: Canvas, game: Game, box: Box) -> None:
        """They hang from the top edge, with the best in the corner."""
        if not (won := self._won(game)):
            return
        width = 6 + 30 * len(won)
        velvet = Box(box.right - width - 6, box.y - 8, width, 55)  # or a busy cover hides them
        canvas.clipped(box).rect(velvet, theme.NIGHT, radius=8, stroke=theme.GOLD, alpha=0.92)
        for index, medal in enumerate(won):
            draw_medal(canvas, medal, Point(velvet.x + 18 + index * 30, box.y + 21), 42)

    def words(self, game: Game) -> str:
        """`Bronze and silver medals`, or ""."""
        won = self._won(game)
        words = f"{listed(medal.metal for medal in won)} medal{'s' * (len(won) > 1)}"
        return words.capitalize() if won else ""

    def _won(self, game: Game) -> list[Medal]:
        return [medal for medal in medals_of(game) if medal <= self._best.get(game.key, 0)]
