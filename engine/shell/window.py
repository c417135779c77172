"""The real window, and the loop that runs until it closes."""

import os
import time

import pygame
from pygame import Event, Surface

from engine.draw.picture_cache import PictureCache
from engine.draw.sprites import load_art
from engine.errors import UserError
from engine.shell.house import House
from engine.shell.reel import FRAME
from engine.shell.shell import Shell

_IDLE_FRAME = 1 / 30
_DROWSY = 1.0  # seconds without a change, after which input is polled less often
_LONGEST_STEP = 0.1  # after a stall, things carry on from where they were
_SPOILERS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED)


class Window:
    def __init__(self) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        os.environ["SDL_VIDEO_X11_WMCLASS"] = "parlour"  # pygame has set it to the script's name
        try:
            pygame.display.init()
            driver = pygame.display.get_driver()
            if driver in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
                raise pygame.error("no screen was found")
            self._window = pygame.Window(
                "Parlour", _first_size(), resizable=True, allow_high_dpi=True
            )
        except pygame.error as error:
            raise UserError(
                f"There is no display to open a window on ({error}). "
                "The commands list, check, playtest, replay and screenshot need none."
            ) from error
        self._window.minimum_size = (960, 540)
        self._window.set_icon(load_art("parlour/icon", (128, 128), None))
        self._full_screen = False
        pygame.key.set_repeat(350, 70)

    def run(self, house: House) -> None:
        screen = self._window.get_surface()
        shell, size = (
            Shell(house, screen, PictureCache(house.home.cache), threaded=True),
            screen.size,
        )
        last = active = time.perf_counter()
        try:
            while shell.running:
                events = pygame.event.get()
                if any(event.type in (pygame.QUIT, pygame.WINDOWCLOSE) for event in events):
                    return
                self._follow(house)
                screen = self._window.get_surface()
                if screen.size != size or any(event.type in _SPOILERS for event in events):
                    shell.use(screen)
                    size = screen.size
                now = time.perf_counter()
                if now - active > _DROWSY and events:
                    last = now - FRAME  # or what the input starts would begin part of the way in
                elif now - active > _DROWSY and now - last < _LONGEST_STEP:
                    time.sleep(_IDLE_FRAME)  # to wake the scenes costs more than to look for input
                    continue
                changed = shell.frame(map(self._in_pixels, events), min(now - last, _LONGEST_STEP))
                if changed:
                    self.show()
                last, active = now, now if changed or events or shell.busy else active
                if shell.projector.blank:
                    shell.finish()  # the first picture is shown as soon as it is made
                else:
                    period = FRAME if now - active < _DROWSY else _IDLE_FRAME
                    time.sleep(max(0.0, now + period - time.perf_counter()))
        finally:
            shell.close()

    def show(self) -> None:
        self._window.flip()

    def close(self) -> None:
        pygame.quit()

    def _follow(self, house: House) -> None:
        if house.settings.full_screen != self._full_screen:
            self._full_screen = house.settings.full_screen
            if self._full_screen:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()

    def _in_pixels(self, event: Event) -> Event:
        """On a HiDPI screen the mouse is reported in points, which are larger than pixels."""
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            surface: Surface = self._window.get_surface()
            ratio = surface.width / self._window.size[0]
            event.pos = round(event.pos[0] * ratio), round(event.pos[1] * ratio)
        return event


def _first_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    return (1600, 900) if width >= 1900 and height >= 1050 else (1280, 720)
