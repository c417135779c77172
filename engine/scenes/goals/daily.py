"""The deal of the day, and how everybody has done in it."""

from datetime import date, timedelta
from functools import partial

from engine.draw.fonts import Face
from engine.draw.ink import mix
from engine.draw.portraits import draw_portrait
from engine.geometry import Box, Point
from engine.rules.setup import Player
from engine.rules.terms_wording import preset_title
from engine.scenes.goals.solo import Soloists, begin, rivals_line
from engine.scenes.help import HelpScene
from engine.session.daily import Deal, deal_of_the_day, first_finishes, run_of_days
from engine.session.honours import blemish, solo_winner
from engine.shell.app import App
from engine.shell.scene import Scene
from engine.storage.records import Result
from engine.ui import theme
from engine.ui.page import page_of
from engine.ui.widgets import Ui
from engine.wording import counted

_DEAL = Box(28, 78, 440, 556)
_RESULTS = Box(482, 78, 770, 556)
_ROWS = 8
_WEEK = 7
_RULE = "Everybody gets the same game, rivals and luck today. Your first finish counts."


class DailyScene(Scene):
    def __init__(self, app: App, today: date | None = None) -> None:
        super().__init__()
        self._app, self._today = app, today or date.today()
        self._deal = deal_of_the_day(app.catalogue, self._today)
        self._people = Soloists(app)
        self._finishes = first_finishes(app.records.results.values())
        self._page = 0

    def back(self) -> None:
        self._app.stack.pop()

    def draw(self, ui: Ui) -> None:
        ui.canvas.backdrop("parlour/wall")
        ui = page_of(ui)
        canvas, today = ui.canvas, self._today
        width = canvas.text("Deal of the day", Point(30, 41), 36, theme.GOLD, face=Face.TITLE)
        day = f"{today:%A} {today.day} {today:%B}"
        canvas.text(day, Point(width + 54, 46), 21, theme.CREAM, face=Face.ITALIC)
        ui.panel(_DEAL, radius=14)
        ui.panel(_RESULTS, radius=14)
        self._draw_results(ui, _RESULTS.inset(20))
        ui.button("Back", Box(28, 650, 122, 52), self.back, key="back", icon="left")
        if self._deal is None:
            words = "No game is dealt today."
            canvas.text(words, _DEAL.centre, 21, theme.MUTED, face=Face.ITALIC, align="centre")
            return
        self._draw_deal(ui, self._deal, _DEAL.inset(20))
        help = partial(self._help, self._deal)
        ui.button("How to play", Box(162, 650, 170, 52), help, key="help", icon="help")
        self._people.draw(ui, Box(706, 654, 308, 44))
        ui.button(
            "Play again" if self._finish(self._people.chosen, today) else "Play",
            Box(1032, 650, 220, 52),
            partial(begin, self._app, partial(self._deal.setup, self._people.chosen)),
            key="start",
            look="primary",
            size=20,
            default=True,
        )

    def _draw_deal(self, ui: Ui, deal: Deal, area: Box) -> None:
        canvas, game, cover = ui.canvas, deal.game.box_for(deal.preset), area._replace(h=256)
        canvas.backdrop(game.cover, cover)
        canvas.rect(cover.inset(-1), radius=3, stroke=theme.PAPER, width=2)
        at, title = Point(area.x, cover.bottom + 32), game.name
        canvas.text(title, at, 30, theme.GOLD, face=Face.TITLE, room=area.w)
        minutes = deal.preset.minutes or game.minutes
        preset = game.all_presets[0] if game.parent else deal.preset
        terms = f"{preset_title(game, preset)} rules, {rivals_line(deal.rivals)} · {minutes} min"
        canvas.text(terms, at.shifted(dy=36), 15, theme.CREAM, face=Face.BOLD, room=area.w)
        words = Box(area.x, at.y + 58, area.w, 116)
        about = game.blurb if game.parent else f"{game.blurb} {preset.help}"
        canvas.paragraph(about, words, 18, theme.CREAM, face=Face.ITALIC)
        canvas.paragraph(_RULE, Box(area.x, area.bottom - 44, area.w, 44), 15, theme.MUTED)

    def _draw_results(self, ui: Ui, area: Box) -> None:
        week = Box(area.right - 290, area.y + 6, 182, 0).columns(_WEEK)
        ui.heading("Today", Point(area.x, area.y + 6), week[0].x - area.x - 8)
        days = [self._today - timedelta(back) for back in reversed(range(_WEEK))]
        for day, column in zip(days, week, strict=True):
            colour = theme.GOLD if day == self._today else theme.MUTED
            ui.canvas.text(
                f"{day:%a}"[0], column.centre, 12, colour, face=Face.BOLD, align="centre"
            )
        at = Point(area.right - 14, area.y + 6)
        ui.canvas.text("IN A ROW", at, 12, theme.GOLD, face=Face.BOLD, align="right", room=90)
        rows = Box(area.x, area.y + 26, area.w, area.h - 26).rows(_ROWS, 6)
        ranked = sorted(self._people.everybody, key=self._merit)
        shown = ranked[self._page * _ROWS :]
        for row in rows[len(shown) :]:
            ui.canvas.rect(row, theme.NIGHT, radius=10, alpha=0.4)
        for person, row in zip(shown, rows, strict=False):
            self._draw_row(ui, person, row)
            for day, column in zip(days, week, strict=True):
                _draw_day(ui, self._finish(person, day), column.centre._replace(y=row.centre.y))
        ui.pager(Box(482, 654, 200, 44), self._page, -(-len(ranked) // _ROWS), self._turn)

    def _draw_row(self, ui: Ui, person: Player, row: Box) -> None:
        canvas, result, y = ui.canvas, self._finish(person, self._today), row.centre.y
        chosen = person == self._people.chosen
        words = self._outcome(result) if result else "Has not played yet"
        choose = partial(self._people.choose, person)
        ui.spot(("row", person.who), row, choose, label=f"{person.name}. {words}")
        fill = mix(theme.PANEL, theme.GOLD, 0.14) if chosen else theme.RAISED
        canvas.rect(row, fill, radius=10, stroke=theme.GOLD if chosen else None, width=1.5)
        draw_portrait(canvas, person, Point(row.x + 30, y), 40)
        x = row.x + 62
        canvas.text(person.name, Point(x, y - 11), 17, theme.CREAM, face=Face.BOLD, room=360)
        canvas.text(words, Point(x, y + 12), 14, theme.CREAM if result else theme.MUTED, room=370)
        if run := run_of_days(self._finishes.get(person.who, ()), self._today):
            at, words = Point(row.right - 14, y), counted(run, "day")
            canvas.text(words, at, 17, theme.GOLD, face=Face.BOLD, align="right", room=88)

    def _outcome(self, result: Result) -> str:
        seat, turn = _seat(result), self._deal.game.turn if self._deal else "turn"
        if result.stopped:
            return "Stopped early"
        words = "Lost" if result.winners else "Drew"
        words = f"{'Won' if solo_winner(result) else words} in {counted(result.turns, turn)}"
        if reason := blemish(result):
            return f"{words}, {reason.removeprefix('it was played ')}"
        return f"{words} · {result.standings[seat].text}" if result.standings else words

    def _finish(self, person: Player, day: date) -> Result | None:
        return self._finishes.get(person.who, {}).get(day.isoformat())

    def _merit(self, person: Player) -> tuple[float, ...]:
        """Those who have played come first: the unaided, by place, and then by score."""
        result = self._finish(person, self._today)
        if result is None or not (result.places and result.standings):
            return 2, -run_of_days(self._finishes.get(person.who, ()), self._today)
        seat = _seat(result)
        score = result.standings[seat].score
        return bool(blemish(result)), not solo_winner(result), result.places[seat], -score

    def _turn(self, page: int) -> None:
        self._page = page

    def _help(self, deal: Deal) -> None:
        self._app.stack.push(HelpScene(self._app, deal.setup(self._people.chosen)))


def _seat(result: Result) -> int:
    return next(seat for seat, player in enumerate(result.seats) if player.person)


def _draw_day(ui: Ui, result: Result | None, at: Point) -> None:
    """A crown for a day that was won unaided, and a tick for any other that was played."""
    if result is None:
        ui.canvas.circle(at, 3, theme.EDGE)
    elif solo_winner(result) and not blemish(result):
        ui.icon("crown", at, 18, theme.GOLD)
    else:
        ui.icon("tick", at, 15, theme.MUTED)
