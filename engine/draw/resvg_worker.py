"""The program that runs resvg, which cannot be interrupted. It ends itself when time is up.

It says that it is ready. Then it reads a line of JSON and an SVG, and answers with a line of JSON
and a PNG, until its input closes. It imports nothing of Parlour's, so that it starts in a moment.
"""

import faulthandler
import json
import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

ARGUMENT = "--resvg-worker"  # which makes the packaged app run this
READY = b"ready\n"

_LETTER = '<svg width="1" height="1"><text>a</text></svg>'
_SLOWEST = 20  # times its allowance, by the clock: a busy computer is not the picture's fault


def serve() -> None:
    from resvg_py import svg_to_bytes

    with os.fdopen(0, "rb") as requests, os.fdopen(1, "wb") as answers:
        answers.write(READY)
        answers.flush()
        while line := requests.readline():
            length, seconds, memory, options = json.loads(line)
            svg = requests.read(length).decode()
            if "<text" in svg:  # to find the computer's fonts takes a while, once
                svg_to_bytes(_LETTER, **options)
            began = time.process_time()
            with _limited(seconds, memory):
                try:
                    png = svg_to_bytes(svg, **options)
                except ValueError:
                    png = b""
            answers.write(f"{json.dumps([len(png), time.process_time() - began])}\n".encode() + png)
            answers.flush()


@contextmanager
def _limited(seconds: float, memory: int) -> Iterator[None]:
    if sys.platform == "win32":
        faulthandler.dump_traceback_later(seconds, exit=True, file=2)
        yield
    else:
        import resource

        with suppress(ValueError, OSError):  # macOS ignores or refuses a limit on memory
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            _, most = resource.getrlimit(resource.RLIMIT_DATA)
            resource.setrlimit(resource.RLIMIT_DATA, (memory, most))
        faulthandler.dump_traceback_later(_SLOWEST * seconds, exit=True, file=2)
        signal.setitimer(signal.ITIMER_PROF, seconds)
        yield
        signal.setitimer(signal.ITIMER_PROF, 0)
    faulthandler.cancel_dump_traceback_later()


if __name__ == "__main__":
    serve()
