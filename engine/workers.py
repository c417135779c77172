"""A worker process that starts quietly, whatever signal comes, and never outlives the program."""

from __future__ import annotations

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing import get_context, parent_process
from multiprocessing.connection import Connection
from threading import Thread, current_thread, main_thread
from typing import Any

_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


class Worker:
    def __init__(self, serve: Callable[..., None], *args: object) -> None:
        """Runs `serve(pipe, *args)` in a new process until the pipe closes. Raises OSError."""
        context = get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self._process = context.Process(target=_work, args=(serve, theirs, *args), daemon=True)
        try:
            with theirs, _signals_put_off(), _children_born_deaf():
                self._process.start()
        except BaseException:
            self.close()
            raise

    def has_spoken(self, patience: float = 0) -> bool:
        """Whether there is something to read from its pipe. Raises EOFError if it has died."""
        if self.pipe.poll(patience):
            return True
        if not self._process.is_alive():  # on Windows, one that dies as it starts closes no pipe
            raise EOFError
        return False

    def close(self) -> None:
        """Ends it at once, even in the middle of a task."""
        if self._process.pid is not None:
            self._process.kill()
            self._process.join()
        self.pipe.close()


@contextmanager
def _signals_put_off() -> Iterator[None]:
    """A worker whose parent stops before it has sent the whole task prints a traceback."""
    if current_thread() is not main_thread():  # which alone is interrupted, and may set handlers
        yield
        return
    came: list[int] = []
    try:
        with ExitStack() as restore:
            for stop in _STOP_SIGNALS:
                handler = signal.signal(stop, lambda number, _: came.append(number))
                restore.callback(signal.signal, stop, handler or signal.SIG_DFL)
            yield
    finally:
        for number in came:
            signal.raise_signal(number)


@contextmanager
def _children_born_deaf() -> Iterator[None]:
    """Ctrl+C reaches workers too, and a new Python takes a while to get as far as ignoring it."""
    if sys.platform == "win32":
        from ctypes import windll

        windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            windll.kernel32.SetConsoleCtrlHandler(None, False)
    else:
        from multiprocessing import resource_tracker

        resource_tracker.ensure_running()  # or the first start would run it, and lift the mask
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)


def _work(serve: Callable[..., None], pipe: Connection[Any, Any], *args: object) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        serve(pipe, *args)


def _end_with_parent() -> None:
    """Even in the middle of a long task, and even if the parent was killed outright."""
    if parent := parent_process():
        parent.join()
        os._exit(0)
