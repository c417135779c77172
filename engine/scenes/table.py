"""A game being played."""

from __future__ import annotations

from pathlib import Path

import pygame
from pygame import Event

from engine.rules.asks import Decision, Race
from engine.rules.match import Match
from engine.rules.setup import new_seed
from engine.scenes.curtain import draw_curtain
from engine.scenes.help import HelpScene
from engine.scenes.history import HistoryScene
from engine.scenes.pause import PauseScene
from engine.scenes.results import ResultsScene
from engine.shell.house import House
from engine.shell.question import leave
from engine.shell.scene import Scene
from engine.storage.autosave import Autosave
from engine.table.controls import Button, Controls
from engine.table.frame import Frame, Tool, standard_tools
from engine.table.hint import Hint
from engine.table.host import Host
from engine.table.presenter import Presenter
from engine.table.privacy import Privacy
from engine.table.table import Lesson
from engine.ui.focus import ACT_KEYS
from engine.ui.widgets import Ui

_CURTAIN_GUARD = 0.5  # longer than a double click
_APPLAUSE = 1.4  # how long the last position stays before the results
_NO_UNDO = "There is nothing to take back: undo stops at the last roll, draw or reveal."


class TableScene(Scene):
    def __init__(self, house: House, match: Match, resumed: Path | None = None) -> None:
        super().__init__()
        self._house, self.match = house, match
        privacy = Privacy(match)
        self.presenter = Presenter(
            match, privacy.eyes, len(match.log), house.settings, house.speaker.play
        )
        self._autosave = autosave = Autosave(house.home, match, house.notices.warn, resumed)
        self._thinker = house.thinker(match.setup)
        self.host = Host(self.presenter, privacy, self._thinker, autosave.write, house.refuse)
        self.hint: Hint | None = None
        self._controls: Controls | None = None
        self._lesson: Lesson | None = None
        self._moment: tuple[object, ...] = ()
        self._curtained = False
        self._covered = False
        self._over_for = 0.0

    def update(self, seconds: float) -> bool:
        changed = self.host.update(seconds)
        if self.match.ending and not self.presenter.busy and not self.host.lingering:
            self._over_for += seconds * self.presenter.pace
            if self._over_for > _APPLAUSE:
                self._show_results()
        changed |= self._take_stock()
        return self._follow_hint() or changed

    def handle(self, event: Event) -> bool:
        host = self.host
        key = event.key if event.type == pygame.KEYDOWN else None
        clicked = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if event.type == pygame.MOUSEMOTION:
            return False
        if event.type == pygame.WINDOWFOCUSLOST:
            if any(isinstance(position.ask, Race) for position in self.match.positions):
                self.back()  # between races too, or the next would run unseen
        elif key == pygame.K_F1:
            self._help()
        elif key == pygame.K_z and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
            self._undo()
        elif key == pygame.K_h and not self._racing:
            self._ask_hint()
        elif host.open_ask:
            return bool(self._controls and self.presenter.table.handle(event, self._controls))
        elif host.curtain is not None or host.lingering:
            return False
        elif (key in ACT_KEYS and not self.focus.spot) or (
            clicked and not self.focus.under(event.pos)
        ):
            self._over_for += _APPLAUSE * (bool(self.match.ending) and not self.presenter.busy)
            host.skip()
        else:
            return False
        return True

    def back(self) -> None:
        self._house.stack.push(PauseScene(self._house, self.match.setup, self._rematch))

    def at_stake(self) -> str:
        self.host.pause()
        return self._autosave.at_stake()

    def covered(self) -> None:
        self._covered, self.hint = True, None
        self._house.notices.hush()
        self.host.pause()

    def uncovered(self) -> None:
        self._covered = False
        self.focus.reset()

    def closed(self) -> None:
        self.host.pause()
        self._autosave.close()
        self._thinker.close()
        self._house.keep_settings()  # lessons learnt, and the game's own preferences

    def draw(self, ui: Ui) -> None:
        self._take_stock()
        host = self.host
        if (seat := host.curtain) is not None:
            draw_curtain(ui, self.presenter, seat, self._lift_curtain, self.back)
            return
        frame, ask = Frame(ui, self.presenter), None if self._covered else host.open_ask
        controls = Controls(frame.stage, host, ask, clock=int(host.clock), paused=self._covered)
        self._controls = controls
        frame.draw_table(controls)
        if ask is None:
            presenter, commentary = self.presenter, self._commentary()

            def surround() -> None:
                frame.draw_prompt(frame.draw_surround(self._tools(), self._note()), *commentary)

            moment = self._moment, len(self.match.log), commentary[:2]
            ui.still((moment, presenter.at, len(presenter.remarks)), surround)
            return
        room = frame.draw_surround(self._tools(), self._note())
        if host.privacy.may_peek(ask):
            controls.button("See my hand", host.privacy.peek)
        frame.draw_ask(room, ask, controls)

    @property
    def _racing(self) -> bool:
        return isinstance(self.match.ask, Race)

    def _take_stock(self) -> bool:
        """When a new moment has come: refocus, and guard a curtain that has just dropped."""
        host, house = self.host, self._house
        curtained = host.curtain is not None
        entries = None if self._racing else len(self.match.log)
        asking, eyes = host.open_ask is not None, self.presenter.eyes
        moment = entries, asking, curtained, eyes, host.lingering, self._covered
        if moment == self._moment:
            return False
        if self._lesson and entries != self._moment[0]:
            house.settings.learnt.add(self._topic(self._lesson))
        self._moment = moment
        self.focus.reset()
        curtained &= not self._covered  # a menu on top of it needs no guard
        if curtained and not self._curtained:
            house.deaf_for = _CURTAIN_GUARD
            house.speaker.play("parlour/curtain")
        if host.privacy.needed:
            house.notices.hush()
        self._curtained = curtained
        return True

    def _commentary(self) -> tuple[int | None, str, list[Button]]:
        """The bar while nobody at the screen is asked anything."""
        presenter, setup = self.presenter, self.match.setup
        if self.host.lingering:
            done = Button("Hide my hand", self.host.vacate, primary=True)
            return self.host.privacy.seated, "Take a look, then pass the screen on.", [done]
        if (ending := self.match.ending) and not presenter.busy:
            return None, f"{setup.verdict(ending.winners)}.", []
        seat = None if self.match.ending else presenter.actor
        thinking = seat is not None and seat not in setup.humans and not presenter.busy
        if presenter.table.wide and presenter.remarks and not self.match.ending:
            return None, presenter.remarks[-1].text, []  # there is no sidebar to tell it
        return seat, "is thinking…" if thinking else "" if seat is None else "is playing.", []

    def _note(self) -> tuple[str, str] | None:
        settings, ask = self._house.settings, self.host.open_ask
        lesson = self.presenter.table.lesson(ask) if ask and settings.lessons else None
        self._lesson = lesson if lesson and self._topic(lesson) not in settings.learnt else None
        if ask and self.hint and not self.hint.stale:
            return "Hint", self.hint.text
        return ("How to play", self._lesson.text) if self._lesson else None

    def _topic(self, lesson: Lesson) -> str:
        return f"{self.match.setup.game.id}/{lesson.topic}"

    def _tools(self) -> list[Tool]:
        no_undo = _NO_UNDO if self.match.undo_point() is None else ""
        return standard_tools(
            self._ask_hint, self._undo, self._history, self._help, self.back, no_undo
        )

    def _ask_hint(self) -> None:
        ask, privacy = self.host.open_ask, self.host.privacy
        if not isinstance(ask, Decision):
            self._house.refuse("A hint needs a choice to think about, and there is none just now.")
            return
        self.hint = Hint(self.match, ask)
        if privacy.may_peek(ask):
            privacy.peek()  # advice that rests on a hand is as secret as the hand

    def _follow_hint(self) -> bool:
        hint = self.hint
        if hint and hint.stale:
            self.hint = None
        elif hint and self.host.open_ask and hint.arrives(self._thinker) and hint.move:
            direct = (spot.key for spot in self.focus.spots if spot.move == hint.move)
            key = self.presenter.table.suggest(hint.move)
            self.focus.point_at(next(direct, None) if key is None else key)
            self._house.speaker.play("parlour/gain")
            return True
        return False

    def _undo(self) -> None:
        if self.host.undo():
            self._over_for = 0
            self._house.speaker.play("parlour/undo")
        else:
            self._house.refuse(_NO_UNDO)

    def _lift_curtain(self) -> None:
        self.host.lift_curtain()
        self._house.deaf_for = _CURTAIN_GUARD / 2

    def _help(self) -> None:
        setup = self.match.setup
        self._house.stack.push(HelpScene(self._house, setup.game, setup.options))

    def _history(self) -> None:
        self._house.stack.push(HistoryScene(self._house, self.presenter))

    def _show_results(self) -> None:
        self._house.stack.push(ResultsScene(self._house, self.match, self._rematch))

    def _rematch(self) -> None:
        """A new game at the same table, with the start passed on."""
        stack = self._house.stack

        def begin() -> None:
            stack.cut_to(stack.scenes.index(self) + 1)
            stack.replace(TableScene(self._house, Match(self.match.setup.rotated(1, new_seed()))))

        leave(stack, begin)
