"""A PDF that is made in a worker process, so that no window waits for it."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import closing
from itertools import count
from multiprocessing.connection import Connection
from pathlib import Path
from threading import Event
from typing import Any, NamedTuple

from engine.errors import UserError
from engine.rules.setup import Setup
from engine.storage.files import write_whole
from engine.workers import Worker

_PATIENCE = 0.1  # seconds, between looks at the signal to stop


class Progress(NamedTuple):
    done: int = 0
    pages: int = 0
    file: Path | None = None  # once it is written


def print_into(folder: Path, setup: Setup, paper: str, stop: Event) -> Iterator[Progress]:
    """Under a name that no file has. If it is stopped, nothing is written. Raises UserError."""
    progress = Progress()
    try:
        with closing(Worker(_serve, setup, paper)) as worker:
            while not stop.is_set():
                match worker.pipe.recv() if worker.has_spoken(_PATIENCE) else None:
                    case Progress() as progress:
                        yield progress
                    case str(refusal):
                        raise UserError(refusal)
                    case bytes(document):
                        write_whole(file := _unused_name(folder, setup), document)
                        yield progress._replace(file=file)
                        return
    except (EOFError, OSError) as error:
        cure = 'Run "parlour print" on the command line to see why.'
        raise UserError(f"The PDF could not be made. {cure}") from error


def _unused_name(folder: Path, setup: Setup) -> Path:
    board = re.findall(r"\w+", setup.plan.board.title.lower()[:40]) if setup.plan else []
    stem = "-".join([setup.game.id, *board])
    names = (folder / f"{stem}{f'-{n}' * (n > 1)}.pdf" for n in count(1))
    return next(name for name in names if not os.path.lexists(name))


def _serve(pipe: Connection[Any, Any], setup: Setup, paper: str) -> None:
    from engine.printing.edition import Edition  # the window never needs reportlab

    try:
        edition = Edition(setup, paper)
        for done in edition.print():
            pipe.send(Progress(done, edition.pages))
        pipe.send(edition.finish())
    except UserError as error:
        pipe.send(str(error))
    pipe.recv()  # stay, or a worker that has gone might be noticed before its last words
