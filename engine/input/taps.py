"""Which presses were meant. People double-click, tap Space to hurry, and leave the mouse anywhere.

A *situation* is a scene together with what it is asking. A press counts only if the situation was
on screen when it was made. A *run* is taps that follow each other without a pause. Once a run has
hurried something along, or has outlasted its situation, it may only go on hurrying: a real choice
waits for a pause, or for the focus to be moved.
"""

import math
from collections.abc import Hashable
from typing import NamedTuple

from engine.input.commands import Click, Pixel, Press

PAUSE = 0.6  # seconds between taps that end a run
_REACTION = 0.3  # nobody has read a new choice sooner than this
_TREMBLE = 4  # pixels by which a pointer at rest may drift
_SAME_PLACE = 16  # pixels within which two clicks are one aim


class Seen(NamedTuple):
    """What was on the screen when a command was given."""

    now: float  # in seconds
    situation: int  # they are numbered from 1, as they come
    since: float


class Taps:
    def __init__(self) -> None:
        self.situation = 0
        self.ignored = 0  # taps of this run that would have made a choice
        self._last: Press | Click | None = None
        self._last_at = self._rested_until = -math.inf
        self._chose: Hashable = None  # the key of the spot, if the last tap made a choice
        self._hurried = False  # the run may make no choice
        self._crossed = False  # the run has outlasted a scene
        self._aimed = False  # the focus has been moved since the last tap, in this situation
        self._pointer: Pixel | None = None
        self._anchor: Pixel | None = None  # where it was at the last tap or new situation
        self._resting = False

    def begin(self, *, new_scene: bool) -> None:
        """A new situation has come."""
        self.situation += 1
        self._hurried, self._aimed, self._resting = True, False, True
        self._crossed |= new_scene
        self._anchor = self._pointer

    def aim(self) -> None:
        """Somebody has moved the focus."""
        self._aimed = True

    def rest_pointer(self) -> None:
        self._resting = True

    def stirs(self, pixel: Pixel) -> bool:
        """Whether the pointer has been moved to here, and has not merely drifted."""
        if self._resting and self._pointer and math.dist(pixel, self._pointer) <= _TREMBLE:
            return False
        self._pointer, self._resting = pixel, False
        return True

    def wary(self, seen: Seen, *, hurries: bool) -> bool:
        """Whether a tap might be ignored just now."""
        in_run = seen.now - self._last_at < PAUSE
        if hurries and isinstance(self._last, Press):
            return in_run and (self._crossed or seen.now < self._rested_until)
        return not self._aimed and (in_run or self._too_soon(seen))

    def admit(self, tap: Press | Click, seen: Seen, choice: Hashable) -> bool:
        """`choice` is the key of the spot that the tap would choose, or None if it only hurries."""
        unseen = seen.situation != self.situation
        fresh = seen.now - self._last_at >= PAUSE
        aimed = not unseen and (self._aimed or self._aims_anew(tap, fresh))
        if fresh or aimed:
            self._hurried = self._crossed = False
            self._chose, self.ignored = None, 0
        elif self._crossed:
            self._crossed, self._rested_until = unseen, seen.since + PAUSE
        second_half = isinstance(tap, Click) and self._chose not in (None, choice)
        if unseen or second_half:
            meant = False
        elif choice is None:
            meant = fresh or aimed or seen.now >= self._rested_until
        else:
            read = self._chose is not None or not self._too_soon(seen)
            meant = aimed or (read and not self._hurried)
            self.ignored += not meant
        self._last, self._last_at, self._aimed = tap, seen.now, False
        self._chose = choice if meant else None
        self._hurried = self._chose is None
        if isinstance(tap, Click):
            self._pointer = tap.pixel
        self._anchor = self._pointer
        return meant

    def _aims_anew(self, tap: Press | Click, fresh: bool) -> bool:
        """A click somewhere else, or another letter, is no repetition of the last tap."""
        last = self._last
        if isinstance(tap, Click):
            return self._anchor is None or math.dist(tap.pixel, self._anchor) > _SAME_PLACE
        repeated = not fresh and isinstance(last, Press) and last.shortcut == tap.shortcut
        return bool(tap.shortcut) and not repeated

    @staticmethod
    def _too_soon(seen: Seen) -> bool:
        return seen.situation > 1 and seen.now - seen.since < _REACTION
