"""Words for somebody who started the app by a double-click, and so has no terminal."""

import os
import sys
from contextlib import suppress

_WARNING_ICON = 0x30
_MARGIN = 28
_WRAP = 600


def show_message(text: str) -> None:
    """Waits until it is dismissed. With no screen, it does nothing."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, "Parlour", _WARNING_ICON)
    else:
        with suppress(ImportError, RuntimeError):  # pygame.error is a RuntimeError
            _show_window(text)


def _show_window(text: str) -> None:
    """SDL's own box may need zenity. This needs none of our files either: they may be the fault."""
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    import pygame

    os.environ["SDL_VIDEO_X11_WMCLASS"] = "parlour"
    pygame.quit()  # or the window that failed would stay open
    pygame.display.init()
    pygame.font.init()
    if pygame.display.get_driver() in ("offscreen", "dummy"):
        return
    font = pygame.Font(None, 24)
    words = font.render(f"{text}\n\nPress a key or click to close.", True, "ivory", None, _WRAP)
    window = pygame.Window("Parlour", words.get_rect().inflate(2 * _MARGIN, 2 * _MARGIN).size)
    dismissals = pygame.KEYDOWN, pygame.MOUSEBUTTONUP, pygame.WINDOWCLOSE, pygame.QUIT
    while pygame.event.wait(100).type not in dismissals:
        window.get_surface().fill("#10302a")
        window.get_surface().blit(words, (_MARGIN, _MARGIN))
        window.flip()
