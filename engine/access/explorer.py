"""Walks a board by its neighbours, whether or not there is a move to make."""

from collections.abc import Hashable, Iterable

from engine.input.commands import DIRECTIONS, Do, Press
from engine.rules.spoken import Place, Way
from engine.wording import counted

_STEPS = {Do.NEXT: 1, Do.PREVIOUS: -1, Do.RIGHT: 1, Do.LEFT: -1}
_PAGES = {Do.PAGE_DOWN: 1, Do.PAGE_UP: -1}
_BY_ARROWS = "The arrows walk the board."
_BY_WAYS = "Left and Right list the ways from here, Up takes one, and Down goes back."


class Explorer:
    """It stands on a place, and may be facing one of the ways that lead from it."""

    def __init__(self) -> None:
        self.places: dict[Hashable, Place] = {}
        self._key: Hashable = None
        self._facing: int | None = None
        self._trail: list[Hashable] = []

    @property
    def spot(self) -> Hashable:
        """The key of the spot that would choose what was last read out."""
        return self._key if (way := self._way) is None else way.spot or way.to

    @property
    def keys(self) -> str:
        return _BY_ARROWS if self._has_arrows else _BY_WAYS

    def survey(self, places: Iterable[Place]) -> None:
        """The board as it is now."""
        self.places = {place.key: place for place in places}
        if self._key not in self.places:
            self._key, self._facing = self._home(), None

    def begin(self, pointed: Hashable) -> str:
        """At the listener's own place or, on a board without one, at what is pointed at."""
        if any(place.home for place in self.places.values()):
            return self._go(self._home())
        return self._go(pointed if pointed in self.places else self._key)

    def obey(self, press: Press) -> str | None:
        """The words for where this key leads, or None if it is no key for exploring."""
        does, keys = press.does, list(self.places)
        if does in DIRECTIONS and self._has_arrows:
            way = next((way for way in self._here.ways if way.arrow == DIRECTIONS[does]), None)
            return self._go(way.to) if way else f"No further. {self._go(self._key)}"
        if does in _STEPS:
            return self._face(_STEPS[does])
        if does is Do.UP:
            return self._go(way.to) if (way := self._way) else self._face(1)
        if does is Do.DOWN:
            return self._go_back()
        if does in _PAGES:
            return self._go(keys[(keys.index(self._key) + _PAGES[does]) % len(keys)])
        if does is Do.HOME:
            return self._go(self._home())
        return self._seek(press.shortcut) if press.shortcut else None

    @property
    def _here(self) -> Place:
        return self.places[self._key]

    @property
    def _has_arrows(self) -> bool:
        return any(way.arrow for place in self.places.values() for way in place.ways)

    @property
    def _way(self) -> Way | None:
        ways = self._here.ways
        return ways[self._facing % len(ways)] if ways and self._facing is not None else None

    def _home(self) -> Hashable:
        homes = (key for key, place in self.places.items() if place.home)
        return next(homes, next(iter(self.places), None))

    def _go(self, key: Hashable) -> str:
        if key != self._key:
            self._trail.append(self._key)
        self._key, self._facing = key, None
        here = self._here
        unmarked = any(way.arrow is None for way in here.ways)
        return f"{here.words}, {counted(len(here.ways), 'way')}" if unmarked else here.words

    def _go_back(self) -> str:
        while self._trail:
            if (key := self._trail.pop()) in self.places:
                self._key = key
                break
        return self._go(self._key)

    def _face(self, step: int) -> str:
        if not (ways := self._here.ways):
            return "No way leads from here."
        facing = min(step, 0) if self._facing is None else self._facing + step
        self._facing = facing % len(ways)
        way = ways[self._facing]
        return f"{way.words or self.places[way.to].words}, {self._facing + 1} of {len(ways)}"

    def _seek(self, letter: str) -> str:
        keys = list(self.places)
        after = keys.index(self._key) + 1
        for key in keys[after:] + keys[:after]:
            if self.places[key].words.casefold().startswith(letter):
                return self._go(key)
        return f"No place begins with {letter.upper()}."
