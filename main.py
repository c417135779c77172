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

    gc.disable()  # what is imported lives for ever: collecting among it only slows the start
    from engine.commands.arguments import make_parser
    from engine.commands.dispatch import dispatch
    from engine.errors import UserError
    from games import catalogue

    games = catalogue()
    gc.freeze()
    gc.enable()
    try:
        status = dispatch(make_parser().parse_args(argv), games)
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


if __name__ == "__main__":
    sys.exit(main())
