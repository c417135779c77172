"""Where a preview is made: in a worker process with a time limit, or while the caller waits."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from engine.previews.preview import Preview, Request, unsafe
from engine.rules.game import Catalogue

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

    from engine.workers import Worker

TIME_LIMIT = 15  # seconds. The largest map is read in one, but a computer may be slow or busy


class Previewer(Protocol):
    def answer(self, request: Request, seconds: float) -> Preview | None:
        """The preview, or None for now. Ask again on each frame, with the time that has passed."""

    def close(self) -> None:
        """Stop work, until the next request."""


class LocalPreviewer:
    """Makes it while the caller waits: for the boards that ship, and for tests."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue

    def answer(self, request: Request, seconds: float) -> Preview | None:
        from engine.previews.making import make_preview  # which the library starts without

        return make_preview(self._catalogue, request)

    def close(self) -> None:
        pass


class WorkerPreviewer:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._worker: Worker | None = None
        self._request: Request | None = None  # which the worker is busy with
        self._waited = 0.0

    def answer(self, request: Request, seconds: float) -> Preview | None:
        if self._request not in (None, request):
            self.close()
        if self._worker is None:
            from engine.workers import Worker

            try:
                self._worker = Worker(_serve, self._catalogue)
            except OSError:  # which says nothing of the file
                return Preview()
        try:
            if self._request is None:
                self._request, self._waited = request, 0.0
                self._worker.pipe.send(request)
            elif self._worker.has_spoken():
                preview: Preview = self._worker.pipe.recv()
                self._request = None
                return preview
        except (EOFError, OSError):
            self.close()
            return unsafe(request.subject, "reading or drawing it ended in a crash")
        self._waited += seconds
        if self._waited > TIME_LIMIT:
            self.close()
            return unsafe(request.subject, f"it takes over {TIME_LIMIT} seconds to read and draw")
        return None

    def close(self) -> None:
        if self._worker:
            self._worker.close()
        self._worker = self._request = None


def _serve(pipe: Connection[Any, Any], catalogue: Catalogue) -> None:
    import faulthandler

    from engine.previews.making import make_preview

    with Path(os.devnull).open("wb") as nowhere:
        while True:
            request = pipe.recv()
            # If the window is killed while C code hangs here and lets no Python thread run, only
            # this watchdog can end the process.
            faulthandler.dump_traceback_later(2 * TIME_LIMIT, exit=True, file=nowhere)
            preview = make_preview(catalogue, request)
            faulthandler.cancel_dump_traceback_later()
            pipe.send(preview)
