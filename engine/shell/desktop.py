"""Starting the computer's other programs."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

from engine.errors import UserError


def open_on_desktop(path: Path) -> None:
    """A file or a folder, as a double click would. It does not wait. Raises UserError."""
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
                Thread(target=process.wait, daemon=True).start()  # or it would be a zombie
    except OSError as error:
        raise UserError(f"This computer has no program to open {path.name} with.") from error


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
