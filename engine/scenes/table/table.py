"""A game being played: a session, with a presenter and the frame around it."""

from __future__ import annotations

from collections.abc import Hashable
from math import inf
from pathlib import Path
from typing import NamedTuple

from engine.access.narrator import Narrator, Prompts
from engine.access.outline import Outline
from engine.input.commands import (
    Aim,
    Click,
    Command,
    Do,
    Drag,
    Hover,
    LookedAway,
    Pixel,
    Press,
    Release,
    Wheel,
)
from engine.rules.asks import Race
from engine.rules.controller import Eyes
from engine.rules.goals import goal_line
from engine.rules.match import Match
from engine.rules.rematch import rematch
from engine.scenes.help import HelpScene
from engine.scenes.history import HistoryScene
from engine.scenes.results.results import ResultsScene
from engine.scenes.table.commentary import commentary, spoken_prompt, undo_notice, undo_refusal
from engine.scenes.table.curtain import draw_curtain
from engine.scenes.table.looking import Looking, draw_warning, must_look, should_look
from engine.scenes.table.onlooking import Onlooking
from engine.scenes.table.pause import PauseScene, TableActions
from engine.scenes.table.tips import Tips
from engine.session.session import Session
from engine.shell.app import App
from engine.shell.question import leave
from engine.shell.scene import Scene
from engine.storage.autosave import Autosave
from engine.table.closer_look import CloserLook
from engine.table.controls import Button, Controls, OpenAsk
from engine.table.frame import Frame, Tool, standard_tools
from engine.table.presenter import Presenter
from engine.ui.widgets import Ui

_ENTRIES_A_FRAME = 6
_APPLAUSE = 1.4  # how long the last position stays before the results


class _Situation(NamedTuple):
    entries: int | None  # None throughout a race, and while no person is left in
    asking: bool
    curtained: bool
    lingering: bool
    holding: bool
    eyes: Eyes
    skipping: bool


