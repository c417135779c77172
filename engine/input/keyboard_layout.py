"""The keyboard's layout: which letter lies in which place.

A place is SDL's scancode, which is the same on every layout. Settings store places.
"""

from string import ascii_lowercase

import pygame

# As a US keyboard has them, in the order of their scancodes. NUL stands for a key with no letter.
_US = "\0" * 4 + ascii_lowercase + "1234567890" + "\0" * 5 + "-=[]\\\0;'`,./"
_KEYPAD = {getattr(pygame, f"K_KP{digit}"): str(digit) for digit in range(10)}
_UNPRINTED = 1 << 30  # SDL's code for a key with no letter is its scancode with this bit
_ALPHABETS = range(33, 0x1100)  # every letter that a layout prints on its keys
_LOCKS = (pygame.KSCAN_CAPSLOCK, pygame.KSCAN_NUMLOCK)


def shortcut_of(key: int, place: int) -> str:
    """By its letter where the layout has that letter, and by its place where it has not."""
    if 0 < key < 128 and chr(key).isalnum():
        return chr(key).lower()
    if key in _KEYPAD:
        return _KEYPAD[key]
    usual = _US[place : place + 1]
    return usual if usual.isalnum() and _place_of(ord(usual)) in (0, place) else ""


def places_of(letters: str) -> tuple[int, ...]:
    """Where a US keyboard has these letters, digits and signs."""
    return tuple(_US.index(letter) for letter in letters.lower())


def can_be_bound(place: int) -> bool:
    """Whether a player may take this key for their own. Modifiers and locks will not do."""
    return pygame.KSCAN_A <= place < pygame.KSCAN_LCTRL and place not in _LOCKS


class KeyNames:
    """What is printed on each key, by the layout that was in use when this was made."""

    def __init__(self) -> None:
        self._printed = {_place_of(letter): chr(letter) for letter in reversed(_ALPHABETS)}

    def __getitem__(self, place: int) -> str:
        if letter := self._printed.get(place) or _US[place : place + 1].strip("\0"):
            return letter.upper() if len(letter.upper()) == 1 else letter
        name = pygame.key.name(place | _UNPRINTED).strip("[]")  # "[7]" is on the keypad
        return f"N{name}" if len(name) == 1 else name.title() or f"#{place}"


def _place_of(key: int) -> int:
    """0 if the layout has no such key, or no window has been opened."""
    # pygame has no call for this, but its table of pressed keys makes just this look-up.
    return int(pygame.key.ScancodeWrapper(range(512))[key])  # type: ignore[arg-type]
