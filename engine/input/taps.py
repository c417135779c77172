"""Which presses were meant. People double-click, tap Space to hurry, and leave the mouse anywhere.

A *situation* is a scene together with what it is asking. A press counts only if the situation was
on screen when it was made. A *run* is taps that follow each other without a pause. Once a run has
hurried something along it may only go on hurrying: a real choice waits for a pause, or for *aim*,
which is anything that shows that the person has looked, such as moving the focus. The
one choice that a run may make is to click again on a spot that *repeats*, such as a deck.
"""

import math
from collections.abc import Hashable
from typing import NamedTuple

from engine.input.commands import Click, Pixel, Press

PAUSE = 0.6  # seconds between taps that end a run
_DOUBLE = 0.4  # a press that follows a choice sooner than this is its second half
_REACTION = 0.3  # nobody has read a new choice sooner than this
_REPEAT = 0.35  # clicks on a spot that repeats count one by one if they are this far apart
DRIFT = 8  # pixels by which a pointer at rest may tremble, or slip in a double click


class Seen(NamedTuple):
    """What was on the screen when a command was given."""

    now: float  # in seconds
    situation: int  # they are numbered from 1, as they come
    since: float


class _Tap(NamedTuple):
    command: Press | Click | None = None
    seen: Seen = Seen(-math.inf, 0, 0)
    chose: Hashable = None  # the key of the spot, if it made a choice


class Taps:
    def __init__(self) -> None:
        self.situation = 0
        self.ignored = 0  # taps in a row that would have made a choice
        self._last = _Tap()
        self._repeatable: Hashable = None  # the last choice, if it was a click that may be repeated
        self._settled_at = -math.inf  # until then, the taps that opened a scene do nothing in it
        self._aimed = self._pointed = False  # since the last tap, and in this situation
        self._pointer: Pixel | None = None
        self._anchor: Pixel | None = None  # where it came to rest
        self._resting = True

    def begin(self, *, new_scene: bool) -> None:
        """A new situation has come."""
        self.situation += 1
        if new_scene:
            self._settled_at = self._last.seen.now + PAUSE
            self._repeatable = None
        self._forget_aim()

    def aim(self) -> None:
        self._aimed = True

    def rest_pointer(self) -> None:
        self._resting, self._anchor = True, self._pointer

    def stirs(self, pixel: Pixel, seen: Seen) -> bool:
        """Whether the pointer has been moved to here, and has not merely drifted or been found."""
        self._pointer = pixel
        if self._anchor is None or seen.situation != self.situation:
            self._anchor = pixel
        elif not self._resting or self._far(pixel):
            self._anchor, self._resting, self._pointed = pixel, False, True
            return True
        return False

    def admit(
        self, tap: Press | Click, seen: Seen, choice: Hashable, repeats: Hashable = None
    ) -> bool:
        """As `allows`, for a tap that has been made. `repeats` is that of the spot."""
        repeatable = (choice, repeats) if isinstance(tap, Click) and repeats is not None else None
        meant = self.allows(tap, seen, choice) or self._repeats(repeatable, seen)
        if meant and choice is not None:
            self._repeatable = repeatable
        self.ignored = 0 if meant or choice is None else self.ignored + 1
        self._last = _Tap(tap, seen, choice if meant else None)
        if isinstance(tap, Click):
            self._pointer = tap.pixel
        self._forget_aim()
        return meant

    def allows(self, tap: Press | Click, seen: Seen, choice: Hashable) -> bool:
        """`choice` is the key of the spot that the tap would choose, or None if it only hurries."""
        last = self._last
        gap, shown = seen.now - last.seen.now, seen.now - seen.since
        clicks = isinstance(tap, Click) and isinstance(last.command, Click)
        if seen.situation != self.situation:
            return False
        if self._aimed or self._aims_itself(tap, gap):
            return True
        if choice is None:
            second_half = clicks and last.chose is not None and gap < _DOUBLE
            return seen.now >= self._settled_at and not second_half
        if gap >= PAUSE:
            return shown >= _REACTION or self.situation == 1  # the first replaces nothing
        if last.chose is None:
            return False
        if last.seen.situation == self.situation:  # such as the steps of a chooser
            return not clicks or choice == last.chose
        return not clicks and shown >= _DOUBLE  # some people's double clicks are slow

    def _repeats(self, repeatable: Hashable, seen: Seen) -> bool:
        same = repeatable is not None and repeatable == self._repeatable
        apart = seen.now - self._last.seen.now >= _REPEAT
        return same and apart and seen.situation == self.situation

    def _aims_itself(self, tap: Press | Click, gap: float) -> bool:
        """A click somewhere else, or another letter, is no repetition of the last tap."""
        if isinstance(tap, Click):
            return self._pointed or self._far(tap.pixel)
        last = self._last.command
        repeated = gap < PAUSE and isinstance(last, Press) and last.shortcut == tap.shortcut
        return bool(tap.shortcut) and not repeated

    def _far(self, pixel: Pixel) -> bool:
        return self._anchor is None or math.dist(pixel, self._anchor) > DRIFT

    def _forget_aim(self) -> None:
        self._aimed = self._pointed = False
        self.rest_pointer()
