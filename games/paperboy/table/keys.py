"""The five keys of each corner. They are scancodes: positions, whatever is printed on them."""

from collections.abc import MutableMapping
from functools import cached_property

import pygame

ACT_KEYS = (pygame.K_SPACE, pygame.K_RETURN, pygame.K_KP_ENTER)
ARROWS = (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN)

FIFTH = 4  # the four before it take the centre's cards
EACH = 5

_PRINTED = "ZXCVA1234Q7890PM,./L"  # the default keys, as a US keyboard has them
_DEFAULT = (29, 27, 6, 25, 4, 30, 31, 32, 33, 20, 36, 37, 38, 39, 19, 16, 54, 55, 56, 15)

_SCANCODES = range(4, 224)  # the modifiers come after these
_UNPRINTED = 1 << 30  # SDL's code for a key with no letter is its scancode with this bit
_LETTERS = range(33, 0x1100)  # every alphabet that a layout prints on its keys
_STEERING = frozenset((*ACT_KEYS, *ARROWS, pygame.K_TAB, pygame.K_ESCAPE))
_ALWAYS_TAKEN = _STEERING | {pygame.K_F1, pygame.K_F11, pygame.K_h}
_UNFIT = frozenset((pygame.K_CAPSLOCK, pygame.K_NUMLOCK, pygame.K_BACKSPACE, pygame.K_DELETE))


class Keyboard:
    def __init__(self, preferences: MutableMapping[str, str]) -> None:
        self._preferences = preferences
        self._codes = _read(preferences.get("keys", ""))

    def code(self, corner: int, key: int) -> int:
        return self._codes[corner * EACH + key]

    def find(self, scancode: int, key: int = pygame.K_UNKNOWN) -> tuple[int, int] | None:
        """The corner that has this key, and which of its five it is.

        The keys that work the menus stay free, wherever the system has put them.
        """
        if key in _STEERING:
            return None
        return divmod(self._codes.index(scancode), EACH) if scancode in self._codes else None

    def names(self, corner: int) -> tuple[str, ...]:
        return tuple(self._name(self.code(corner, key)) for key in range(EACH))

    def bind(self, corner: int, key: int, scancode: int) -> None:
        """Whoever had the new key gets the old one, so that no key ever has two uses."""
        old = self.code(corner, key)
        traded = {old: scancode, scancode: old}
        self._codes = tuple(traded.get(code, code) for code in self._codes)
        self._preferences["keys"] = " ".join(map(str, self._codes))

    def reset(self) -> None:
        self._codes = _DEFAULT
        self._preferences.pop("keys", None)

    def _name(self, scancode: int) -> str:
        if letter := self._layout.get(scancode):
            return letter.upper() if len(letter.upper()) == 1 else letter
        if scancode in _DEFAULT:
            return _PRINTED[_DEFAULT.index(scancode)]
        name = pygame.key.name(scancode | _UNPRINTED).strip("[]")  # "[7]" is on the keypad
        return f"N{name}" if len(name) == 1 else name.title() or f"#{scancode}"

    @cached_property
    def _layout(self) -> dict[int, str]:
        """What is printed on each key. It is empty until a window has been opened."""
        # pygame has no call from a scancode to its letter, but this table answers the reverse.
        scancode_of = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
        return {scancode_of[letter]: chr(letter) for letter in reversed(_LETTERS)}


def objection(key: int, scancode: int) -> str:
    """Why this key cannot be one of a person's five, or ""."""
    if key in _ALWAYS_TAKEN:
        return "That key already has a use in every game. Press another."
    if key in _UNFIT or scancode not in _SCANCODES:
        return "That key cannot be used. Press a letter, a digit or a sign."
    return ""


def _read(stored: str) -> tuple[int, ...]:
    """The stored keys, unless the settings file has been damaged."""
    try:
        codes = tuple(map(int, stored.split()))
    except ValueError:
        return _DEFAULT
    sound = len(codes) == len({*codes} & {*_SCANCODES}) == len(_DEFAULT)
    return codes if sound else _DEFAULT
