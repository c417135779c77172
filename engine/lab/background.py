"""A run of the lab that a window can look in on."""

from collections.abc import Callable, Iterator
from threading import Event, Thread
from typing import Generic, TypeVar

from engine.errors import UserError

ProgressT = TypeVar("ProgressT")


class Background(Generic[ProgressT]):
    """A thread minds the workers, so no frame waits. `run` is given the signal to stop."""

    def __init__(self, start: ProgressT, run: Callable[[Event], Iterator[ProgressT]]) -> None:
        self.progress = start
        self.failure = ""
        self._stop = Event()
        self._thread = Thread(target=self._follow, args=(run(self._stop),), daemon=True)
        self._thread.start()

    @property
    def running(self) -> bool:
        return self._thread.is_alive()

    def cancel(self) -> None:
        """Returns at once. The workers are gone when `running` turns false."""
        self._stop.set()

    def _follow(self, steps: Iterator[ProgressT]) -> None:
        try:
            for progress in steps:
                self.progress = progress
        except UserError as error:
            self.failure = str(error)
        except Exception as error:
            self.failure = f"The game met an error that it did not expect: {error}"
