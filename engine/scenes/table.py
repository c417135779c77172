"""A game being played: a session, with a presenter and the frame around it."""

from __future__ import annotations

from collections.abc import Hashable
from pathlib import Path
from typing import NamedTuple

from engine.input.commands import Click, Command, Do, Hover, LookedAway, Press
from engine.rules.asks import Race
from engine.rules.controller import Eyes
from engine.rules.match import Match
from engine.rules.setup import new_seed
from engine.scenes.curtain import draw_curtain
from engine.scenes.help import HelpScene
from engine.scenes.history import HistoryScene
from engine.scenes.pause import PauseScene
from engine.scenes.results import ResultsScene
from engine.session.session import Session
from engine.shell.app import App
from engine.shell.question import leave
from engine.shell.scene import Scene
from engine.storage.autosave import Autosave
from engine.table.controls import Button, Controls
from engine.table.frame import Frame, Tool, standard_tools
from engine.table.presenter import Presenter
from engine.table.table import Lesson
from engine.ui.widgets import Ui

_ENTRIES_A_FRAME = 6
_APPLAUSE = 1.4  # how long the last position stays before the results
_NO_UNDO = "There is nothing to take back: undo stops at the last roll, draw or reveal."
_NO_HINT = "A hint needs a choice to think about, and there is none just now."


class _Situation(NamedTuple):
    entries: int | None  # None in a race, which is one situation from its start to its end
    asking: bool
    curtained: bool
    lingering: bool
    eyes: Eyes


