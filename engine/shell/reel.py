"""Runs the director on a thread of its own, and ahead of the screen whenever nobody is asked.

So a slow step stalls nothing. While a scene is built, the window goes on. While new art is
rasterised or a save is flushed in the middle of an animation, the shots already made are shown.
"""

import sys
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import NamedTuple

from pygame import Event

from engine.shell.director import PRESSES, Director, Shot

FRAME = 1 / 60

_LEAD = 10  # the most shots in hand
_RESERVE = 6  # with no more than this many left, more are made. It hides a step of 100 ms
_PATIENCE = 0.008  # how long a frame waits for the answer to input
_TURN = 0.001  # how long Python on one thread may keep the other waiting


class _Order(NamedTuple):
    events: list[Event]
    seconds: float
    early: bool
    most: int  # shots


class Reel:
    """Its methods are for the window's thread. The other works only when it is given an order."""

    def __init__(self, director: Director) -> None:
        self._director = director
        self._orders: SimpleQueue[_Order | None] = SimpleQueue()
        self._made: SimpleQueue[tuple[Shot | BaseException, bool]] = SimpleQueue()  # more to come?
        self._shots: deque[Shot] = deque()
        self._events: list[Event] = []
        self._spare = 0.0  # seconds that have passed, and are less than a shot
        self._working = False
        self._ahead = False  # the shots in hand are of an animation, and are shown one by one
        self._skipping = False  # a press came meanwhile, and the screen must catch up with it
        sys.setswitchinterval(_TURN)
        self._thread = Thread(target=self._serve, name="director", daemon=True)
        self._thread.start()

    @property
    def busy(self) -> bool:
        """Whether the screen is behind the scenes, or the scenes behind the input."""
        return bool(self._working or self._shots or self._events)

    def advance(self, events: Iterable[Event], seconds: float) -> list[Shot]:
        """The shots that are due, in order. There are none while a slow step is awaited."""
        self._events += events
        self._collect(0)
        if self._shots and self._ahead:
            self._skipping |= any(event.type in PRESSES for event in self._events)
        overtaken = self._take(len(self._shots)) if self._skipping or not self._ahead else []
        if not self._working:
            self._order(seconds)
        if self._shots:
            return self._take(self._due(seconds))
        self._collect(_PATIENCE)
        return overtaken + self._take(1)  # the first of them has had these seconds already

    def finish(self) -> None:
        """Wait for the order that is under way."""
        while self._working:
            self._collect(None)

    def close(self) -> None:
        self._orders.put(None)
        self._thread.join()

    def _due(self, seconds: float) -> int:
        """One shot a frame, which is smoothest, unless the screen is too slow for that."""
        if seconds < 1.1 * FRAME:
            return 1
        due, self._spare = divmod(seconds + self._spare, FRAME)
        return int(due)

    def _order(self, seconds: float) -> None:
        unattended = self._director.unattended
        if self._shots and not (unattended and len(self._shots) <= _RESERVE):
            return
        early = self._skipping and not unattended
        seconds = FRAME if self._shots else seconds
        self._orders.put(_Order(self._events, seconds, early, _LEAD - len(self._shots)))
        self._events, self._skipping, self._working, self._ahead = [], False, True, unattended

    def _collect(self, patience: float | None) -> None:
        """Take in the shots that are made, after waiting this long for the first."""
        with suppress(Empty):
            while self._working:
                made, more = self._made.get(timeout=patience)
                self._working, patience = more, 0
                if isinstance(made, BaseException):
                    raise made
                self._shots.append(made)
                self._ahead |= more

    def _take(self, most: int) -> list[Shot]:
        return [self._shots.popleft() for _ in range(min(most, len(self._shots)))]

    def _serve(self) -> None:
        while order := self._orders.get():
            try:
                self._fill(order)
            except BaseException as error:
                self._made.put((error, False))

    def _fill(self, order: _Order) -> None:
        """Each shot is handed over at once, so quick ones are shown while a slow one is made."""
        director = self._director
        shot = director.step(order.events, order.seconds, early=order.early)
        for _ in range(order.most - 1):
            if not director.unattended:
                break
            self._made.put((shot, True))
            shot = director.step((), FRAME)
        self._made.put((shot, False))
