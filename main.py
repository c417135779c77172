"""Parlour's entry point: reads the command line and hands the games to the engine."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path


def main(argv: Sequence[str] | None = None) -> int:
    # Installed, this folder is _parlour/, and `engine` and `games` are found only from inside it.
    here = str(Path(__file__).resolve().parent)
    if here not in sys.path:
        sys.path.insert(0, here)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a name may be beyond the terminal

    gc.set_threshold(20_000)  # what is imported lives for ever: collecting among it is slow
    from engine.errors import UserError

    try:
        status = _run(sys.argv[1:] if argv is None else argv)
        if sys.stdout:
            sys.stdout.flush()
    except UserError as error:
        print(f"parlour: {error}", file=sys.stderr)
        return error.exit_status
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as in `parlour list | head -1`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status


def _run(argv: Sequence[str]) -> int:
    from games import catalogue

    if not argv:  # the usual start, which need not wait for the parser
        from engine.commands import play

        return play.run(catalogue())
    from engine.commands.arguments import make_parser
    from engine.commands.dispatch import dispatch

    return dispatch(make_parser().parse_args(argv), catalogue())


if __name__ == "__main__":
    sys.exit(main())
