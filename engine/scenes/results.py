"""The end of a game: who won, how the lead changed hands, and how the dice fell."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from engine.draw.canvas import Canvas
from engine.draw.dice import draw_die
from engine.draw.emblems import draw_emblem
from engine.draw.fonts import Face
from engine.draw.ink import INKS, mix
from engine.draw.motion import ease_out
from engine.geometry import Box, Point
from engine.rules.asks import Chance
from engine.rules.controller import ChartsScores
from engine.rules.match import Match
from engine.rules.rematch import rematch
from engine.scenes.replay import ReplayScene
from engine.shell.app import App
from engine.shell.question import leave
from engine.shell.scene import Scene
from engine.table.snapshot import thumbnail
from engine.table.table import STAGE
from engine.ui import theme
from engine.ui.widgets import Ui
from engine.wording import counted

_SAMPLES = 90
_CONFETTI_SECONDS = 2.6
_READING = 2.5  # seconds before Space starts on Rematch, so that slow taps do not sweep this away


class ResultsScene(Scene):
    opaque = False

    def __init__(
        self, app: App, match: Match, begin: Callable[[Match], None], tie_break: str = ""
    ) -> None:
        super().__init__()
        assert match.ending
        self._app, self._match, self._begin = app, match, begin
        self._ending = match.ending
        self._shown_for = 0.0
        self._tie_break = tie_break
        self._aside = False  # out of the way, so that the last position can be studied
        self._inks = [INKS[player.colour] for player in match.setup.players]
        everyone, last = frozenset(range(len(self._inks))), len(match.log)
        moments = sorted({last * i // _SAMPLES for i in range(_SAMPLES + 1)})
        self._story = [_charted(match, match.view(everyone, at)) for at in moments]
        self._final = match.rules.standings(match.view(everyone, last))
        self._throws = tally_throws(match)
        calm = app.settings.reduced_motion or app.settings.speed == "instant"
        cheer = self._ending.winners and match.setup.sole_loser(self._ending.winners) is None
        self._age = 0.0 if cheer and not calm else _CONFETTI_SECONDS
        app.speaker.play("parlour/win" if cheer else "parlour/drawn")

    def update(self, seconds: float) -> bool:
        was, self._age = self._age, self._age + seconds
        unread, self._shown_for = self._shown_for < _READING, self._shown_for + seconds
        return was < _CONFETTI_SECONDS or unread != (self._shown_for < _READING)

    def back(self) -> None:
        if self._aside:
            self._step_aside()
        else:
            self._leave()

    def _leave(self) -> None:
        stack = self._app.stack
        leave(stack, lambda: stack.cut_to(1))

    def draw(self, ui: Ui) -> None:
        window, setup = ui.canvas, self._match.setup
        if self._aside:
            box = Box(window.box.centre.x - 160, window.box.bottom - 54, 240, 44)
            ui.button("Back to the results", box, self._step_aside, look="primary", key="aside")
            return
        window.rect(window.box.inset(-1), theme.NIGHT, alpha=0.72)
        panel = Box.around(window.box.centre.shifted(dy=22), 1040, 620)
        ui.panel(panel)
        ui = ui.within(panel)
        canvas = ui.canvas
        if self._age < _CONFETTI_SECONDS:
            self._draw_confetti(canvas, self._age / _CONFETTI_SECONDS)
        self._draw_crest(ui, Point(520, -3))
        verdict = setup.verdict(self._ending.winners)
        canvas.text(
            verdict, Point(520, 94), 44, theme.GOLD, face=Face.TITLE, align="centre", room=940
        )
        caption = f"{setup.game.title}, in {counted(self._ending.turns, setup.game.turn)}"
        if self._tie_break:
            caption += f". {self._tie_break}"
        canvas.text(caption, Point(520, 136), 16, theme.MUTED, align="centre", room=940)

        self._draw_places(ui, Box(40, 176, 400, 346))
        self._draw_chart(ui, Box(480, 176, 520, 220 if self._throws else 346))
        if self._throws:
            self._draw_throws(ui, Box(480, 418, 520, 104))
        again, look, watch, out = Box(40, 546, 960, 50).columns(4, 16)
        button = partial(ui.button, size=18, aside=self._shown_for < _READING)
        button("Rematch", again, self._rematch, key="rematch", look="primary", default=True)
        button("See the table", look, self._step_aside, key="aside")
        button("Watch the replay", watch, self._watch, key="replay")
        button(self._app.stack.scenes[0].name, out, self._leave, key="leave")

    def _rematch(self) -> None:
        self._begin(Match(rematch(self._match)))

    def _step_aside(self) -> None:
        self._aside = not self._aside

    def _watch(self) -> None:
        self._app.stack.push(ReplayScene(self._app, self._match, self._begin))

    def _draw_crest(self, ui: Ui, at: Point) -> None:
        winners = self._ending.winners
        loser = self._match.setup.sole_loser(winners)
        if winners and loser is None:
            ui.canvas.art("parlour/laurel", Box.around(at.shifted(dy=5), 210, 130))
        else:
            ui.canvas.circle(at, 45, theme.PANEL, stroke=theme.MUTED, width=3)
        if (seat := winners[0] if len(winners) == 1 else loser) is not None:
            draw_emblem(ui.canvas, self._inks[seat], at, 54)
        else:
            ui.icon("crown" if winners else "draw", at, 46, theme.GOLD)

    def _draw_places(self, ui: Ui, area: Box) -> None:
        canvas, final, winners = ui.canvas, self._final, self._ending.winners
        ui.heading("Standings", Point(area.x, area.y), area.w)
        order = sorted(range(len(final)), key=lambda s: (s not in winners, -final[s].score))
        step = min(62 if len(order) <= 3 else 84, (area.h - 14) / len(order))
        if (spare := area.h - 24 - step * len(order)) > 110:
            last = Box(area.x, area.bottom - spare, area.w, spare).fit(STAGE.w, STAGE.h)
            canvas.raster(
                ("results", self._match.setup.seed, *self._match.log),
                last,
                partial(thumbnail, self._match),
            )
            canvas.rect(last.inset(-1), stroke=theme.EDGE, width=2, radius=2)
        for place, seat in enumerate(order):
            row, ink = Box(area.x, area.y + 20 + place * step, area.w, step - 6), self._inks[seat]
            won = seat in winners
            fill = mix(theme.PANEL, ink.dark, 0.45) if won else theme.RAISED
            canvas.rect(row, fill, radius=10, stroke=theme.GOLD if won else None, width=1.5)
            y, name = row.centre.y, self._match.setup.names[seat]
            draw_emblem(canvas, ink, Point(row.x + 30, y), min(36, row.h - 10))
            x = (
                row.x
                + 58
                + canvas.text(name, Point(row.x + 58, y), 19, theme.CREAM, face=Face.BOLD, room=135)
            )
            if won:
                ui.icon("crown", Point(x + 17, y), 20, theme.GOLD)
            at, room = Point(row.right - 14, y), row.right - x - 50
            canvas.text(final[seat].text, at, 15, theme.CREAM, align="right", room=room)

    def _draw_chart(self, ui: Ui, area: Box) -> None:
        canvas = ui.canvas
        ui.heading("How the game went", Point(area.x, area.y), area.w)
        well = Box(area.x, area.y + 20, area.w, area.h - 20)
        canvas.rect(well, theme.NIGHT, radius=10)
        plot = Box(well.x + 16, well.y + 18, well.w - 58, well.h - 50)
        for line in range(4):
            canvas.rect(Box(plot.x, plot.y + plot.h * line / 3, plot.w, 1), theme.RAISED)
        canvas.text("start", Point(plot.x, well.bottom - 15), 12, theme.MUTED)
        canvas.text("end", Point(plot.right, well.bottom - 15), 12, theme.MUTED, align="right")
        scores = [score for moment in self._story for score in moment]
        low, spread = min(scores), max(scores) - min(scores) or 1
        ends: dict[int, float] = {}
        for seat in sorted(range(len(self._inks)), key=self._ending.winners.__contains__):
            points = [
                plot.at(i / max(len(self._story) - 1, 1), 1 - (moment[seat] - low) / spread)
                for i, moment in enumerate(self._story)
            ]
            canvas.line(points, self._inks[seat].main, 3 if seat in self._ending.winners else 2)
            ends[seat] = points[-1].y
        # The emblems at the lines' ends go down the margin in order, each clear of the one before.
        y = well.y - 4
        for left, seat in enumerate(sorted(ends, key=ends.__getitem__), 1 - len(ends)):
            y = min(max(ends[seat], y + 17), well.bottom - 14 + 17 * left)
            draw_emblem(canvas, self._inks[seat], Point(plot.right + 22, y), 17)

    def _draw_throws(self, ui: Ui, area: Box) -> None:
        canvas, throws = ui.canvas, self._throws
        dice = "heads" not in throws
        count = throws.total()
        what = (
            f"{counted(count, 'die', 'dice')} rolled"
            if dice
            else f"{counted(count, 'coin')} flipped"
        )
        ui.heading(what, Point(area.x, area.y), area.w)
        cells = Box(area.x, area.y + 20, area.w, area.h - 20).columns(len(throws), 8)
        for (word, count), cell in zip(throws.items(), cells, strict=True):
            canvas.rect(cell, theme.NIGHT, radius=10)
            height = (cell.h - 20) * count / max(throws.values())
            canvas.rect(
                Box(cell.right - 22, cell.bottom - 10 - height, 12, height), theme.GOLD, radius=3
            )
            x = cell.x + (cell.w - 22) / 2
            if dice:
                draw_die(canvas, Box.around(Point(x, cell.y + 27), 30), int(word))
            else:
                canvas.text(
                    word.capitalize(), Point(x, cell.y + 27), 17, theme.MUTED, align="centre"
                )
            at = Point(x, cell.bottom - 20)
            canvas.text(str(count), at, 17, theme.CREAM, face=Face.BOLD, align="centre", room=44)

    def _draw_confetti(self, canvas: Canvas, t: float) -> None:
        colours = [theme.GOLD, theme.CREAM, *(self._inks[s].main for s in self._ending.winners)]
        for scrap in range(20):
            flight = Point(520, 0).polar((120 + scrap * 53 % 330) * ease_out(t), 180 + scrap * 9.5)
            at = Point(flight.x, flight.y * 0.2 + (260 + scrap * 37 % 200) * t * t)
            box = Box.around(at, 9, 3 + (scrap + int(t * 24)) % 4 * 2)
            canvas.rect(box, colours[scrap % len(colours)], radius=1, alpha=3 * (1 - t))


def tally_throws(match: Match) -> Counter[str]:
    """How often each face of the dice came up, or else of the coin."""
    for verb in ("roll", "flip"):
        tally: Counter[str] = Counter()
        for position, entry in zip(match.positions, match.log, strict=False):
            if isinstance(ask := position.ask, Chance) and ask.verb == verb:
                tally.update(dict.fromkeys(ask.words, 0))
                tally.update(entry.split()[1:])
        if tally:
            return tally
    return Counter()


def _charted(match: Match, view: Any) -> Sequence[float]:
    if isinstance(match.rules, ChartsScores):
        return match.rules.charted(view)
    return [standing.score for standing in match.rules.standings(view)]