class TableScene(Scene):
    def __init__(self, app: App, match: Match, resumed: Path | None = None) -> None:
        super().__init__()
        self._app, self.match = app, match
        self._autosave = Autosave(app.home, match, app.notices.warn, resumed)
        self._thinker = app.thinker(match.setup)
        self.session = session = Session(
            match, self._thinker, self._autosave.write, app.settings.hands
        )
        self._goal = goal_line(match.setup)
        self._tips = Tips(session, app.settings)
        self._onlooking = Onlooking(app, session, self._lay_table)
        self._looking = Looking(session, app.speaker)
        self.closer = CloserLook(app.settings, self.focus)
        self._undone = ""  # words that are to be said in the next situation
        self._controls: Controls | None = None
        self._pointed: Hashable = None
        self._covered = False
        self._over_for = 0.0
        self._lay_table()
        self._narrator = Narrator(session.privacy, self.focus, lambda: self.presenter)

    @property
    def situation(self) -> _Situation:
        session, presenter = self.session, self.presenter
        return _Situation(
            None if self._racing or session.unattended(presenter.at) else len(self.match.log),
            self._ask is not None,
            session.curtain is not None,
            session.lingering,
            presenter.holding,
            presenter.eyes,
            self._onlooking.skipping,
        )

    def situation_changed(self) -> None:
        app, situation = self._app, self.situation
        self.focus.reset()
        self._tips.move_on((situation.entries, situation.eyes))
        self._pointed = None
        if situation.curtained:
            app.speaker.play("parlour/curtain")
        if self.session.privacy.needed or (situation.asking and self._controls):
            app.notices.hush()  # it spoke of the last question, or of the last person's hand
        if self._undone:
            app.notices.say(self._undone)
        self._undone = ""
        self._looking.follow()

    def update(self, seconds: float) -> bool:
        if not self._app.listened_to:
            self._narrator.keep_up()
        if self._onlooking.skipping:
            self._onlooking.skip_on()
            self._over_for = inf if self.match.ending else 0
            return True
        session, presenter = self.session, self.presenter
        changed = self._play_on(seconds) | self.closer.update(seconds)
        self._looking.update(seconds)
        if self.match.ending and not presenter.busy and not session.lingering:
            reading = 2 if presenter.speech.bubble else 1  # the last word needs longer
            self._over_for += seconds * presenter.pace / reading
            if self._over_for > _APPLAUSE:
                tie = "" if self.match.stopped else presenter.table.tie_break()
                self._app.stack.push(ResultsScene(self._app, self.match, self._begin, tie))
        self._tips.note_shown(presenter, (self.situation.entries, presenter.eyes))
        if move := session.hinted_move():
            self._point_at(move)
        if moved := session.open_ask is not None and self.focus.key != self._pointed:
            self._pointed = self.focus.key
            presenter.table.point_at(self._pointed)
        return changed or moved or move is not None

    def obey(self, command: Command) -> bool:
        """The game has the first use of every key, and of the wheel."""
        self.closer.notice(command)
        if not isinstance(command, Drag) and self._obey(command):
            return True
        if isinstance(command, Wheel) and self.presenter.table.takes_wheel:
            return False
        if (
            isinstance(command, Press)
            and self._racing
            and self.match.setup.humans
            and not self._ask
        ):
            return False  # any key may be a racer's, and pressed a moment early
        return self.session.curtain is None and self.closer.obey(command)

    def drags(self, pixel: Pixel) -> bool:
        return self.session.curtain is None and self.closer.drags(pixel)

    def _obey(self, command: Command) -> bool:
        session = self.session
        self._looking.notice(command)
        if self._app.listened_to and self._narrator.obey(command):
            return True
        match command:
            case Hover() | Release() | Aim():
                return False
            case Press(Do.HELP):
                self._help()
            case _ if self._onlooking.skipping:
                return False
            case LookedAway():
                session.look_away()
                races = (isinstance(position.ask, Race) for position in self.match.positions)
                if self.match.setup.humans and any(races):
                    self.back()  # between races too, or the next would run unseen
            case Press(Do.UNDO):
                self._undo()
            case Press(Do.HINT) if not self._racing:
                self._ask_hint()
            case Press(Do.ACT) if should_look(session) and not self.focus.spot:
                self._app.notices.say("Press F to look at your hand.")
            case _ if self._ask and not must_look(session):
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

    def outline(self, drawn: Outline) -> Outline:
        look = self._controls and self._controls.look  # for the mouse. A reader has the bar's
        twins = {spot.key for spot in self.focus.spots if spot.action == look and not spot.keyboard}
        return self._narrator.outline(drawn.without(twins), self._words())

    def news(self) -> list[str]:
        narrator = self._narrator
        events = narrator.events(skipping=self._onlooking.skipping)
        return events if self._covered else events + narrator.news(self._words(), self.situation)

    def back(self) -> None:
        actions = TableActions(self._onlooking.change_hands, self._stop, self._rematch)
        self._app.stack.push(PauseScene(self._app, self.match, actions, self._goal))

    def at_stake(self) -> str:
        self._onlooking.end_skip()
        self.session.pause()
        return self._autosave.at_stake()

    def covered(self) -> None:
        self._onlooking.end_skip()
        self.closer.put_down()
        self._covered = True
        self._app.notices.hush()
        self.session.pause()
        self.presenter.table.pause()

    def uncovered(self) -> None:
        self._covered = False
        self.session.keep_secrets(self._app.settings.hands)

    def closed(self) -> None:
        self._onlooking.end_skip()
        self.session.pause()
        self._autosave.close()
        self._thinker.close()
        self._app.keep_settings()  # lessons learnt, and the game's own preferences

    def draw(self, ui: Ui) -> None:
        session, presenter = self.session, self.presenter
        if (seat := session.curtain) is not None:
            draw_curtain(ui, presenter, seat, session.look, self.back)
            return
        frame = Frame(ui, presenter, self.closer)
        ask = None if self._covered or must_look(session) else self._ask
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

    def _words(self) -> Prompts:
        caption = self._controls.caption if self._controls else ""
        prompt = spoken_prompt(self.session, self.presenter, caption)
        return Prompts(prompt, caption if self._ask else "", ": ".join(self._note() or ()))

    def _controls_for(self, ui: Ui, ask: OpenAsk | None) -> Controls:
        session, refuse = self.session, self._app.refuse
        shown, behind = self.presenter.ask, self._onlooking.skipping
        clock = shown.now if behind and isinstance(shown, Race) else int(session.clock)
        return Controls(ui, session, ask, clock=clock, paused=self._covered, refuse=refuse)

    def _draw_commentary(self, ui: Ui, frame: Frame) -> None:
        presenter, words = self.presenter, self._commentary()
        buttons = self._looking.buttons(needed=True)
        if presenter.holding:
            buttons = [Button("on", "Go on", presenter.go_on, primary=True)]
        buttons[:0] = self._onlooking.buttons(presenter)
        skippable = presenter.busy and presenter.waits and not buttons

        def surround() -> None:
            room = frame.draw_surround(self._tools(), self._note())
            if skippable:
                room = frame.draw_aside(room, "Space or a click skips")
            frame.draw_prompt(room, *words, buttons)

        labels, players = tuple(button.label for button in buttons), self.match.setup.players
        moment = self.situation, self._covered, len(self.match.log), presenter.at, players
        told = words, len(presenter.remarks), presenter.speech.bubble, self._note()
        ui.still((moment, told, skippable, labels), surround)

    @property
    def _ask(self) -> OpenAsk | None:
        """A race among computer players asks nobody anything."""
        return self.session.open_ask if self.match.setup.humans else None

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

    def _lay_table(self) -> None:
        """Show the game as it stands, to the people who are at the table now."""
        app, match, session = self._app, self.match, self.session
        self.presenter = session.viewer = Presenter(
            match, session.privacy.eyes, len(match.log), app.settings, app.speaker.play, live=True
        )
        self.presenter.waits = bool(match.setup.humans)
        session.gathers = self.presenter.gathers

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
        if progress := self._onlooking.progress:
            return None, progress
        caption = self._controls.caption if self._controls else ""
        return commentary(self.session, self.presenter, caption)

    def _note(self) -> tuple[str, str] | None:
        if self.session.open_ask and self.session.hint:
            return "Hint", self.session.hint.text
        if tip := self._tips.current(self.presenter):
            return "How to play", tip.text
        # On a wide table a note lies over the game, so there it leaves after the first round.
        in_the_way = self.presenter.table.wide and self.match.turn > len(self.match.setup.players)
        return ("Goal", self._goal) if self._goal and not in_the_way else None

    def _tools(self) -> list[Tool]:
        skipping = self._onlooking.skipping
        no_undo = "Undo must wait for the skip." if skipping else undo_refusal(self.match)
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
        self.closer.follow()
        self._app.speaker.play("parlour/gain")

    def _undo(self) -> None:
        if refusal := undo_refusal(self.match):
            self._app.refuse(refusal)
            return
        self._undone = undo_notice(self.match)
        self.session.undo()
        self._over_for = 0
        self._app.speaker.play("parlour/undo")

    def _stop(self) -> None:
        self.session.stop()
        self.presenter.skip()
        self._over_for = inf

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
