"""The one way by which text leaves for standard output and standard error."""

import errno
import io
import os
import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import TextIO

from engine.errors import BadFile

# Control characters, line separators, and the marks that reverse the direction of what follows.
_STEERING = r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]"


def prepare_streams() -> None:
    """A stream may be closed, and a Windows app with no console has none. Each leads nowhere."""
    # A closed stream's number would go to the next file that is opened, which may be a save.
    while (spare := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(spare, True)
    os.close(spare)
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a name may be beyond the terminal


def say(*lines: str) -> None:
    """Write to standard output. Raises BadFile, unless the reader has merely had enough."""
    try:
        _write(sys.stdout, lines)
    except OSError as error:
        gone = errno.EINVAL if sys.platform == "win32" else errno.EPIPE
        if error.errno not in (errno.EPIPE, gone):  # as in `parlour list | head -1`
            raise BadFile(f"The output cannot be written: {error.strerror}.") from error


def say_json(value: object) -> None:
    import json

    say(*json.dumps(value, indent=2).split("\n"))


def complain(*lines: str) -> None:
    """Write to standard error. If that fails, there is nowhere left to say so."""
    with suppress(OSError):
        _write(sys.stderr, lines)


def _write(stream: TextIO, lines: Iterable[str]) -> None:
    """Words from a save, a map or a file's name must not be able to steer the terminal."""
    try:
        stream.write("".join(re.sub(_STEERING, " ", line) + "\n" for line in lines))
        stream.flush()
    except OSError:
        # Python would try what is left in the buffer again as it ends, and fail aloud.
        with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), stream.fileno())
        raise
