"""Any SVG, drawn by resvg in a process of its own, within a time and an amount of memory."""

import atexit
import json
import subprocess
import sys
from contextlib import suppress
from functools import cache
from threading import Lock
from typing import NamedTuple

from engine.draw import resvg_worker
from engine.draw.resvg_worker import READY
from engine.paths import FONTS

_MEMORY = 250_000_000  # bytes, and more for each pixel and each byte of SVG
_MEMORY_PER_PIXEL = 100
_MEMORY_PER_BYTE = 30


class Drawn(NamedTuple):
    png: bytes  # empty if resvg gave up, or was stopped
    seconds: float


def draw(svg: str, pixels: int, seconds: float, dpi: int) -> Drawn:
    """Raises OSError if no process can be started."""
    options = {
        "dpi": dpi,
        "font_dirs": [str(FONTS)],
        "font_family": "Inter",
        "sans_serif_family": "Inter",
        "serif_family": "Vollkorn",
    }
    data = svg.encode()
    memory = _MEMORY + _MEMORY_PER_PIXEL * pixels + _MEMORY_PER_BYTE * len(data)
    request = f"{json.dumps([len(data), seconds, memory, options])}\n".encode() + data
    return _worker().ask(request) or Drawn(b"", seconds)


class _Worker:
    """Not an engine.workers.Worker, since the workers that draw previews cannot start those."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = Lock()
        atexit.register(self._close)

    def ask(self, request: bytes) -> Drawn | None:
        with self._lock:
            if self._process is None or self._process.poll() is not None:
                self._close()
                self._process = _start()
                if not self._process.stdout or self._process.stdout.readline() != READY:
                    self._close()
                    raise OSError(0, "its library, resvg, does not run on this computer")
            drawn, process = None, self._process
            assert process.stdin and process.stdout
            try:
                with suppress(OSError, ValueError):
                    process.stdin.write(request)
                    process.stdin.flush()
                    length, seconds = json.loads(process.stdout.readline())
                    drawn = Drawn(process.stdout.read(length), seconds)
            finally:
                if drawn is None:
                    self._close()
            return drawn

    def _close(self) -> None:
        if process := self._process:
            self._process = None
            with suppress(OSError), process:
                process.kill()


@cache
def _worker() -> _Worker:
    return _Worker()


def _start() -> subprocess.Popen[bytes]:
    packaged = getattr(sys, "frozen", False)
    return subprocess.Popen(
        [sys.executable, *([resvg_worker.ARGUMENT] if packaged else ["-P", resvg_worker.__file__])],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
