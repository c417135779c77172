"""The end of a game: who won and how, and the ways on from there."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from engine.access.outline import Outline, Text
from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.draw.ink import INKS, mix
from engine.geometry import Box, Point
from engine.rules.awards import awards, tally_throws
from engine.rules.course import course_of, turning_point
from engine.rules.match import Match
from engine.rules.rematch import company, rematch
from engine.rules.result_words import in_a_run
from engine.scenes.results.awards import draw_awards
from engine.scenes.results.chart import draw_chart
from engine.scenes.results.earned import Earned, again_label
from engine.scenes.results.places import Places
from engine.scenes.results.replay import ReplayScene
from engine.scenes.results.run import draw_run, run_words
from engine.scenes.results.throws import draw_throws, throws_title, throws_words
from engine.scenes.results.verdict import Verdict
from engine.shell.app import App
from engine.shell.question import leave
from engine.shell.scene import Scene
from engine.table.snapshot import thumbnail
from engine.ui import theme
from engine.ui.page import page_of
from engine.ui.widgets import Action, Ui

_CONFETTI_SECONDS = 2.6
_READING = 2.5  # seconds before Space starts on Rematch, so that slow taps do not sweep this away

_PANEL = Box(28, 16, 1224, 688)
_HEAD = Box(48, 22, 1176, 116)
_RUN = Box(814, 31, 410, 100)
_PICTURE = Box(56, 158, 464, 303)
_AWARDS = Box(56, 468, 464, 156)
_EARNED = Box(56, 575, 464, 45)
_STORY = Box(552, 164, 672, 456)
_BUTTONS = Box(56, 636, 1168, 50)
_GAP = 14


class _Way(NamedTuple):
    label: str
    key: str
    action: Action


class ResultsScene(Scene):
    opaque = False

    def __init__(
        self, app: App, match: Match, begin: Callable[[Match], None], tie_break: str = ""
    ) -> None:
        """It lies on the table's scene. `begin` puts another game in that one's place."""
        super().__init__()
        self._app, self._match, self._begin = app, match, begin
        self._verdict, self._places = Verdict(match, tie_break), Places(match)
        self._course = course_of(match)
        self._turning_point = turning_point(match, self._course)
        self._earned = Earned(app, match)
        self._awards = awards(match, self._course, 2 if self._earned.shown else 3)
        self._throws = tally_throws(match)
        self._key = object()  # for kept pictures. Two games may share a seed and a log
        self._shown_for = 0.0
        self._told = False  # to a screen reader
        self._aside = False  # out of the way, so that the last position can be studied
        self._on_throws = False  # they are shown in place of the chart
        calm = app.settings.reduced_motion or app.settings.speed == "instant"
        self._age = 0.0 if self._verdict.cheers and not calm else _CONFETTI_SECONDS
        app.speaker.play("parlour/win" if self._verdict.cheers else "parlour/drawn")

    def update(self, seconds: float) -> bool:
        was, self._age = self._age, self._age + seconds
        unread, self._shown_for = self._shown_for < _READING, self._shown_for + seconds
        return was < _CONFETTI_SECONDS or unread != (self._shown_for < _READING)

    def outline(self, drawn: Outline) -> Outline:
        """Whole sentences, in place of the sheet's lettering."""
        title, _, small_print = self._verdict.words
        throws = throws_words(self._throws) if self._on_throws else ""
        texts = map(Text, filter(None, (*self._story(), throws, small_print)))
        turn = "Show the chart" if self._on_throws else "Show how the throws fell"
        controls = (c._replace(name=turn) if c.key == "throws" else c for c in drawn.controls)
        return Outline(title, (*texts, *controls), drawn.focus, narrated=not self._on_throws)

    def news(self) -> list[str]:
        told, self._told = self._told, True
        return [] if told else [*self._story()]

    def _story(self) -> Iterator[str]:
        yield self._verdict.words[1]
        yield from self._places.words
        if turning := self._turning_point:
            yield f"The turning point was {self._course.step} {turning.step}: {turning.text}"
        for award in self._awards:
            name = self._match.setup.names[award.seat]
            yield f"The award “{award.title}” goes to {name}: {award.text}"
        if news := self._earned.news:
            yield f"{news.headline}. {news.detail}"
        if in_a_run(self._match):
            yield run_words(self._match)

    def back(self) -> None:
        if self._aside:
            self._step_aside()
        else:
            self._leave_to(self._scoreboard_depth or 1)

    def draw(self, ui: Ui) -> None:
        window = ui.canvas
        if self._aside:
            box = Box(window.box.centre.x - 160, window.box.bottom - 54, 240, 44)
            ui.button("Back to the results", box, self._step_aside, look="primary", key="aside")
            return
        window.rect(window.box.inset(-1), theme.NIGHT, alpha=0.8)
        ui = page_of(ui)
        ui.canvas.still((self._key, self._on_throws), partial(self._draw_sheet, ui))
        self._draw_ways(ui)
        if self._throws:
            label = "The chart" if self._on_throws else throws_title(self._throws)
            box = Box(_STORY.right - 150, self._chart_area.y - 13, 150, 25)
            ui.button(label, box, self._turn_chart, key="throws", size=12, aside=True)
        if self._age < _CONFETTI_SECONDS:
            self._verdict.draw_confetti(ui.canvas, _HEAD, self._age / _CONFETTI_SECONDS)

    def _draw_ways(self, ui: Ui) -> None:
        ways, x = self._ways(), _BUTTONS.x
        needs = [max(ui.canvas.measure(way.label, 18, Face.BOLD), 150) + 50 for way in ways]
        stretch = (_BUTTONS.w - _GAP * (len(ways) - 1)) / sum(needs)
        for way, need in zip(ways, needs, strict=True):
            ui.button(
                way.label,
                _BUTTONS._replace(x=x, w=need * stretch),
                way.action,
                key=way.key,
                size=18,
                look="primary" if way is ways[0] else "plain",
                default=way is ways[0],
                aside=self._shown_for < _READING,
            )
            x += need * stretch + _GAP

    def _draw_sheet(self, ui: Ui) -> None:
        canvas, match = ui.canvas, self._match
        ui.panel(_PANEL)
        canvas.rect(Box(_PICTURE.x, _HEAD.bottom + 3, _BUTTONS.w, 1), theme.EDGE)
        if in_a_run(match):
            self._verdict.draw(ui, _HEAD._replace(w=_RUN.x - _HEAD.x - 16))
            draw_run(canvas, _RUN, match)
        else:
            self._verdict.draw(ui, _HEAD)
        self._draw_picture(canvas)
        room = _AWARDS
        if self._earned.shown:
            self._earned.draw(ui, _EARNED)
            room = room._replace(h=_EARNED.y - room.y - 3)
        draw_awards(canvas, room, self._awards, match.setup.players)
        self._places.draw(ui, _STORY)
        self._draw_chart(ui, self._chart_area)

    def _draw_picture(self, canvas: Canvas) -> None:
        frame = mix(theme.PANEL, theme.GOLD, 0.55)
        canvas.rect(_PICTURE, theme.NIGHT, radius=7, stroke=frame, width=2)
        canvas.raster(self._key, _PICTURE.inset(5), partial(thumbnail, self._match))

    def _draw_chart(self, ui: Ui, area: Box) -> None:
        assert self._match.ending
        title = throws_title(self._throws) if self._on_throws else self._course.scale.title
        ui.heading(title, Point(area.x, area.y), area.w - 160 * bool(self._throws))
        well = Box(area.x, area.y + 18, area.w, area.h - 18)
        ui.canvas.rect(well, theme.NIGHT, radius=10)
        if self._on_throws:
            draw_throws(ui.canvas, well, self._throws)
        else:
            inks = [INKS[player.colour] for player in self._match.setup.players]
            winners = self._match.ending.winners
            draw_chart(ui.canvas, well, self._course, self._turning_point, inks, winners)

    @property
    def _chart_area(self) -> Box:
        above = self._places.height + 24
        return Box(_STORY.x, _STORY.y + above, _STORY.w, _STORY.h - above)

    @property
    def _scoreboard_depth(self) -> int:
        """The scenes under the table, if the last of them is an evening's scoreboard, or else 0."""
        depth = self._app.stack.scenes.index(self) - 1
        return depth if self._match.setup.occasion.evening and depth > 1 else 0

    def _ways(self) -> list[_Way]:
        """The first is the one that Space takes."""
        home = self._app.stack.scenes[0].name
        out = _Way(home, "leave", partial(self._leave_to, 1))
        look_back = [
            _Way("See the table", "aside", self._step_aside),
            _Way("Watch the replay", "replay", self._watch),
        ]
        if depth := self._scoreboard_depth:
            on = _Way("Scoreboard", "scoreboard", partial(self._leave_to, depth))
            return [on, *look_back, out]
        if self._match.setup.occasion.evening:
            return [out, *look_back]
        again = [_Way(again_label(self._match), "rematch", self._rematch)]
        if home == Scene.name:
            again.append(_Way("Another game, same players", "another", self._another_game))
        return [*again, *look_back, out]

    def _leave_to(self, depth: int) -> None:
        stack = self._app.stack
        leave(stack, lambda: stack.cut_to(depth))

    def _another_game(self) -> None:
        def go() -> None:
            self._app.company = company(self._match.setup)
            self._app.stack.cut_to(1)

        leave(self._app.stack, go)

    def _rematch(self) -> None:
        self._begin(Match(rematch(self._match)))

    def _step_aside(self) -> None:
        self._aside = not self._aside

    def _turn_chart(self) -> None:
        self._on_throws = not self._on_throws

    def _watch(self) -> None:
        self._app.stack.push(ReplayScene(self._app, self._match, self._begin))
