"""A job shared out among worker processes.

multiprocessing.Pool waits for ever when a worker is killed, and an executor cannot stop a task.
"""

from __future__ import annotations

import os
import sys
import traceback
from collections.abc import Callable, Iterator
from multiprocessing.connection import Connection, wait
from threading import Event
from typing import Any, TypeVar

from engine.errors import UserError
from engine.workers import Worker

TaskT = TypeVar("TaskT")
ResultT = TypeVar("ResultT")

_MOST_WORKERS = 60  # Windows can wait on no more pipes
_IN_HAND = 2  # tasks for each worker, so that none stands idle while its next is on the way
_PATIENCE = 0.05  # seconds between looks at `stop`


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def share_out(
    work: Callable[[TaskT], ResultT],
    tasks: Iterator[TaskT],
    jobs: int,
    stop: Event | None = None,
) -> Iterator[ResultT]:
    """The result of each task, in no fixed order.

    With `stop`, the workers give way to the window, and end as soon as it is set.
    """
    workers: dict[Any, Worker] = {}  # by pipe
    owed: dict[Any, int] = {}

    def hand_out(pipe: Connection[Any, Any]) -> None:
        while owed[pipe] < _IN_HAND and (task := next(tasks, None)) is not None:
            pipe.send(task)
            owed[pipe] += 1

    try:
        for _ in range(min(jobs, _MOST_WORKERS)):
            worker = Worker(_serve, bool(stop))
            workers[worker.pipe], owed[worker.pipe] = worker, 0
        for pipe, worker in workers.items():
            while not worker.has_spoken(_PATIENCE):
                pass
            pipe.recv()
            pipe.send(work)
        for pipe in workers:
            hand_out(pipe)
        while any(owed.values()) and not (stop and stop.is_set()):
            ready = wait([pipe for pipe in workers if owed[pipe]], _PATIENCE)
            for pipe in (pipe for pipe in workers if pipe in ready):
                if isinstance(result := pipe.recv(), Exception):
                    raise result
                owed[pipe] -= 1
                hand_out(pipe)
                yield result
    except (EOFError, OSError) as error:
        cause = error.strerror if isinstance(error, OSError) else "it ended early"
        raise UserError(f"A worker process failed ({cause}). Try again.") from error
    finally:
        for worker in workers.values():
            worker.close()


def _serve(pipe: Connection[Any, Any], in_background: bool) -> None:
    if in_background and sys.platform != "win32":
        os.nice(3)
    pipe.send("ready")
    work = pipe.recv()
    while True:
        pipe.send(_attempt(work, pipe.recv()))


def _attempt(work: Callable[[Any], object], task: object) -> object:
    try:
        return work(task)
    except UserError as error:
        return error
    except Exception as error:  # which might not pickle, and would lose its traceback
        failure = RuntimeError(repr(error))
        failure.add_note(traceback.format_exc())
        return failure
