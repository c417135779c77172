"""The five keys of each corner. They are places, whatever is printed on them."""

from collections.abc import MutableMapping
from functools import cached_property

from engine.input.commands import DIRECTIONS, Do, Press
from engine.input.keyboard_layout import KeyNames, can_be_bound, places_of

FIFTH = 4  # the four before it take the centre's cards
EACH = 5

_DEFAULT = places_of("ZXCVA1234Q7890PM,./L")
_STORABLE = range(4, 224)  # every place that a settings file may hold
_STEERING = (Do.ACT, Do.BACK, Do.NEXT, Do.PREVIOUS, *DIRECTIONS)
_FREE = (None, Do.HOME, Do.END, Do.PAGE_UP, Do.PAGE_DOWN)  # no table has a use for these


class Keyboard:
    def __init__(self, preferences: MutableMapping[str, str]) -> None:
        self._preferences = preferences
        self._codes = _read(preferences.get("keys", ""))

    def code(self, corner: int, key: int) -> int:
        return self._codes[corner * EACH + key]

    def find(self, press: Press) -> tuple[int, int] | None:
        """The corner that has this key, and which of its five it is.

        The keys that work the menus stay free, wherever the system has put them.
        """
        if press.does in _STEERING or press.place not in self._codes:
            return None
        return divmod(self._codes.index(press.place), EACH)

    def names(self, corner: int) -> tuple[str, ...]:
        return tuple(self._names[self.code(corner, key)] for key in range(EACH))

    def bind(self, corner: int, key: int, place: int) -> None:
        """Whoever had the new key gets the old one, so that no key ever has two uses."""
        old = self.code(corner, key)
        traded = {old: place, place: old}
        self._codes = tuple(traded.get(code, code) for code in self._codes)
        self._preferences["keys"] = " ".join(map(str, self._codes))

    def reset(self) -> None:
        self._codes = _DEFAULT
        self._preferences.pop("keys", None)

    @cached_property
    def _names(self) -> KeyNames:
        return KeyNames()


def objection(press: Press) -> str:
    """Why this key cannot be one of a person's five, or ""."""
    if press.does in (Do.ERASE, Do.DELETE) or not can_be_bound(press.place):
        return "That key cannot be used. Press a letter, a digit or a sign."
    if press.does not in _FREE:
        return "That key already has a use in every game. Press another."
    return ""


def _read(stored: str) -> tuple[int, ...]:
    """The stored keys, unless the settings file has been damaged."""
    try:
        codes = tuple(map(int, stored.split()))
    except ValueError:
        return _DEFAULT
    sound = len(codes) == len({*codes} & {*_STORABLE}) == len(_DEFAULT)
    return codes if sound else _DEFAULT
