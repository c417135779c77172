"""An editable copy of a board in the user's folder, and the way to open it in Tiled."""

import os
import shutil
import subprocess
from contextlib import suppress
from itertools import count
from pathlib import Path, PurePosixPath
from threading import Thread

from engine.boards.bundle import Bundle, retitled, write_bundle
from engine.boards.loading import Draft, Plan
from engine.boards.vocabulary import Vocabulary
from engine.errors import UserError
from engine.storage.home import Home
from engine.workshop.project import PROJECT, SESSION, first_session, project_files, this_parlour

_editors: dict[Path, "subprocess.Popen[bytes]"] = {}  # the Tiled that was started for each map


def copy_board(found: Plan | Draft, words: Vocabulary, home: Home) -> Path:
    """The map, its tilesets and images, and a Tiled project, in a new folder. Raises BadFile."""
    game = found.board.game
    names = ((n, f"my-{game}" + f"-{n}" * (n > 1)) for n in count(1))
    number, name = next(entry for entry in names if not os.path.lexists(home.maps / entry[1]))
    title = f"{found.board.title[:100]} (copy{f' {number}' * (number > 1)})"
    bundle = retitled(found.bundle, title)
    main = name + PurePosixPath(bundle.main).suffix
    files = {main if key == bundle.main else key: data for key, data in bundle.files.items()}
    files = project_files([words], this_parlour()) | {SESSION: first_session(files)} | files
    return write_bundle(Bundle(main, files), home.maps / name)


def find_tiled() -> str | None:
    usual = [
        "/Applications/Tiled.app/Contents/MacOS",
        str(Path(os.environ.get("PROGRAMFILES", "/opt"), "Tiled")),
    ]
    return (
        shutil.which("tiled")
        or shutil.which("org.mapeditor.Tiled")  # from Flatpak
        or shutil.which("tiled", path=os.pathsep.join(usual))
    )


def open_in_tiled(tiled: str, path: Path) -> None:
    """With the project beside the map, if there is one. Tiled stays open after Parlour closes."""
    if path in _editors and _editors[path].returncode is None:
        raise UserError("Tiled is already open for this board, in another window.")
    project = path.with_name(PROJECT)
    if project.is_file():
        # Tiled 1.8 opens a project from the command line only if it has a session.
        with suppress(OSError), path.with_name(SESSION).open("xb") as session:
            session.write(first_session({}))
    # A Tiled that is already running would take the map, and keep the project that it has.
    words = ["--new-instance", str(project)] if project.is_file() else []
    quiet = subprocess.DEVNULL
    try:
        _editors[path] = editor = subprocess.Popen(
            [tiled, *words, path], stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True
        )
    except OSError as error:
        raise UserError(f"Tiled could not be started: {error.strerror}.") from error
    Thread(target=editor.wait, daemon=True).start()  # or it would linger as a zombie
