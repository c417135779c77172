"""A game being played: a session, with a presenter and the frame around it."""

from __future__ import annotations

from collections.abc import Hashable
from pathlib import Path
from typing import NamedTuple

from engine.input.commands import Click, Command, Do, Hover, LookedAway, Press, Release
from engine.rules.asks import Decision, Race
from engine.rules.controller import PUBLIC, Eyes
from engine.rules.match import Match
from engine.rules.rematch import rematch
from engine.scenes.curtain import draw_curtain
from engine.scenes.help import HelpScene
from engine.scenes.history import HistoryScene
from engine.scenes.looking import LESSON, Looking, draw_warning
from engine.scenes.pause import PauseScene
from engine.scenes.results import ResultsScene
from engine.session.session import Session
from engine.shell.app import App
from engine.shell.question import leave
from engine.shell.scene import Scene
from engine.storage.autosave import Autosave
from engine.table.controls import Button, Controls, OpenAsk
from engine.table.frame import Frame, Tool, standard_tools
from engine.table.presenter import Presenter
from engine.ui.widgets import Ui

_ENTRIES_A_FRAME = 6
_APPLAUSE = 1.4  # how long the last position stays before the results
_NO_UNDO = "There is nothing to take back: undo stops at the last roll, draw or reveal."


class _Situation(NamedTuple):
    entries: int | None  # None in a race, which is one situation from its start to its end
    asking: bool
    curtained: bool
    lingering: bool
    holding: bool
    eyes: Eyes


