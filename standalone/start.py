"""The app's entry point: main.py, and what a frozen program needs around it."""

import io
import multiprocessing
import os
import sys
import traceback
from contextlib import redirect_stderr

import main
from engine.draw import resvg_worker
from standalone.message_box import show_message

_MOST_LINES = 20


def start() -> int:
    _restore_environment()
    multiprocessing.freeze_support()  # a worker is this same program, and goes no further
    if sys.argv[1:] == [resvg_worker.ARGUMENT]:
        resvg_worker.serve()
        return 0
    if sys.stderr and (sys.argv[1:] or sys.stderr.isatty()):
        return main.main()
    with redirect_stderr(io.StringIO()) as errors:
        try:
            status = main.main()
        except Exception:
            traceback.print_exc()
            status = 1
    if sys.stderr:
        sys.stderr.write(errors.getvalue())
    if status and (lines := errors.getvalue().splitlines()):
        reason = "\n".join(lines[-_MOST_LINES:]).removeprefix("parlour: ")
        show_message(f"Parlour had to stop.\n\n{reason}")
    return status


def _restore_environment() -> None:
    """Or Tiled, started from here, would load the app's libraries in place of its own."""
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # so a worker sets the path for itself


if __name__ == "__main__":
    sys.exit(start())
