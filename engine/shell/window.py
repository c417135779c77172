"""The real window, and the loop that runs until it closes."""

import math
import os
import signal
import sys
import time
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

import pygame
from pygame import Event, Surface

from engine.access.outline import Reader
from engine.draw.painter import Area
from engine.draw.picture_cache import PictureCache
from engine.draw.sprites import load_art
from engine.errors import UserError
from engine.input.key_bindings import CLOSERS
from engine.shell.app import App
from engine.shell.shell import Shell
from engine.shell.window_size import Size, first_size, smallest_size
from engine.storage.settings import Settings

FRAME = 1 / 60
_IDLE_FRAME = 1 / 30
_DROWSY = 1.0  # seconds without a change, after which input is polled less often
_LONGEST_STEP = 0.1  # after a stall, things carry on from where they were
_CLOSING = 1.5  # seconds that the scenes have to answer the close button, and then to end
_BRIDGE_FIRST = sys.platform in ("win32", "darwin")  # these refuse one to a window that has shown
_SPOILERS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED)


class Window:
    def __init__(self, settings: Settings) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or Windows hides the list of candidates
        os.environ["SDL_VIDEO_X11_WMCLASS"] = "parlour"  # pygame has set it to the script's name
        try:
            pygame.display.init()
            driver = pygame.display.get_driver()
            if driver in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
                raise pygame.error("no screen was found")
            desktop = _desktop_in_points()
            self._size = first_size(desktop, settings.window)
            self._window = pygame.Window(
                "Parlour",
                self._size,
                resizable=True,
                maximized=settings.maximised,
                allow_high_dpi=True,
                hidden=_BRIDGE_FIRST,
            )
        except pygame.error as error:
            raise UserError(
                f"There is no display to open a window on ({error}). "
                "The commands list, check, playtest, replay and screenshot need none."
            ) from error
        self._window.minimum_size = smallest_size(desktop)
        self._window.set_icon(load_art("parlour/icon", (128, 128), None))
        if _BRIDGE_FIRST:
            self._window.get_surface()  # for which SDL may make the window anew
            _ = self._reader
            self._window.show()
        self._settings = settings
        self._full_screen = self._minimised = self._terminated = False
        self.stuck = False  # the scenes' thread would not end
        pygame.display.set_allow_screensaver(True)
        pygame.key.set_repeat(350, 70)
        pygame.key.stop_text_input()
        self._field: Area | None = None

    def run(self, app: App, begin: Callable[[App], None]) -> None:
        """Until no scene is left. `begin` puts the first ones on the stack."""
        screen = self._window.get_surface()
        shell = Shell(app, screen, PictureCache(app.home.cache), threaded=True, begin=begin)
        before = signal.signal(signal.SIGTERM, self._terminate)
        try:
            self._loop(shell)
        finally:
            pygame.event.pump()  # a resize may have come since the last frame
            self._note_size()
            self.stuck = not shell.close(_CLOSING)
            signal.signal(signal.SIGTERM, before)

    def show(self) -> None:
        self._window.flip()

    def close(self) -> None:
        pygame.quit()

    @cached_property
    def _reader(self) -> Reader | None:
        """The bridge to a screen reader, unless there can be none here."""
        bus = Path(os.environ.get("XDG_RUNTIME_DIR", os.devnull), "bus")
        if not (_BRIDGE_FIRST or os.environ.get("DBUS_SESSION_BUS_ADDRESS") or bus.exists()):
            return None
        try:
            from engine.access.bridge import Bridge

            return Bridge(self._window.handle if _BRIDGE_FIRST else 0)
        except KeyboardInterrupt:
            raise
        except BaseException:  # accesskit is missing or has panicked, which is no Exception
            return None

    def _loop(self, shell: Shell) -> None:
        size = shell.screen.size
        last = active = time.perf_counter()
        close_by = math.inf
        while shell.running and not self._terminated and last < close_by:
            events = pygame.event.get()
            self._follow(events)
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
            self._follow_field(shell.field)
            if changed:
                self.show()
            if not shell.display.blank:  # the first picture does not wait for this
                self._follow_reader(shell)
            if not shell.busy:
                close_by = math.inf  # the scenes have answered, perhaps with a question
            elif any(event.type in CLOSERS for event in events):
                close_by = min(close_by, now + _CLOSING)
            last, active = now, now if changed or events or shell.busy else active
            if shell.display.blank:
                shell.finish(_IDLE_FRAME)  # the first picture is shown as soon as it is made
            else:
                period = FRAME if now - active < _DROWSY else _IDLE_FRAME
                time.sleep(max(0.0, now + period - time.perf_counter()))

    def _follow_reader(self, shell: Shell) -> None:
        if reader := self._reader:
            shell.reader = reader
            reader.follow_window(focused=self._window.focused)

    def _follow_field(self, field: Area | None) -> None:
        """Text input is on only in a field, so that an input method swallows no shortcut."""
        if field == self._field:
            return
        self._field = field
        pygame.key.stop_text_input()
        if field:
            points = self._window.size[0] / self._window.get_surface().width
            pygame.key.set_text_input_rect([round(side * points) for side in field])
            pygame.key.start_text_input()

    def _terminate(self, *_: object) -> None:
        """The system wants the program gone, so nobody is asked anything."""
        self._terminated = True

    def _follow(self, events: list[Event]) -> None:
        """Keep the window and its settings in step."""
        settings = self._settings
        for event in events:
            if event.type == pygame.WINDOWMINIMIZED:
                self._minimised = True
            elif event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
                if not (self._full_screen or self._minimised):
                    settings.maximised = event.type == pygame.WINDOWMAXIMIZED
                self._minimised = False
        if settings.full_screen != self._full_screen:
            self._note_size()
            self._full_screen = settings.full_screen
            if self._full_screen:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()

    def _note_size(self) -> None:
        size = self._window.size
        if not (self._full_screen or self._settings.maximised) and size != self._size:
            self._settings.window = self._size = size

    def _in_pixels(self, event: Event) -> Event:
        """On a HiDPI screen the mouse is reported in points, which are larger than pixels."""
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            surface: Surface = self._window.get_surface()
            ratio = surface.width / self._window.size[0]
            event.pos = round(event.pos[0] * ratio), round(event.pos[1] * ratio)
        return event


def _desktop_in_points() -> Size:
    """Windows alone gives the desktop in pixels, and only a window can tell their scale."""
    width, height = pygame.display.get_desktop_sizes()[0]
    if sys.platform == "win32":
        probe = pygame.Window(size=(400, 200), hidden=True, allow_high_dpi=True)
        scale = probe.get_surface().width / probe.size[0]
        probe.destroy()
        width, height = int(width / scale), int(height / scale)
    return width, height
