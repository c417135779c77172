"""Watching a finished game: play, step and seek."""

import pygame
from pygame import Event

from engine.geometry import Box, Point
from engine.rules.asks import Race, Timed
from engine.rules.controller import PUBLIC, Eyes, Secrecy
from engine.rules.match import Match
from engine.scenes.history import HistoryScene
from engine.shell.house import House
from engine.shell.scene import Scene
from engine.table.controls import Controls
from engine.table.frame import Frame, Tool
from engine.table.presenter import Presenter
from engine.ui import theme
from engine.ui.widgets import Ui

_BETWEEN_ENTRIES = 0.25


class ReplayScene(Scene):
    def __init__(self, house: House, match: Match) -> None:
        super().__init__()
        self._house, self._match, self._last = house, match, len(match.log)
        self._everyone: Eyes = frozenset(range(len(match.setup.players)))
        self.presenter = Presenter(match, self._everyone, 0, house.settings, house.speaker.play)
        self._playing = True
        self._waited = 0.0
        self._track = pygame.Rect(0, 0, 0, 0)

    def update(self, seconds: float) -> bool:
        presenter = self.presenter
        changed = presenter.advance(seconds)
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

    def handle(self, event: Event) -> bool:
        pressed = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        dragged = event.type == pygame.MOUSEMOTION and event.buttons[0]
        if (pressed or dragged) and self._track.collidepoint(event.pos):
            self._seek(round((event.pos[0] - self._track.x) / self._track.w * self._last))
            return True
        leaps = {
            pygame.K_HOME: -self._last,
            pygame.K_END: self._last,
            pygame.K_PAGEUP: -max(1, self._last // 10),
            pygame.K_PAGEDOWN: max(1, self._last // 10),
        }
        if event.type == pygame.KEYDOWN and event.key in leaps:
            self._seek(self.presenter.at + leaps[event.key])
            return True
        return False

    def back(self) -> None:
        self._house.stack.pop()

    def draw(self, ui: Ui) -> None:
        presenter = self.presenter
        frame, ask = Frame(ui, presenter), presenter.ask
        clock = min(ask.now + int(self._waited * 1000), ask.until) if isinstance(ask, Race) else 0
        frame.draw_table(Controls(frame.stage, clock=clock))
        tools = [Tool("History", "history", self._history), Tool("Leave", "close", self.back)]
        if self._match.rules.secrecy is not Secrecy.NONE:
            label = "Hide hands" if presenter.eyes else "Show hands"
            tools.insert(0, Tool(label, "eye", self._toggle_hands))
        room = frame.draw_surround(tools)

        back, play, forward = room._replace(w=190).columns(3, 10)
        ui.button("", back, lambda: self._nudge(-1), icon="step-back")
        icon = "pause" if self._playing else "play"
        ui.button("", play, self._toggle, icon=icon, key="play", look="primary", default=True)
        ui.button("", forward, lambda: self._nudge(1), icon="step")
        slider = Box(room.x + 214, room.y + 6, room.w - 214 - 130, room.h - 12)
        ui.spot("seek", slider, self._toggle, adjust=self._nudge)
        track = Box(slider.x + 10, slider.centre.y - 3, slider.w - 20, 6)
        self._track = pygame.Rect(ui.canvas.pixels(track.inset(0, -18)))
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

    def _toggle(self) -> None:
        if self.presenter.at == self._last:
            self._seek(0)
        self._playing = not self._playing

    def _toggle_hands(self) -> None:
        self.presenter.look(PUBLIC if self.presenter.eyes else self._everyone)

    def _history(self) -> None:
        self._house.stack.push(HistoryScene(self._house, self.presenter))
