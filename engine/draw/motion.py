"""Animation as scripts: generators that read from top to bottom like stage directions.

    yield from sound("parlour/step")
    yield from pawn.travel(next_space, 0.2, arc=12)
    yield from together(pawn.to(0.3, alpha=0), effects.burst(pawn.at, GOLD))

A script only changes what is drawn, so it can be dropped at any point to skip it.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import chain
from typing import NamedTuple

Ease = Callable[[float], float]

_AGES = 1e6  # seconds


def linear(t: float) -> float:
    return t


def smooth(t: float) -> float:
    return t * t * (3 - 2 * t)


def ease_in(t: float) -> float:
    return t * t


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def overshoot(t: float) -> float:
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def hump(t: float) -> float:
    """Up to 1 and back to 0."""
    return 4 * t * (1 - t)


class _Tween(NamedTuple):
    seconds: float
    step: Callable[[float], object]
    ease: Ease


class _Cue(NamedTuple):
    sound: str


class _Together(NamedTuple):
    scripts: tuple[Script, ...]


class Hold(NamedTuple):
    pass


Script = Iterator[_Tween | _Cue | _Together | Hold]


def tween(seconds: float, step: Callable[[float], object], ease: Ease = smooth) -> Script:
    """Call `step` each frame with a number that runs from 0 to 1."""
    yield _Tween(seconds, step, ease)


def change(thing: object, seconds: float, ease: Ease = smooth, **targets: float) -> Script:
    """Move any of a thing's numbers to new values: `change(app, 0.4, height=1)`."""
    starts = {name: getattr(thing, name) for name in targets}

    def step(t: float) -> None:
        for name, target in targets.items():
            setattr(thing, name, starts[name] + (target - starts[name]) * t)

    yield from tween(seconds, step, ease)


def wait(seconds: float) -> Script:
    return tween(seconds, float)


def sound(name: str) -> Script:
    """Play assets/sounds/<name>.wav."""
    yield _Cue(name)


def hold() -> Script:
    """Keep this picture until somebody goes on. It is for an event that `gathers` the room.

    A press before then skips to here and no further. It cannot be part of a `together`.
    """
    yield Hold()


def together(*scripts: Script, stagger: float = 0) -> Script:
    """Run scripts side by side, each starting `stagger` seconds after the one before."""
    yield _Together(tuple(chain(wait(stagger * i), script) for i, script in enumerate(scripts)))


def in_turn(*scripts: Script) -> Script:
    return chain(*scripts)


class Performance:
    """A script being played. With `calm`, things take as long but do not move: they arrive."""

    def __init__(self, script: Script, play: Callable[[str], None], calm: bool = False) -> None:
        self._script, self._play, self._calm = script, play, calm
        self.holding = False  # set this false to go on
        self._tween: _Tween | None = None
        self._elapsed = 0.0
        self._parts: list[Performance] = []

    def advance(self, seconds: float) -> float | None:
        """Play on. Returns the time left over once the script has ended, and until then None."""
        while not self.holding:
            if self._tween:
                length, step, ease = self._tween
                self._elapsed += seconds
                ended = self._elapsed >= length
                step(ease(1.0 if ended or self._calm else self._elapsed / length))
                if not ended:
                    return None
                seconds, self._tween = self._elapsed - length, None
            elif self._parts:
                spare = [part.advance(seconds) for part in self._parts]
                self._parts = [
                    p for p, left in zip(self._parts, spare, strict=True) if left is None
                ]
                if self._parts:
                    return None
                seconds = min(left for left in spare if left is not None)
            match next(self._script, None):
                case None:
                    return seconds
                case _Tween() as beat:
                    self._tween, self._elapsed = beat, 0.0
                case _Cue(name):
                    self._play(name)
                case _Together(scripts):
                    self._parts = [Performance(each, self._cue, self._calm) for each in scripts]
                case Hold():
                    self.holding = True
        return None

    def hurry(self) -> None:
        """Go silently to the next hold, or to the end."""
        play, self._play = self._play, lambda name: None
        self.advance(_AGES)
        self._play = play

    def finish(self) -> None:
        """Go silently to the end, past any holds."""
        self.hurry()
        while self.holding:
            self.holding = False
            self.hurry()

    def _cue(self, name: str) -> None:
        self._play(name)
