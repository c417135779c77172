"""Runs the scenes on a thread of their own, so that the window goes on while one is built."""

import sys
from collections.abc import Callable, Iterable
from queue import Empty, SimpleQueue
from threading import Thread

from engine.input.commands import Command
from engine.input.taps import Seen
from engine.shell.scene_runner import Output, SceneRunner

_PATIENCE = 0.012  # how long a frame waits for the scenes, before it goes on without them
_LONGEST_STEP = 0.1  # after a stall, things carry on from where they were
_TURN = 0.001  # how long Python on one thread may keep the other waiting


class SceneThread:
    """Its methods are for the window's thread. The other works only when it is given a step."""

    def __init__(self, runner: SceneRunner) -> None:
        self._runner = runner
        self._steps: SimpleQueue[Callable[[], Output] | None] = SimpleQueue()
        self._made: SimpleQueue[Output | BaseException] = SimpleQueue()
        self._output: Output | None = None
        self._commands: list[tuple[Command, Seen]] = []
        self._seconds = 0.0
        self._working = False
        sys.setswitchinterval(_TURN)
        self._thread = Thread(target=self._serve, name="scenes", daemon=True)
        self._thread.start()

    @property
    def busy(self) -> bool:
        """Whether the screen is behind the scenes, or the scenes behind the input."""
        return bool(self._working or self._output or self._commands)

    def advance(self, commands: Iterable[tuple[Command, Seen]], seconds: float) -> list[Output]:
        """The frames that are ready, in order. There are none while a slow step is awaited."""
        self._commands += commands
        self._seconds = min(self._seconds + seconds, max(seconds, _LONGEST_STEP))
        late = self._take(0)
        if self._working:
            return self._take(_PATIENCE)
        commands, seconds = self._commands, self._seconds
        self._commands, self._seconds, self._working = [], 0, True
        self._steps.put(lambda: self._runner.step(commands, seconds))
        return late + self._take(_PATIENCE)

    def finish(self, patience: float | None = None) -> None:
        """Wait for the step that is under way, for this long at the most."""
        if not self._working:
            return
        try:
            made = self._made.get(timeout=patience)
        except Empty:
            return
        self._working = False
        if isinstance(made, BaseException):
            raise made
        self._output = made

    def close(self, patience: float) -> bool:
        """Returns whether the thread has ended. One that is stuck cannot be stopped."""
        self._steps.put(None)
        self._thread.join(patience)
        return not self._thread.is_alive()

    def _take(self, patience: float) -> list[Output]:
        self.finish(patience)
        output, self._output = self._output, None
        return [output] if output else []

    def _serve(self) -> None:
        while step := self._steps.get():
            try:
                self._made.put(step())
            except BaseException as error:
                self._made.put(error)
