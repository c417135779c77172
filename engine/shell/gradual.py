"""Long work that a scene does a little of in each frame, so that it never stands still."""

import time
from collections.abc import Generator
from itertools import count
from typing import Generic, TypeVar, cast

ResultT = TypeVar("ResultT")

_SHARE = 0.008  # seconds of a frame
_FEWEST_STEPS = 40  # so that a short piece of work takes one frame on any machine


class Gradual(Generic[ResultT]):
    """Runs a generator that yields between its steps, and keeps what it returns."""

    def __init__(self, steps: Generator[None, None, ResultT]) -> None:
        self._steps = steps
        self.done = False
        self.result: ResultT | None = None

    def advance(self, *, briefly: bool = False) -> bool:
        """Do one frame's share, or the least there is. Returns whether that was the end of it."""
        until = time.perf_counter() + (0 if briefly else _SHARE)
        for taken in count(1):
            if self.done or (taken > _FEWEST_STEPS and time.perf_counter() > until):
                break
            if self._step():
                return True
        return False

    def finish(self) -> ResultT:
        """Do all that is left, for somebody who is waiting for it."""
        while not self.done:
            self._step()
        return cast("ResultT", self.result)

    def _step(self) -> bool:
        try:
            next(self._steps)
        except StopIteration as end:
            self.done, self.result = True, end.value
        return self.done
