"""Parlour's entry point: reads the command line and hands the games to the engine."""

import gc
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
    gc.set_threshold(20_000)  # what is imported lives for ever: collecting among it is slow
    from engine.commands.terminal import complain, prepare_streams
    from engine.errors import UserError

    try:
        prepare_streams()
        return _run(sys.argv[1:] if argv is None else argv)
    except UserError as error:
        complain(*f"parlour: {error}".split("\n"))
        return error.exit_status
    except OSError as error:  # such as a working folder that has been deleted
        complain(f"parlour: {error.filename or 'the system refused'}: {error.strerror or error}.")
        return 1
    except KeyboardInterrupt:
        return 130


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
