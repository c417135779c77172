"""Starting the computer's other programs."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

from engine.errors import UserError
from engine.shell.notices import Notices

_PATIENCE = 0.5  # seconds: an opener that finds no program gives up sooner


def open_or_warn(path: Path, notices: Notices) -> None:
    """A warning stays on the screen for long enough to read the path in it."""
    try:
        open_on_desktop(path)
    except UserError as error:
        notices.warn(str(error).encode(errors="replace").decode())


def open_on_desktop(path: Path) -> None:
    """A file or a folder, as a double click would. Raises UserError."""
    if not os.path.lexists(path):
        raise UserError(f"{path.name} is no longer there.")
    try:
        with outside_the_app() as environment:
            if sys.platform == "win32":
                os.startfile(path)
            else:
                quiet = subprocess.DEVNULL
                process = subprocess.Popen(
                    ["open" if sys.platform == "darwin" else "xdg-open", path.absolute()],
                    env=environment,
                    stdin=quiet,
                    stdout=quiet,
                    stderr=quiet,
                    start_new_session=True,
                )
                _see_started(process)
    except (OSError, subprocess.CalledProcessError) as error:
        what = "folder" if path.is_dir() else "file"
        raise UserError(
            f"Parlour found no program to open the {what}. You will find it at {path.absolute()}"
        ) from error


def _see_started(process: subprocess.Popen[bytes]) -> None:
    try:
        if status := process.wait(_PATIENCE):
            raise subprocess.CalledProcessError(status, process.args)
    except subprocess.TimeoutExpired:
        Thread(target=process.wait, daemon=True).start()  # or it would be a zombie


@contextmanager
def outside_the_app() -> Iterator[dict[str, str]]:
    """The environment for another program, which must not load a frozen Parlour's libraries."""
    app = getattr(sys, "_MEIPASS", None)
    if app is None:
        yield dict(os.environ)
        return
    # With PyInstaller's own variables, a Parlour that Tiled starts would pass for our worker.
    environment = {name: text for name, text in os.environ.items() if not name.startswith("_PYI_")}
    environment.pop("LD_LIBRARY_PATH", None)
    if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
        environment["LD_LIBRARY_PATH"] = original
    folders = (folder for folder in os.get_exec_path() if not Path(folder).is_relative_to(app))
    environment["PATH"] = os.pathsep.join(folders)
    if sys.platform == "win32":
        from ctypes import windll

        windll.kernel32.SetDllDirectoryW(None)
        try:
            yield environment
        finally:
            windll.kernel32.SetDllDirectoryW(app)
    else:
        yield environment
