"""Watching a finished game: play, step, seek, and take it up from any point."""

from collections.abc import Callable

from engine.access.narrator import Narrator, Prompts
from engine.access.outline import Outline
from engine.geometry import Box, Point
from engine.input.commands import Click, Command, Do, Hover, Pixel, Press
from engine.rules.asks import Race, Timed
from engine.rules.controller import PUBLIC, Eyes, Secrecy
from engine.rules.match import Match
from engine.rules.practice import practice_from
from engine.scenes.history import HistoryScene
from engine.session.privacy import Privacy
from engine.shell.app import App
from engine.shell.question import Answer, QuestionScene
from engine.shell.scene import Scene
from engine.table.closer_look import CloserLook
from engine.table.controls import Controls
from engine.table.frame import Frame, Tool
from engine.table.presenter import Presenter
from engine.ui import theme
from engine.ui.widgets import Ui

_WHAT = "This is a replay."
_BETWEEN_ENTRIES = 0.25
_SLIDER, _KNOB = 32, 10  # the height of the bar that seeks, and the margin at its ends


class ReplayScene(Scene):
    def __init__(self, app: App, match: Match, begin: Callable[[Match], None]) -> None:
        """`begin` takes the players to the table of a new game."""
        super().__init__()
        self._begin = begin
        self._app, self._match, self._last = app, match, len(match.log)
        self._everyone: Eyes = frozenset(range(len(match.setup.players)))
        self.presenter = Presenter(match, self._everyone, 0, app.settings, app.speaker.play)
        self._narrator = Narrator(Privacy(match, "open"), self.focus, lambda: self.presenter)
        self.closer = CloserLook(app.settings, self.focus)
        self._playing = True
        self._waited = 0.0

    def update(self, seconds: float) -> bool:
        presenter = self.presenter
        if not self._app.listened_to:
            self._narrator.keep_up()
        changed = presenter.advance(seconds) | self.closer.update(seconds)
        if not self._playing or presenter.busy:
            return changed
        if presenter.at == self._last:
            self._playing = False
            return True
        self._waited += seconds * min(presenter.pace, 4)
        now, pause = presenter.ask, _BETWEEN_ENTRIES
        if isinstance(now, Race):
            pause = (Timed.read(self._match.log[presenter.at]).ms - now.now) / 1000
        if self._waited >= pause:
            self._step()
            return True
        return changed or isinstance(now, Race)

    def obey(self, command: Command) -> bool:
        self.closer.notice(command)
        if self._app.listened_to and self._narrator.obey(command):
            return True
        tenth = max(1, self._last // 10)
        leaps: dict[Do | None, int] = {
            Do.HOME: -self._last,
            Do.END: self._last,
            Do.PAGE_UP: -tenth,
            Do.PAGE_DOWN: tenth,
        }
        match command:
            case Press(way) if way in leaps:
                self._seek(self.presenter.at + leaps[way])
            case Click(pixel) | Hover(pixel, dragging=True):
                if not (bar := self.focus.under(pixel)) or bar.key != "seek":
                    return False
                track = bar.area.inflate(-bar.area.h * 2 * _KNOB / _SLIDER, 0)
                self._seek(round((pixel[0] - track.x) / track.w * self._last))
            case _:
                return self.closer.obey(command)
        return True

    def drags(self, pixel: Pixel) -> bool:
        return self.closer.drags(pixel)

    def covered(self) -> None:
        self.closer.put_down()

    def outline(self, drawn: Outline) -> Outline:
        return self._narrator.outline(drawn, Prompts(_WHAT))

    def news(self) -> list[str]:
        return self._narrator.events(skipping=False) + self._narrator.news(Prompts(_WHAT), None)

    def back(self) -> None:
        self._app.stack.pop()

    def draw(self, ui: Ui) -> None:
        presenter = self.presenter
        frame, ask = Frame(ui, presenter, self.closer), presenter.ask
        if self._match.stopped and presenter.at == self._last:
            ask = self._match.rules.ask(self._match.state)  # a race's clock stays where it stopped
        clock = min(ask.now + int(self._waited * 1000), ask.until) if isinstance(ask, Race) else 0
        frame.draw_table(Controls(frame.stage, clock=clock))
        tools = [Tool("History", "history", self._history), Tool("Leave", "close", self.back)]
        if self._match.rules.secrecy is not Secrecy.NONE:
            label = "Hide hands" if presenter.eyes else "Show hands"
            tools.insert(0, Tool(label, "eye", self._toggle_hands))
        room = frame.draw_surround(tools)
        over = presenter.at == self._last and not self._match.stopped
        ui.button(
            "Play from here",
            Box(room.right - 160, room.y, 160, room.h),
            self._offer_practice,
            key="practice",
            refusal="The game is over here. Go back to an earlier move first." if over else "",
        )
        self._draw_transport(ui, room._replace(w=room.w - 178))

    def _draw_transport(self, ui: Ui, room: Box) -> None:
        presenter = self.presenter
        back, play, forward = room._replace(w=190).columns(3, 10)
        ui.button("", back, lambda: self._nudge(-1), icon="step-back", words="One step back")
        icon = "pause" if self._playing else "play"
        ui.button(
            "",
            play,
            self._toggle,
            icon=icon,
            key="play",
            words=icon.capitalize(),
            look="primary",
            default=True,
        )
        ui.button("", forward, lambda: self._nudge(1), icon="step", words="One step on")
        slider = Box(room.x + 214, room.centre.y - _SLIDER / 2, room.w - 214 - 130, _SLIDER)
        ui.spot(
            "seek",
            slider,
            self._toggle,
            label=f"Move {presenter.at} of {self._last}",
            adjust=self._nudge,
        )
        track = Box(slider.x + _KNOB, slider.centre.y - 3, slider.w - 2 * _KNOB, 6)
        share = presenter.at / max(self._last, 1)
        ui.canvas.rect(track, theme.EDGE, radius=3)
        ui.canvas.rect(track._replace(w=track.w * share), theme.GOLD, radius=3)
        ui.canvas.circle(track.at(share, 0.5), 9, theme.CREAM)
        count, at = f"{presenter.at} of {self._last}", Point(room.right, room.centre.y)
        ui.canvas.text(count, at, 16, theme.CREAM, align="right", room=116)

    def _step(self) -> None:
        self._waited = 0
        self.presenter.skip()
        if self.presenter.at < self._last:
            self.presenter.step()

    def _nudge(self, by: int) -> None:
        self._playing = False
        if by > 0:
            self._step()
        else:
            self._seek(self.presenter.at - (not self.presenter.busy))

    def _seek(self, at: int) -> None:
        self._playing, self._waited = False, 0
        self.presenter.jump(min(max(at, 0), self._last))
        self._narrator.keep_up()

    def _toggle(self) -> None:
        if self.presenter.at == self._last:
            self._seek(0)
        self._playing = not self._playing

    def _toggle_hands(self) -> None:
        self.presenter.look(PUBLIC if self.presenter.eyes else self._everyone)

    def _offer_practice(self) -> None:
        self._seek(self.presenter.at)
        practice = practice_from(self._match, self.presenter.at)
        setup, stack = practice.setup, self._app.stack
        text = "A new game begins at this move, with fresh luck. It counts for nothing."
        if not self._match.setup.people:
            text += f" You take {setup.names[min(setup.humans)]}’s seat."
        if practice.rules.secrecy is not Secrecy.NONE:
            text += " Hands are hidden again, but they are the ones that the replay shows."
        answers = [Answer("Play", lambda: self._begin(practice)), Answer("Go back")]
        stack.push(QuestionScene(stack, "Play from here?", text, answers))

    def _history(self) -> None:
        self._app.stack.push(HistoryScene(self._app, self.presenter))
