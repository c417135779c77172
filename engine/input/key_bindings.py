"""From pygame's events to commands. This is the table of what each key does."""

import pygame
from pygame import Event

from engine.input.commands import (
    DIRECTIONS,
    Click,
    Close,
    Command,
    Composing,
    Do,
    Dropped,
    Hover,
    LookedAway,
    MiddleClick,
    Press,
    Release,
    RightClick,
    Typed,
    Wheel,
)
from engine.input.keyboard_layout import shortcut_of

CLOSERS = (pygame.QUIT, pygame.WINDOWCLOSE)

_KEYS = {
    pygame.K_SPACE: Do.ACT,
    pygame.K_RETURN: Do.ACT,
    pygame.K_KP_ENTER: Do.ACT,
    pygame.K_ESCAPE: Do.BACK,
    pygame.K_TAB: Do.NEXT,
    pygame.K_LEFT: Do.LEFT,
    pygame.K_RIGHT: Do.RIGHT,
    pygame.K_UP: Do.UP,
    pygame.K_DOWN: Do.DOWN,
    pygame.K_PAGEUP: Do.PAGE_UP,
    pygame.K_PAGEDOWN: Do.PAGE_DOWN,
    pygame.K_HOME: Do.HOME,
    pygame.K_END: Do.END,
    pygame.K_BACKSPACE: Do.ERASE,
    pygame.K_DELETE: Do.DELETE,
    pygame.K_F1: Do.HELP,
    pygame.K_F2: Do.READ_STANDINGS,
    pygame.K_F3: Do.READ_MOVES,
    pygame.K_F4: Do.READ_POSITION,
    pygame.K_F5: Do.READ_HAND,
    pygame.K_F6: Do.EXPLORE,
    pygame.K_F7: Do.READ_SCREEN,
    pygame.K_F11: Do.FULL_SCREEN,
}
_LETTERS = {"h": Do.HINT, "m": Do.MAGNIFY}
_SIGNS = {  # unless the key is also a digit, as on a French keyboard
    pygame.K_PLUS: Do.ZOOM_IN,
    pygame.K_EQUALS: Do.ZOOM_IN,
    pygame.K_KP_PLUS: Do.ZOOM_IN,
    pygame.K_MINUS: Do.ZOOM_OUT,
    pygame.K_KP_MINUS: Do.ZOOM_OUT,
}
_WITH_CONTROL = {"z": Do.UNDO, "v": Do.PASTE, "a": Do.SELECT_ALL}  # or Command, on a Mac
_THE_DESKTOPS = (Do.ACT, Do.NEXT, Do.BACK, Do.READ_POSITION)  # with Alt, they are the desktop's
_REPEATING = (*DIRECTIONS, Do.NEXT, Do.PREVIOUS, Do.ERASE, Do.DELETE, Do.PAGE_UP, Do.PAGE_DOWN)
_BUTTONS = {
    pygame.BUTTON_LEFT: Click,
    pygame.BUTTON_RIGHT: RightClick,
    pygame.BUTTON_MIDDLE: MiddleClick,
}


class Translator:
    """A key that is held down acts once, unless it is one that steps through things."""

    def __init__(self) -> None:
        self._held: set[int] = set()

    def command(self, event: Event) -> Command | None:
        match event.type:
            case pygame.KEYDOWN:
                press, held = _press(event), event.scancode in self._held
                self._held.add(event.scancode)
                return None if held and press.does not in _REPEATING else press
            case pygame.KEYUP:
                self._held.discard(event.scancode)
                return Release(event.scancode, event=event)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return Release(0, event=event)
            case pygame.MOUSEMOTION:
                return Hover(event.pos, bool(event.buttons[0]), event=event)
            case pygame.MOUSEBUTTONDOWN if event.button in _BUTTONS:
                return _BUTTONS[event.button](event.pos, event=event)
            case pygame.MOUSEWHEEL:
                return Wheel(-event.y, event=event)
            case pygame.TEXTINPUT:
                return Typed(event.text, event=event)
            case pygame.TEXTEDITING:
                return Composing(event.text, event.start, event=event)
            case pygame.DROPFILE:
                return Dropped(event.file, event=event)
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
                return LookedAway(event=event)
        return Close(event=event) if event.type in CLOSERS else None


def _press(event: Event) -> Press:
    does = _KEYS.get(event.key)
    shortcut = "" if does else shortcut_of(event.key, event.scancode)
    if event.mod & pygame.KMOD_ALT:  # Windows reports AltGr, which types signs, as Ctrl and Alt
        does, shortcut = None if does in _THE_DESKTOPS else does, ""
    elif does is Do.NEXT and event.mod & pygame.KMOD_SHIFT:
        does = Do.PREVIOUS
    elif event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
        does, shortcut = does or _WITH_CONTROL.get(shortcut), ""
    does = does or (_LETTERS.get(shortcut) if shortcut else _SIGNS.get(event.key))
    types = bool(shortcut) or event.key == pygame.K_SPACE
    shifted = bool(event.mod & pygame.KMOD_SHIFT)
    return Press(does, shortcut, event.scancode, types, shifted, event=event)


def calls(press: Press, hotkey: str | int) -> bool:
    """Whether this is a spot's shortcut, which a table may also give as pygame's code for a key."""
    if isinstance(hotkey, str):
        return hotkey == press.shortcut
    if shortcut := shortcut_of(hotkey, 0):
        return shortcut == press.shortcut
    return press.event is not None and press.event.key == hotkey