class TableScene(Scene):
    def __init__(self, app: App, match: Match, resumed: Path | None = None) -> None:
        super().__init__()
        self._app, self.match = app, match
        self._autosave = Autosave(app.home, match, app.notices.warn, resumed)
        self._thinker = app.thinker(match.setup)
        self.session = session = Session(
            match, self._thinker, self._autosave.write, app.settings.hands
        )
        self.presenter = session.viewer = Presenter(
            match, session.privacy.eyes, len(match.log), app.settings, app.speaker.play, live=True
        )
        self.presenter.waits = bool(match.setup.humans)
        session.gathers = self.presenter.gathers
        self._looking = Looking(session, app.speaker)
        self._undone = ""  # words that are to be said in the next situation
        self._controls: Controls | None = None
        self._taught: tuple[Hashable, str] | None = None  # when a tip was shown, and which
        self._pointed: Hashable = None
        self._covered = False
        self._over_for = 0.0

    @property
    def situation(self) -> _Situation:
        session = self.session
        entries = None if self._racing else len(self.match.log)
        asking, curtained = session.open_ask is not None, session.curtain is not None
        holding, eyes = self.presenter.holding, self.presenter.eyes
        return _Situation(entries, asking, curtained, session.lingering, holding, eyes)

    def situation_changed(self) -> None:
        app, situation = self._app, self.situation
        self.focus.reset()
        if self._taught and self._taught[0] != (situation.entries, situation.eyes):
            app.settings.learnt.add(self._taught[1])
        self._taught = self._pointed = None
        if situation.curtained:
            app.speaker.play("parlour/curtain")
        if self.session.privacy.needed or (situation.asking and self._controls):
            app.notices.hush()  # it spoke of the last question, or of the last person's hand
        if self._undone:
            app.notices.say(self._undone)
        self._undone = ""
        self._looking.follow()

    def update(self, seconds: float) -> bool:
        session, presenter = self.session, self.presenter
        changed = self._play_on(seconds)
        self._looking.update(seconds)
        if self.match.ending and not presenter.busy and not session.lingering:
            self._over_for += seconds * presenter.pace
            if self._over_for > _APPLAUSE:
                tie = presenter.table.tie_break()
                self._app.stack.push(ResultsScene(self._app, self.match, self._begin, tie))
        if tip := self._tip():
            self._taught = (self.situation.entries, presenter.eyes), tip[0]
        if move := session.hinted_move():
            self._point_at(move)
        if moved := session.open_ask is not None and self.focus.key != self._pointed:
            self._pointed = self.focus.key
            presenter.table.point_at(self._pointed)
        return changed or moved or move is not None

    def obey(self, command: Command) -> bool:
        session = self.session
        self._looking.notice(command)
        match command:
            case Hover() | Release():
                return False
            case LookedAway():
                session.look_away()
                if any(isinstance(position.ask, Race) for position in self.match.positions):
                    self.back()  # between races too, or the next would run unseen
            case Press(Do.HELP):
                self._help()
            case Press(Do.UNDO):
                self._undo()
            case Press(Do.HINT) if not self._racing:
                self._ask_hint()
            case Press(Do.ACT) if self._should_look and not self.focus.spot:
                self._app.notices.say("Press F to look at your hand.")
            case _ if session.open_ask and not self._must_look:
                return bool(self._controls and self.presenter.table.obey(command, self._controls))
            case _ if self._racing and self._controls and self.presenter.table.cuts_in(command):
                self.presenter.skip()
                controls = self._controls_for(self._controls.ui, session.open_ask)
                return self.presenter.table.obey(command, controls)
            case Press(Do.ACT) | Click() if self._waiting and not self.focus.chosen_by(command):
                self._over_for += _APPLAUSE * (bool(self.match.ending) and not self.presenter.busy)
                self.presenter.hurry()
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
        self.session.keep_secrets(self._app.settings.hands)

    def closed(self) -> None:
        self.session.pause()
        self._autosave.close()
        self._thinker.close()
        self._app.keep_settings()  # lessons learnt, and the game's own preferences

    def draw(self, ui: Ui) -> None:
        session, presenter = self.session, self.presenter
        if (seat := session.curtain) is not None:
            draw_curtain(ui, presenter, seat, session.look, self.back)
            return
        frame = Frame(ui, presenter)
        ask = None if self._covered or self._must_look else session.open_ask
        self._controls = controls = self._controls_for(frame.stage, ask)
        frame.draw_table(controls)
        if ask:
            room = frame.draw_surround(self._tools(), self._note())
            controls.buttons[:0] = self._looking.buttons(needed=False)
            frame.draw_ask(room, ask, controls)
        else:
            self._draw_commentary(ui, frame)
        if (seat := session.privacy.looking) is not None:
            draw_warning(ui.canvas, presenter.table.inks[seat])

    def _controls_for(self, ui: Ui, ask: OpenAsk | None) -> Controls:
        session, refuse = self.session, self._app.refuse
        clock = int(session.clock)
        return Controls(ui, session, ask, clock=clock, paused=self._covered, refuse=refuse)

    def _draw_commentary(self, ui: Ui, frame: Frame) -> None:
        presenter, commentary = self.presenter, self._commentary()
        buttons = self._looking.buttons(needed=True)
        if presenter.holding:
            buttons = [Button("on", "Go on", presenter.go_on, primary=True)]
        skippable = presenter.busy and presenter.waits and not buttons

        def surround() -> None:
            room = frame.draw_surround(self._tools(), self._note())
            if skippable:
                room = frame.draw_aside(room, "Space or a click skips")
            frame.draw_prompt(room, *commentary, buttons)

        moment = self.situation, self._covered, len(self.match.log), commentary, skippable
        told = len(presenter.remarks), presenter.speech.bubble
        ui.still((moment, presenter.at, told, self._note()), surround)

    @property
    def _must_look(self) -> bool:
        """Whether a person is asked, and has no move to make while their hand is down."""
        return isinstance(ask := self.session.open_ask, Decision) and not ask.moves

    @property
    def _should_look(self) -> bool:
        """Whether a person is asked for a move that may rest on their face-down hand."""
        ask = self.session.open_ask
        return self._must_look or (ask is not None and self.session.privacy.unsighted(ask))

    @property
    def _racing(self) -> bool:
        return isinstance(self.match.ask, Race)

    @property
    def _waiting(self) -> bool:
        """Whether people have only to watch."""
        situation = self.situation
        return not (
            situation.asking or situation.curtained or situation.lingering or situation.holding
        )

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

    def _commentary(self) -> tuple[int | None, str]:
        """The bar while the table offers nothing."""
        session, presenter, setup = self.session, self.presenter, self.match.setup
        if session.lingering:
            return session.privacy.looking, "Take a look, then hide your hand."
        if self._must_look:
            return presenter.actor, "Look at your hand to play. Everyone else, look away."
        caption = self._controls.caption if self._controls else ""
        if presenter.holding:
            return None, caption or "Go on when everybody has seen this."
        if (ending := self.match.ending) and not presenter.busy:
            return None, f"{setup.verdict(ending.winners)}."
        if caption:
            return None, caption
        seat = None if self.match.ending else presenter.actor
        thinking = seat is not None and seat not in setup.humans and not presenter.busy
        if presenter.table.wide and presenter.remarks and not self.match.ending:
            return None, presenter.remarks[-1].text  # there is no sidebar to tell it
        return seat, "is thinking…" if thinking else "" if seat is None else "is playing."

    def _note(self) -> tuple[str, str] | None:
        if self.session.open_ask and self.session.hint:
            return "Hint", self.session.hint.text
        return ("How to play", tip[1]) if (tip := self._tip()) else None

    def _tip(self) -> tuple[str, str] | None:
        """The name under which it will be remembered as learnt, and its words."""
        settings, session, setup = self._app.settings, self.session, self.match.setup
        if not (settings.lessons and (ask := session.open_ask)):
            return None
        seats = setup.humans if isinstance(ask, Race) or ask.seat is None else [ask.seat]
        who = "+".join(sorted(setup.names[seat] for seat in seats))
        lessons = [("parlour", LESSON if session.privacy.unsighted(ask) else None)]
        if not self._must_look:
            lessons.append((setup.game.id, self.presenter.table.lesson(ask)))
        for owner, lesson in lessons:
            topic = lesson and f"{owner}/{lesson.topic}"
            if lesson and settings.learnt.isdisjoint((topic, f"{topic}/{who}")):
                return f"{topic}/{who}", lesson.text
        return None

    def _tools(self) -> list[Tool]:
        no_undo = _NO_UNDO if self.match.undo_point() is None else ""
        return standard_tools(
            self._ask_hint, self._undo, self._history, self._help, self.back, no_undo
        )

    def _ask_hint(self) -> None:
        self.focus.reset()
        if refusal := self.session.ask_hint():
            self._app.refuse(refusal)

    def _point_at(self, move: str) -> None:
        direct = (spot.key for spot in self.focus.spots if spot.move == move)
        key: Hashable = self.presenter.table.suggest(move)
        self.focus.point_at(next(direct, None) if key is None else key)
        self._app.speaker.play("parlour/gain")

    def _undo(self) -> None:
        """Among several people it says what it took back, so that nobody's move vanishes unseen."""
        match = self.match
        if (at := match.undo_point()) is None:
            self._app.refuse(_NO_UNDO)
            return
        if len(match.setup.humans) > 1 and isinstance(ask := match.positions[at].ask, Decision):
            told = match.history(PUBLIC)[len(match.history(PUBLIC, at)) :]
            deed = told[0].text if told else f"{match.setup.names[ask.seat]}’s last choice"
            self._undone = f"Taken back: {deed}"
        self.session.undo()
        self._over_for = 0
        self._app.speaker.play("parlour/undo")

    def _help(self) -> None:
        setup = self.match.setup
        self._app.stack.push(HelpScene(self._app, setup))

    def _history(self) -> None:
        self._app.stack.push(HistoryScene(self._app, self.presenter))

    def _rematch(self) -> None:
        self._begin(Match(rematch(self.match)))

    def _begin(self, match: Match) -> None:
        """Another game takes the place of this one."""
        stack = self._app.stack

        def begin() -> None:
            stack.cut_to(stack.scenes.index(self) + 1)
            stack.replace(TableScene(self._app, match))

        leave(stack, begin)
