"""The scenes' side of a frame: input and time go in, and a description of the picture comes out."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import pygame
from pygame import Event, Surface

from engine.draw.canvas import Canvas, Stills
from engine.draw.painter import Mark, painted
from engine.draw.sprites import Size, Sprites
from engine.shell.house import House
from engine.shell.memory import give_back
from engine.shell.question import leave
from engine.shell.scene import PAGE, Scene
from engine.ui.focus import ARROWS, Focus
from engine.ui.widgets import Ui

PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)
CLOSERS = (pygame.QUIT, pygame.WINDOWCLOSE)

_TICK = 0.05  # how often a picture with animated tiles is drawn
_TEXT_SCALES = {"normal": 1.0, "large": 1.12, "largest": 1.25}
_INPUT = (*PRESSES, pygame.MOUSEWHEEL, pygame.TEXTINPUT, pygame.DROPFILE, pygame.WINDOWFOCUSLOST)
_REPEATING = (*ARROWS, pygame.K_TAB, pygame.K_BACKSPACE, pygame.K_PAGEUP, pygame.K_PAGEDOWN)


class Shot(NamedTuple):
    """What one frame shows and sounds. Nothing in it changes, so it can be shown later."""

    marks: list[Mark] | None = None  # None if the picture is as it was
    sounds: tuple[str, ...] = ()
    sheet: Surface | None = None  # the marks already painted, for a new scene or size
    fades: bool = False  # whether that sheet fades in
    last: bool = False  # no scene is left


class Director:
    def __init__(
        self,
        house: House,
        sprites: Sprites,
        size: Size,
        *,
        tidy: bool,
        begin: Callable[[House], None] | None = None,
    ) -> None:
        """With `tidy`, the memory of closed scenes is given back, which takes a moment.

        `begin` puts the first scenes on the stack, as part of the first step.
        """
        self._begin = begin
        self._asked_to_close: tuple[Scene, float] | None = None  # the question, and when
        self.size = size  # to be changed from outside, for the next shot
        self.fading = False  # a scene is being made that will fade in
        self._house, self._sprites, self._tidy = house, sprites, tidy
        self._size = (0, 0)
        self._held: set[int] = set()
        self._shown: Scene | None = None
        self._stills: Stills = {}
        self._marks: list[Mark] = []
        self._stale = self._fresh = True
        self._seconds = 0.0
        self._next_tick: float | None = None

    def step(self, events: Iterable[Event], seconds: float) -> Shot:
        house = self._house
        if begin := self._begin:
            self._begin = None
            begin(house)
        self._seconds += seconds
        house.deaf_for -= seconds
        self._notice_new_size()
        for event in events:
            if event.type in CLOSERS:
                self._close()
            elif house.stack.scenes and self._admits(event):
                if self._stale and event.type in PRESSES:
                    self._compose()  # the press is meant for what the one before it brought up
                self._handle(event)
                self._notice_new_scene()
        if house.stack.scenes:
            self._stale |= house.stack.top.update(seconds)
        if not house.stack.scenes:
            return Shot(last=True)
        self._stale |= house.notices.update(seconds)
        self._stale |= self._next_tick is not None and self._seconds >= self._next_tick
        self._notice_new_scene()
        return self._shoot() if self._stale else Shot(None, house.speaker.take())

    def _shoot(self) -> Shot:
        if self._fresh and self._tidy and self._marks:
            self._marks = []
            give_back()
        self._compose()
        sheet = painted(self._size, self._marks) if self._fresh else None
        shot = Shot(self._marks, self._house.speaker.take(), sheet, self.fading)
        self._stale = self._fresh = self.fading = False
        return shot

    def _close(self) -> None:
        """The close button asks before it loses moves. Pressed again, it closes all the same."""
        stack, asked = self._house.stack, self._asked_to_close
        if not (asked and asked[0] in stack.scenes):
            leave(stack, lambda: stack.cut_to(0))
            self._asked_to_close = (stack.top, self._seconds) if stack.scenes else None
        elif self._seconds > asked[1] + asked[0].guard:
            stack.cut_to(0)

    def _admits(self, event: Event) -> bool:
        """A held key acts once, and a scene's guard swallows presses meant for the one before."""
        if event.type == pygame.KEYUP:
            self._held.discard(event.scancode)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._held.clear()
        elif event.type == pygame.KEYDOWN:
            if event.scancode in self._held and event.key not in _REPEATING:
                return False
            self._held.add(event.scancode)
        if event.type in PRESSES and self._house.deaf_for > 0:
            return False
        return event.type in _INPUT or event.type == pygame.MOUSEMOTION

    def _handle(self, event: Event) -> None:
        house, scene = self._house, self._house.stack.top
        if event.type == pygame.MOUSEMOTION:
            before = scene.focus.key
            scene.focus.handle(event)
            self._stale |= scene.handle(event) or scene.focus.key != before
            return
        self._stale = True
        key = event.key if event.type == pygame.KEYDOWN else None
        if key == pygame.K_F11:
            house.settings.full_screen = not house.settings.full_screen
            house.keep_settings()
        elif scene.handle(event):
            return
        elif key == pygame.K_ESCAPE:
            scene.back()
        elif spot := scene.focus.handle(event):
            if spot.refusal:
                house.refuse(spot.refusal)
            else:
                house.notices.hush()
                house.speaker.play("parlour/click")
                spot.action()

    def _notice_new_size(self) -> None:
        if (size := self.size) != self._size:
            self._size, self._stills = size, {}
            self._sprites.size_for(size)
            self._stale = self._fresh = True

    def _notice_new_scene(self) -> None:
        stack, settings = self._house.stack, self._house.settings
        if not stack.scenes or stack.top is self._shown:
            return
        calm = settings.reduced_motion or settings.speed == "instant"
        self.fading = self._shown is not None and not calm
        self._shown = stack.top
        self._stale = self._fresh = True
        self._house.deaf_for = stack.top.guard

    def _read_clock(self) -> int:
        self._next_tick = self._seconds + _TICK
        return int(self._seconds * 1000)

    def _compose(self) -> None:
        self._draw()
        if self._house.stack.top.focus.settle():
            self._draw()

    def _draw(self) -> None:
        house, (width, height) = self._house, self._size
        scale = min(width / PAGE.w, height / PAGE.h)
        canvas = Canvas(self._sprites, self._size, scale, self._stills)
        canvas.text_scale = _TEXT_SCALES[house.settings.text_size]
        canvas.clock, self._next_tick = self._read_clock, None
        *below, top = house.stack.visible
        for scene in below:
            scene.draw(Ui(canvas, Focus()))
        top.focus.spots = []
        top.draw(Ui(canvas, top.focus))
        house.notices.draw(canvas)
        self._marks, self._stills = canvas.marks, canvas.stills
        self._sprites.trim(mark[0] for mark in canvas.marks)
