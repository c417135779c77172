"""The scenes' side of a frame: commands and time go in, and a described picture comes out."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pygame import Surface

from engine.access.outline import Outline
from engine.draw.canvas import Canvas
from engine.draw.marker import Stills
from engine.draw.painter import Area, Mark, painted
from engine.draw.sprites import Size, Sprites
from engine.draw.transcript import Words
from engine.input.commands import (
    READING,
    Aim,
    Click,
    Close,
    Command,
    Do,
    Dropped,
    Hover,
    Press,
    Release,
    Typed,
)
from engine.input.drags import Drags
from engine.input.taps import PAUSE, Seen, Taps
from engine.input.text_input import TextInput
from engine.shell.app import App
from engine.shell.memory import give_back
from engine.shell.question import leave
from engine.shell.scene import Scene
from engine.storage.settings import TEXT_SCALES
from engine.ui.focus import STEERING, Focus
from engine.ui.page import PAGE
from engine.ui.widgets import Ui

if TYPE_CHECKING:
    from engine.shell.announcer import Announcer

_TICK = 0.05  # how often a picture with animated tiles is drawn
_ALWAYS_MEANT = (Do.BACK, Do.HELP, Do.UNDO, Do.FULL_SCREEN, *READING)  # they choose nothing
_TAPS_BEFORE_ADVICE = 5
_ADVICE = "There is a choice to make. Stop tapping for a moment, then choose."


class Output(NamedTuple):
    """What one frame shows and sounds. Nothing in it changes, so another thread can show it."""

    marks: list[Mark] | None = None  # None if the picture is as it was
    sounds: tuple[str, ...] = ()
    situation: int = 0  # see engine/input/taps.py
    sheet: Surface | None = None  # the marks already painted, for a new scene or size
    fades: bool = False  # whether that sheet fades in
    last: bool = False  # no scene is left
    outline: Outline | None = None  # for a screen reader, and None if it is as it was
    news: tuple[str, ...] = ()  # what that should announce
    field: Area | None = None  # where text is being typed


class SceneRunner:
    def __init__(
        self,
        app: App,
        sprites: Sprites,
        size: Size,
        *,
        tidy: bool,
        begin: Callable[[App], None] | None = None,
    ) -> None:
        """With `tidy`, the memory of closed scenes is given back, which takes a moment.

        `begin` puts the first scenes on the stack, as part of the first step.
        """
        self.size = size  # to be changed from outside, for the next step
        self.listened_to = False  # likewise: a screen reader is running
        self.fading = False  # a scene is being made that will fade in
        self.taps = Taps()
        self._app, self._sprites, self._tidy, self._begin = app, sprites, tidy, begin
        self._size = (0, 0)
        self._scene: Scene | None = None
        self._situation: Hashable = None
        self._asked_to_close: tuple[Scene, float] | None = None  # the question, and when
        self._text_input, self._drags = TextInput(), Drags()
        self._field: Area | None = None
        self._stills: Stills = {}
        self._marks: list[Mark] = []
        self._announcer: Announcer | None = None
        self._transcript: list[Words] = []
        self._stale = self._fresh = True
        self._seconds = 0.0
        self._next_tick: float | None = None

    def step(self, commands: Iterable[tuple[Command, Seen]], seconds: float) -> Output:
        app = self._app
        if begin := self._begin:
            self._begin = None
            begin(app)
        self._seconds += seconds
        self._notice_new_size()
        self._notice_reader()
        self._notice_new_situation()
        for command, seen in self._sifted(commands):
            if app.stack.scenes:
                self._obey(command, seen)
                self._notice_new_situation()
        if app.stack.scenes:
            self._stale |= app.stack.top.update(seconds)
        if not app.stack.scenes:
            return Output(last=True)
        self._stale |= app.notices.update(seconds) | app.covers.gallery.update(seconds)
        self._stale |= self._next_tick is not None and self._seconds >= self._next_tick
        self._notice_new_situation()
        drawn = self._stale
        output = (
            self._describe() if drawn else Output(None, app.speaker.take(), self.taps.situation)
        )._replace(field=self._field)
        notices = app.notices.take()
        if not self._announcer:
            return output
        outline, news = self._announcer.follow(self._transcript if drawn else None, *notices)
        return output._replace(outline=outline, news=news)

    # Commands

    def _sifted(self, commands: Iterable[tuple[Command, Seen]]) -> Iterator[tuple[Command, Seen]]:
        for given, seen in commands:
            for command in self._text_input.sift(given, seen.now, in_field=bool(self._field)):
                if self._app.stack.scenes:
                    yield from self._drags.sift(command, seen, self._app.stack.top.drags)

    def _obey(self, command: Command, seen: Seen) -> None:
        app, scene = self._app, self._app.stack.top
        if self._announcer:
            self._announcer.notice(command)
        match command:
            case Close():
                self._close(seen.now)
            case Hover(pixel):
                if self.taps.stirs(pixel, seen):
                    self._stale |= self._move_focus(command) | scene.obey(command)
            case Dropped(path):
                self._stale = True
                if not (scene.takes_files and scene.obey(command)):
                    app.workshop.take_dropped(app, Path(path))
            case Release():
                scene.obey(command)
            case Aim():
                if seen.situation == self.taps.situation:
                    self._aim(command)
            case Press(Do.FULL_SCREEN):
                app.settings.full_screen = not app.settings.full_screen
                app.keep_settings()
            case _ if self._meant(command, seen):
                self._stale = True
                self.taps.rest_pointer()
                if not scene.obey(command):
                    self._use_spots(command)
                elif not _is_tap(command) and not isinstance(command, Typed):  # Space types too
                    self.taps.aim()  # such as the digits of a bid, which Enter may follow at once

    def _meant(self, command: Command, seen: Seen) -> bool:
        if not isinstance(command, Press | Click):
            return True
        if isinstance(command, Press) and command.does in _ALWAYS_MEANT:
            return True
        current = seen.situation == self.taps.situation
        if current and self._stale:
            self._compose()  # the press is meant for what the one before it brought up
        spot = self._app.stack.top.focus.chosen_by(command)
        if not (_is_tap(command) or (spot and current)):
            return current
        choice = spot.key if spot and not spot.hurries else None
        meant = self.taps.admit(command, seen, choice, spot.repeats if spot else None)
        if self.taps.ignored >= _TAPS_BEFORE_ADVICE:
            self._app.notices.say(_ADVICE)
            self._stale = True
        return meant

    def _use_spots(self, command: Command) -> None:
        app, scene = self._app, self._app.stack.top
        if isinstance(command, Press) and command.does in STEERING:
            self.taps.aim()
        scene.focus.follow(command)
        if isinstance(command, Press) and command.does is Do.BACK:
            scene.back()
        elif (spot := scene.focus.chosen_by(command)) and spot.refusal:
            app.refuse(spot.refusal)
        elif spot:
            app.notices.hush()
            app.speaker.play("parlour/click")
            spot.action()

    def _aim(self, aim: Aim) -> None:
        """A screen reader names its spot, so its press is meant, and is for no other."""
        scene = self._app.stack.top
        if aim.does is None and aim.key == scene.focus.key:
            return  # it only follows the focus, perhaps into a field
        if not scene.obey(aim):
            if self._stale:
                self._compose()
            if spot := scene.focus.find(aim.key):
                scene.focus.point_at(spot.key)
                scene.focus.settle()
                self.taps.aim()
                if aim.does is Do.ACT or (aim.does and spot.adjust):
                    self._use_spots(Press(aim.does))
        self._stale = True

    def _move_focus(self, hover: Hover) -> bool:
        focus = self._app.stack.top.focus
        before = focus.key
        focus.follow(hover)
        if moved := focus.key != before:
            self.taps.aim()
        return moved

    def _close(self, now: float) -> None:
        """The close button asks before it loses moves. Pressed again, it closes all the same."""
        stack, asked = self._app.stack, self._asked_to_close
        if not (asked and asked[0] in stack.scenes):
            leave(stack, lambda: stack.cut_to(0))
            self._asked_to_close = (stack.top, now) if stack.scenes else None
        elif now > asked[1] + PAUSE:
            stack.cut_to(0)

    def _notice_new_situation(self) -> None:
        stack, settings = self._app.stack, self._app.settings
        if not stack.scenes:
            return
        scene, situation = stack.top, stack.top.situation
        if new_scene := scene is not self._scene:
            calm = settings.reduced_motion or settings.speed == "instant"
            self.fading, self._fresh = self._scene is not None and not calm, True
            scene.focus.point_at(scene.focus.key)  # and not wherever the mouse was left
        if new_scene or situation != self._situation:
            self._scene, self._situation, self._stale = scene, situation, True
            self.taps.begin(new_scene=new_scene)
            scene.situation_changed()

    # The picture

    def _describe(self) -> Output:
        if self._fresh and self._tidy and self._marks:
            self._marks = []
            give_back()
        self._compose()
        sheet = painted(self._size, self._marks) if self._fresh else None
        sounds, fades = self._app.speaker.take(), self.fading
        self._stale = self._fresh = self.fading = False
        return Output(self._marks, sounds, self.taps.situation, sheet, fades)

    def _notice_new_size(self) -> None:
        if (size := self.size) != self._size:
            self._size, self._stills = size, {}
            self._sprites.size_for(size)
            self._stale = self._fresh = True

    def _notice_reader(self) -> None:
        if (listened_to := self.listened_to) != bool(self._announcer):
            from engine.shell.announcer import Announcer

            self._app.listened_to = listened_to
            self._announcer = Announcer(self._app.stack) if listened_to else None
            self._stale = True

    def _read_clock(self) -> int:
        self._next_tick = self._seconds + _TICK
        return int(self._seconds * 1000)

    def _compose(self) -> None:
        self._draw()
        if self._app.stack.top.focus.settle():
            self._draw()

    def _draw(self) -> None:
        app, (width, height) = self._app, self._size
        scale = min(width / PAGE.w, height / PAGE.h)
        canvas = Canvas(self._sprites, self._size, scale, self._stills)
        canvas.want_text(TEXT_SCALES[app.settings.text_size])
        canvas.clock, self._next_tick = self._read_clock, None
        *below, top = app.stack.visible
        for scene in below:
            scene.draw(Ui(canvas, Focus()))
        top.focus.spots, canvas.fields = [], []
        if self._announcer:
            canvas.transcript = self._transcript = []
        top.draw(Ui(canvas, top.focus))
        canvas.transcript = None
        app.notices.draw(canvas)
        self._field = next(iter(canvas.fields), None)
        self._marks, self._stills = canvas.marks, canvas.stills
        self._sprites.trim(mark[0] for mark in canvas.marks)


def _is_tap(command: Command) -> bool:
    return isinstance(command, Click) or (isinstance(command, Press) and command.does is Do.ACT)
