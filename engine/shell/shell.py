"""One frame of the program: input in, picture out. It needs no window, so tests drive it too."""

from collections.abc import Iterable

import pygame
from pygame import Event, Rect, Surface

from engine.draw.canvas import Canvas, Stills
from engine.draw.motion import smooth
from engine.draw.painter import Mark, Painter, lay
from engine.draw.prints import Prints
from engine.draw.sprites import Sprites
from engine.shell.house import House
from engine.shell.scene import PAGE, Scene
from engine.ui.focus import ARROWS, Focus
from engine.ui.widgets import Ui

_FADE = 0.22
_TICK = 0.05  # how often a picture with animated tiles is drawn
_TEXT_SCALES = {"normal": 1.0, "large": 1.12, "largest": 1.25}
_PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)
_INPUT = (*_PRESSES, pygame.MOUSEWHEEL, pygame.TEXTINPUT, pygame.WINDOWFOCUSLOST)
_REPEATING = (*ARROWS, pygame.K_TAB, pygame.K_BACKSPACE, pygame.K_PAGEUP, pygame.K_PAGEDOWN)


class Shell:
    def __init__(self, house: House, screen: Surface, prints: Prints | None = None) -> None:
        self.house = house
        self.sprites = Sprites(prints)
        self._painter = Painter()
        self._held: set[int] = set()
        self._shown: Scene | None = None
        self._seconds = 0.0
        self._next_tick: float | None = None
        self.use(screen)

    def use(self, screen: Surface) -> None:
        """Draw on this surface from now on."""
        self.screen = screen
        self.sprites.size_for(screen.size)
        self._stills: Stills = {}
        self._marks: list[Mark] = []
        self._size = screen.size
        self._fading: Surface | None = None
        self._fade_left = 0.0
        self.repaint()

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
        house = self.house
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
        if self._fading:
            self._fade_left -= seconds
            self._fading, self._stale = self._fading if self._fade_left > 0 else None, True
        if not self._stale:
            return []
        self._compose()
        self._stale = False
        return self._painter.paint(self.screen, self._marks)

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
        if self._shown and not calm:
            self._fading, self._fade_left = self.screen.copy(), _FADE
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
        if self._fading:
            alpha = int(254 * smooth(self._fade_left / _FADE))
            canvas.marks.append((self._fading, (0, 0, width, height), (0, 0), alpha))
        self._marks, self._stills = canvas.marks, canvas.stills