class TableScene(Scene):
    def __init__(self, app: App, match: Match, resumed: Path | None = None) -> None:
        super().__init__()
        self._app, self.match = app, match
        self._autosave = Autosave(app.home, match, app.notices.warn, resumed)
        self._thinker = app.thinker(match.setup)
        self.session = session = Session(match, self._thinker, self._autosave.write)
        self.presenter = session.viewer = Presenter(
            match, session.privacy.eyes, len(match.log), app.settings, app.speaker.play
        )
        session.gathers = session.gathers or self.presenter.gathers
        self._controls: Controls | None = None
        self._taught: tuple[int | None, str] | None = None  # at which entry, and what topic
        self._pointed: Hashable = None
        self._covered = False
        self._over_for = 0.0

    @property
    def situation(self) -> _Situation:
        session = self.session
        entries = None if self._racing else len(self.match.log)
        asking, curtained = session.open_ask is not None, session.curtain is not None
        return _Situation(entries, asking, curtained, session.lingering, self.presenter.eyes)

    def situation_changed(self) -> None:
        app, situation = self._app, self.situation
        self.focus.reset()
        if self._taught and self._taught[0] != situation.entries:
            app.settings.learnt.add(self._taught[1])
        self._taught = self._pointed = None
        if situation.curtained:
            app.speaker.play("parlour/curtain")
        if self.session.privacy.needed:
            app.notices.hush()

    def update(self, seconds: float) -> bool:
        session, presenter = self.session, self.presenter
        changed = self._play_on(seconds)
        if self.match.ending and not presenter.busy and not session.lingering:
            self._over_for += seconds * presenter.pace
            if self._over_for > _APPLAUSE:
                self._app.stack.push(ResultsScene(self._app, self.match, self._rematch))
        if lesson := self._lesson():
            self._taught = self.situation.entries, self._topic(lesson)
        if move := session.hinted_move():
            self._point_at(move)
        if moved := session.open_ask is not None and self.focus.key != self._pointed:
            self._pointed = self.focus.key
            presenter.table.point_at(self._pointed)
        return changed or moved or move is not None

    def obey(self, command: Command) -> bool:
        session = self.session
        match command:
            case Hover():
                return False
            case LookedAway():
                if any(isinstance(position.ask, Race) for position in self.match.positions):
                    self.back()  # between races too, or the next would run unseen
            case Press(Do.HELP):
                self._help()
            case Press(Do.UNDO):
                self._undo()
            case Press(Do.HINT) if not self._racing:
                self._ask_hint()
            case _ if session.open_ask:
                return bool(self._controls and self.presenter.table.obey(command, self._controls))
            case Press(Do.ACT) | Click() if self._waiting and not self.focus.chosen_by(command):
                self._over_for += _APPLAUSE * (bool(self.match.ending) and not self.presenter.busy)
                self.presenter.skip()
                session.hurry()
            case _:
                return False
        return True

    def back(self) -> None:
        self._app.stack.push(PauseScene(self._app, self.match.setup, self._rematch))

    def at_stake(self) -> str:
        self.session.pause()
        return self._autosave.at_stake()

    def covered(self) -> None:
        self._covered = True
        self._app.notices.hush()
        self.session.pause()
        self.presenter.table.pause()

    def uncovered(self) -> None:
        self._covered = False

    def closed(self) -> None:
        self.session.pause()
        self._autosave.close()
        self._thinker.close()
        self._app.keep_settings()  # lessons learnt, and the game's own preferences

    def draw(self, ui: Ui) -> None:
        session, presenter = self.session, self.presenter
        if (seat := session.curtain) is not None:
            draw_curtain(ui, presenter, seat, session.lift_curtain, self.back)
            return
        frame, ask = Frame(ui, presenter), None if self._covered else session.open_ask
        self._controls = controls = Controls(
            frame.stage,
            session,
            ask,
            clock=int(session.clock),
            paused=self._covered,
            refuse=self._app.refuse,
        )
        frame.draw_table(controls)
        if ask is None:
            commentary = self._commentary()

            def surround() -> None:
                frame.draw_prompt(frame.draw_surround(self._tools(), self._note()), *commentary)

            moment = self.situation, self._covered, len(self.match.log), commentary[:2]
            ui.still((moment, presenter.at, len(presenter.remarks)), surround)
            return
        room = frame.draw_surround(self._tools(), self._note())
        if session.privacy.may_peek(ask):
            controls.button("See my hand", session.privacy.peek, key="peek")
        frame.draw_ask(room, ask, controls)

    @property
    def _racing(self) -> bool:
        return isinstance(self.match.ask, Race)

    @property
    def _waiting(self) -> bool:
        """Whether people have only to watch."""
        return self.session.curtain is None and not self.session.lingering

    def _play_on(self, seconds: float) -> bool:
        """Let the game run on until it needs a person. Returns whether the picture changed."""
        session, presenter, changed = self.session, self.presenter, False
        for _ in range(_ENTRIES_A_FRAME):
            changed |= presenter.advance(seconds)
            if self._racing and not presenter.busy:
                presenter.keep_time(int(session.clock))
                changed |= not presenter.holds_clock
            if not session.advance(seconds):
                break
            changed, seconds = True, 0
        return changed

    def _commentary(self) -> tuple[int | None, str, list[Button]]:
        """The bar while nobody at the screen is asked anything."""
        session, presenter, setup = self.session, self.presenter, self.match.setup
        if session.lingering:
            done = Button("hide", "Hide my hand", session.vacate, primary=True)
            return session.privacy.seated, "Take a look, then pass the screen on.", [done]
        if (ending := self.match.ending) and not presenter.busy:
            return None, f"{setup.verdict(ending.winners)}.", []
        seat = None if self.match.ending else presenter.actor
        thinking = seat is not None and seat not in setup.humans and not presenter.busy
        if presenter.table.wide and presenter.remarks and not self.match.ending:
            return None, presenter.remarks[-1].text, []  # there is no sidebar to tell it
        return seat, "is thinking…" if thinking else "" if seat is None else "is playing.", []

    def _note(self) -> tuple[str, str] | None:
        if self.session.open_ask and self.session.hint:
            return "Hint", self.session.hint.text
        return ("How to play", lesson.text) if (lesson := self._lesson()) else None

    def _lesson(self) -> Lesson | None:
        settings, ask = self._app.settings, self.session.open_ask
        lesson = self.presenter.table.lesson(ask) if ask and settings.lessons else None
        return lesson if lesson and self._topic(lesson) not in settings.learnt else None

    def _topic(self, lesson: Lesson) -> str:
        return f"{self.match.setup.game.id}/{lesson.topic}"

    def _tools(self) -> list[Tool]:
        no_undo = _NO_UNDO if self.match.undo_point() is None else ""
        return standard_tools(
            self._ask_hint, self._undo, self._history, self._help, self.back, no_undo
        )

    def _ask_hint(self) -> None:
        self.focus.reset()
        if not self.session.ask_hint():
            self._app.refuse(_NO_HINT)

    def _point_at(self, move: str) -> None:
        direct = (spot.key for spot in self.focus.spots if spot.move == move)
        key: Hashable = self.presenter.table.suggest(move)
        self.focus.point_at(next(direct, None) if key is None else key)
        self._app.speaker.play("parlour/gain")

    def _undo(self) -> None:
        if self.session.undo():
            self._over_for = 0
            self._app.speaker.play("parlour/undo")
        else:
            self._app.refuse(_NO_UNDO)

    def _help(self) -> None:
        setup = self.match.setup
        self._app.stack.push(HelpScene(self._app, setup.game, setup.options))

    def _history(self) -> None:
        self._app.stack.push(HistoryScene(self._app, self.presenter))

    def _rematch(self) -> None:
        """A new game at the same table, with the start passed on."""
        stack = self._app.stack

        def begin() -> None:
            stack.cut_to(stack.scenes.index(self) + 1)
            stack.replace(TableScene(self._app, Match(self.match.setup.rotated(1, new_seed()))))

        leave(stack, begin)
