"""One person's figures, games and rivals, on the Records screen."""

from collections.abc import Mapping

from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.draw.portraits import draw_portrait
from engine.geometry import Box, Point
from engine.rules.setup import Player
from engine.shell.app import App
from engine.storage.careers import Career, GameTotals, Outcome, Totals
from engine.ui import theme
from engine.ui.pages import Pages
from engine.ui.widgets import Ui
from engine.wording import counted

_FIGURES = Box(346, 78, 906, 150)
_GAMES = Box(346, 242, 556, 392)
_RIVALS = Box(916, 242, 336, 392)
_ROWS = 6
_LATEST = 8
_COLOURS: dict[Outcome, str] = {"won": theme.GOLD, "drawn": theme.MUTED, "lost": theme.EDGE}


class CareerPanels:
    def __init__(self, career: Career, everybody: Mapping[str, Career], app: App) -> None:
        self.career, self._everybody, self._app = career, everybody, app
        self._games, self._rivals = self.lists = Pages("games", _ROWS), Pages("rivals", _ROWS)

    def draw(self, ui: Ui) -> None:
        canvas, career = ui.canvas, self.career
        for panel in (_FIGURES, _GAMES, _RIVALS):
            ui.panel(panel, radius=14)
        _draw_figures(canvas, career, _FIGURES.inset(18))
        rows = _open_list(ui, "Games", _GAMES, "" if career.games else "No game finished yet.")
        for (game, totals), row in self._games.lay_out(ui, career.favourites, rows):
            self._draw_game(canvas, game, totals, row)
        nobody = "Finish a game with another person, and the score between you is kept here."
        rows = _open_list(ui, "Head to head", _RIVALS, "" if career.against else nobody)
        for (who, duels), row in self._rivals.lay_out(ui, career.rivals, rows):
            _draw_rival(canvas, self._everybody[who].player, duels, row)
        for pages, name, panel in (
            (self._games, "Games", _GAMES),
            (self._rivals, "Rivals", _RIVALS),
        ):
            pages.draw(ui, panel, name)

    def _draw_game(self, canvas: Canvas, game: str, totals: GameTotals, row: Box) -> None:
        cover = row._replace(w=70)
        canvas.rect(cover, theme.NIGHT)
        if box := self._app.catalogue.find(game):
            self._app.covers.draw(canvas, box, cover)
        at, room = Point(cover.right + 12, row.centre.y), row.w - 254
        if totals.best:
            (preset, players), best = next(reversed(totals.best.items()))
            words = f"Best: {best.text} ({preset}, {players} players)"
            canvas.text(words, at.shifted(dy=12), 13, theme.MUTED, room=room)
            at = at.shifted(dy=-9)
        title = self._app.catalogue.title_of(game)
        canvas.text(title, at, 16, theme.CREAM, face=Face.BOLD, room=room)
        words = f"Won {totals.won:,} of {totals.played:,}"
        words += f", drew {totals.drawn:,}" if totals.drawn else ""
        at = Point(row.right, row.centre.y - 9)
        canvas.text(words, at, 14, theme.CREAM, align="right", room=160)
        bar = Box(row.right - 160, row.centre.y + 8, 160, 8)
        _draw_bar(canvas, bar, totals.won, totals.drawn, totals.lost)


def _open_list(ui: Ui, heading: str, panel: Box, excuse: str) -> Box:
    """Returns the place for its rows."""
    inner = panel.inset(18)
    ui.heading(heading, Point(inner.x, inner.y + 6), inner.w)
    rows = Box(inner.x, inner.y + 24, inner.w, inner.h - 58)
    if excuse:
        ui.canvas.paragraph(excuse, rows.inset(20), 16, theme.MUTED, align="centre", middle=True)
    return rows


def _draw_figures(canvas: Canvas, career: Career, box: Box) -> None:
    draw_portrait(canvas, career.player, Point(box.x + box.h / 2, box.centre.y), box.h)
    left, totals = box.x + box.h + 20, career.totals
    at = Point(left, box.y + 18)
    width = canvas.text(career.player.name, at, 32, theme.CREAM, face=Face.TITLE, room=260)
    notes = ["Guest"] * career.guest
    if career.crowns:
        notes.append(f"Champion of {counted(career.crowns, 'game night')}")
    at = at.shifted(width + 16, 3)
    canvas.text(
        " · ".join(notes), at, 16, theme.GOLD, face=Face.ITALIC, room=box.right - 290 - at.x
    )
    _draw_latest(canvas, career.outcomes[-_LATEST:], Point(box.right, box.y + 18))
    figures = {
        "Played": totals.played,
        "Won": totals.won,
        "Drawn": totals.drawn,
        "Lost": totals.lost,
        "Win streak": career.streak,
        "Best streak": career.best_streak,
    }
    tiles = Box(left, box.bottom - 66, box.right - left, 66).columns(len(figures), 8)
    for (name, figure), tile in zip(figures.items(), tiles, strict=True):
        canvas.rect(tile, theme.NIGHT, radius=10)
        colour, room = theme.GOLD if name == "Won" else theme.CREAM, tile.w - 12
        at = tile.at(0.5, 0.36)
        part = canvas.reading(f"{name}: {figure:,}", tile)
        part.text(f"{figure:,}", at, 26, colour, face=Face.BOLD, align="centre", room=room)
        part.text(name, tile.at(0.5, 0.78), 13, theme.MUTED, align="centre", room=room)


def _draw_latest(canvas: Canvas, outcomes: list[Outcome], end: Point) -> None:
    """The last few games as letters, with the newest at the right."""
    lately = f"Lately: {', '.join(outcomes)}" if outcomes else ""
    canvas = canvas.reading(lately, Box.around(end, 24))
    for back, outcome in enumerate(reversed(outcomes)):
        at = end.shifted(-12 - back * 27)
        canvas.circle(at, 12, _COLOURS[outcome])
        colour = theme.CREAM if outcome == "lost" else theme.NIGHT
        canvas.text(outcome[0].upper(), at, 12, colour, face=Face.BOLD, align="centre")
    if outcomes:
        at = end.shifted(-6 - len(outcomes) * 27)
        canvas.text("Lately", at, 13, theme.MUTED, align="right", room=52)


def _draw_rival(canvas: Canvas, rival: Player, totals: Totals, row: Box) -> None:
    canvas = canvas.reading(f"Against {rival.name}: won {totals.won}, lost {totals.lost}", row)
    draw_portrait(canvas, rival, Point(row.x + 21, row.centre.y), 42)
    at, room = Point(row.x + 54, row.centre.y - 9), row.w - 54
    colour = theme.GOLD if totals.won > totals.lost else theme.CREAM
    score, end = f"{totals.won:,} – {totals.lost:,}", at.shifted(room)
    width = canvas.text(score, end, 16, colour, face=Face.BOLD, align="right", room=100)
    canvas.text(rival.name, at, 16, theme.CREAM, face=Face.BOLD, room=room - width - 10)
    _draw_bar(canvas, Box(at.x, row.centre.y + 8, room, 8), totals.won, 0, totals.lost)


def _draw_bar(canvas: Canvas, bar: Box, won: int, drawn: int, lost: int) -> None:
    canvas.rect(bar, _COLOURS["lost"], radius=bar.h / 2)
    for count, colour in ((won + drawn, _COLOURS["drawn"]), (won, _COLOURS["won"])):
        if count:
            width = max(bar.h, bar.w * count / (won + drawn + lost))
            canvas.rect(bar._replace(w=width), colour, radius=bar.h / 2)
