"""One frame of the program: input in, picture out. It needs no window, so tests drive it too."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

import pygame
from pygame import Event, Rect, Surface

from engine.draw.canvas import Canvas, Stills
from engine.draw.painter import Mark, Painter, lay
from engine.draw.prints import Prints
from engine.draw.sprites import Sprites
from engine.shell.house import House
from engine.shell.memory import give_back
from engine.shell.scene import PAGE, Scene
from engine.shell.transition import Transition
from engine.ui.focus import ARROWS, Focus
from engine.ui.widgets import Ui

if TYPE_CHECKING:
    from concurrent.futures import Future

_TICK = 0.05  # how often a picture with animated tiles is drawn
_TEXT_SCALES = {"normal": 1.0, "large": 1.12, "largest": 1.25}
_PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)
_INPUT = (*_PRESSES, pygame.MOUSEWHEEL, pygame.TEXTINPUT, pygame.WINDOWFOCUSLOST)
_REPEATING = (*ARROWS, pygame.K_TAB, pygame.K_BACKSPACE, pygame.K_PAGEUP, pygame.K_PAGEDOWN)


class Shell:
    """With `threaded`, a picture full of new art is made on another thread while frames go on.

    Meanwhile this thread touches no scene, and input waits.
    """

    def __init__(
        self, house: House, screen: Surface, prints: Prints | None = None, *, threaded: bool = False
    ) -> None:
        self.house = house
        self._threaded = threaded
        self._loading: Future[None] | None = None
        self._waiting: list[Event] = []
        self.sprites = Sprites(prints)
        self._painter = Painter()
        self._held: set[int] = set()
        self._shown: Scene | None = None
        self._seconds = 0.0
        self._next_tick: float | None = None
        self.use(screen)

    def use(self, screen: Surface) -> None:
        """Draw on this surface from now on."""
        self.finish_loading()
        self.screen = screen
        self.sprites.size_for(screen.size)
        self._stills: Stills = {}
        self._marks: list[Mark] = []
        self._size = screen.size
        self._transition: Transition | None = None
        self.repaint()
        if self._shown:
            self._shown.heavy = True

    @property
    def loading(self) -> bool:
        return self._loading is not None

    def finish_loading(self) -> None:
        if loading := self._loading:
            self._loading = None
            loading.result()

    def repaint(self) -> None:
        self._painter.forget()
        self._stale = True

    def picture(self) -> Surface:
        """The last frame, painted afresh: a window's own surface is lost when it is resized."""
        surface = Surface(self._size, 0, 32)
        lay(surface, self._marks)
        return surface

    def frame(self, events: Iterable[Event], seconds: float) -> list[Rect]:
        """Returns the areas of the screen that changed."""
        if self._loading and not self._loading.done():
            self._waiting += events
            dimmed = self._transition and self._transition.dim(self.screen, seconds)
            return [self.screen.get_rect()] if dimmed else []
        self.finish_loading()
        house, events, self._waiting = self.house, [*self._waiting, *events], []
        self._seconds += seconds
        house.deaf_for -= seconds
        for event in events:
            if house.stack.scenes and self._admits(event):
                if self._stale and event.type in _PRESSES:
                    self._compose()  # the press is meant for what the one before it brought up
                self._handle(event)
                self._notice_new_scene()
        if not house.stack.scenes:
            return []
        self._stale |= house.stack.top.update(seconds)
        self._stale |= house.notices.update(seconds)
        self._stale |= self._next_tick is not None and self._seconds >= self._next_tick
        self._notice_new_scene()
        if self._stale and self._start_loading():
            return []
        return self._paint(seconds)

    def _start_loading(self) -> bool:
        scene = self.house.stack.top
        heavy, scene.heavy = scene.heavy, False
        if heavy and self._threaded:
            from concurrent.futures import ThreadPoolExecutor

            loader = ThreadPoolExecutor(1)
            self._loading = loader.submit(self._load)
            loader.shutdown(wait=False)
        return self.loading

    def _load(self) -> None:
        give_back()
        self._compose()

    def _paint(self, seconds: float) -> list[Rect]:
        changed, transition = [], self._transition
        if self._stale:
            self._compose()
            self._stale = False
            changed = self._painter.paint(
                transition.new if transition else self.screen, self._marks
            )
        if transition is None:
            return changed
        if not transition.fade(self.screen, seconds):
            self._transition = None
        return [self.screen.get_rect()]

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
        if event.type in _PRESSES and self.house.deaf_for > 0:
            return False
        return event.type in _INPUT or event.type == pygame.MOUSEMOTION

    def _handle(self, event: Event) -> None:
        house, scene = self.house, self.house.stack.top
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

    def _notice_new_scene(self) -> None:
        stack, settings = self.house.stack, self.house.settings
        if not stack.scenes or stack.top is self._shown:
            return
        calm = settings.reduced_motion or settings.speed == "instant"
        if self._shown:
            stack.top.heavy = True
            self._transition = None if calm else Transition(self.screen)
            self._painter.forget()
        self._shown, self._stale = stack.top, True
        self.house.deaf_for = stack.top.guard

    def _read_clock(self) -> int:
        self._next_tick = self._seconds + _TICK
        return int(self._seconds * 1000)

    def _compose(self) -> None:
        self._draw()
        if self.house.stack.top.focus.settle():
            self._draw()

    def _draw(self) -> None:
        width, height = size = self._size
        canvas = Canvas(self.sprites, size, min(width / PAGE.w, height / PAGE.h), self._stills)
        canvas.text_scale = _TEXT_SCALES[self.house.settings.text_size]
        canvas.clock, self._next_tick = self._read_clock, None
        *below, top = self.house.stack.visible
        for scene in below:
            scene.draw(Ui(canvas, Focus()))
        top.focus.spots = []
        top.draw(Ui(canvas, top.focus))
        self.house.notices.draw(canvas)
        self._marks, self._stills = canvas.marks, canvas.stills
        self.sprites.trim(mark[0] for mark in canvas.marks)
