"""Finding Tiled on this computer, and opening a board in it."""

import os
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

from engine.errors import UserError
from engine.shell.desktop import outside_the_app
from engine.workshop.project import PROJECT, SESSION, first_session

_FLATPAK = "org.mapeditor.Tiled"
_IN_A_FOLDER = (
    "tiled.exe",
    "tiled",
    _FLATPAK,
    "Tiled/tiled.exe",
    "Tiled/tiled",
    "bin/tiled",
    "Contents/MacOS/Tiled",
    "Tiled.app/Contents/MacOS/Tiled",
)
_SHORTCUTS = (".lnk", ".url", ".desktop")
_INSTALLERS = (".msi", ".dmg", ".pkg", ".deb", ".rpm", ".flatpakref", ".zip")
_LARGEST_LAUNCHER = 2**20
_STARTING = 10  # seconds within which a Tiled that fails is taken never to have opened


def find_tiled(chosen: str = "") -> Path | None:
    """The one that the settings name or, if that has gone, the first in any usual place."""
    places = [Path(chosen), *usual_places()] if chosen else usual_places()
    programs = (program for place in places for program in _programs_at(place))
    return next((program for program in programs if not _objection(program)), None)


def tiled_at(place: Path) -> Path:
    """The program that a person means by this file or folder. Raises UserError with the cure."""
    programs = _programs_at(place)
    if program := next((program for program in programs if not _objection(program)), None):
        return program
    if programs:
        raise UserError(_objection(programs[0]))
    if not os.path.lexists(place):
        raise UserError("There is no such file or folder.")
    if shortcuts := _named_tiled(place, _SHORTCUTS):
        raise UserError(_objection(shortcuts[0]))
    raise UserError("Tiled is not in that folder.")


def usual_places() -> list[Path]:
    """The folders to look in, the likeliest first."""
    places = os.get_exec_path()
    if sys.platform == "win32":
        places += _registered_folders()
        places += ["%ProgramFiles%", "%ProgramFiles(x86)%", "%LOCALAPPDATA%/Programs"]
        places += ["%LOCALAPPDATA%", "~/scoop/apps/tiled/current"]
    elif sys.platform == "darwin":
        places += ["/Applications", "~/Applications"]
    else:
        places += ["~/.local/share/flatpak/exports/bin", "/var/lib/flatpak/exports/bin"]
        places += ["/snap/bin", "/var/lib/snapd/snap/bin", "/opt", "~/.local/bin", "~/bin"]
        places += ["~/Applications", "~/AppImages", "~/Desktop", "~/Downloads"]
    # Path.expanduser raises where there is no home.
    paths = (Path(os.path.expanduser(os.path.expandvars(place))) for place in places)  # noqa: PTH111
    return [path for path in paths if path.is_absolute()]


def _registered_folders() -> list[str]:
    """Where Tiled's installer says that it put it, for this user or for all."""
    folders: list[str] = []
    if sys.platform == "win32":
        import winreg

        for hive in (winreg.HKEY_CURRENT_USER, winreg.HKEY_LOCAL_MACHINE):
            for view in (winreg.KEY_WOW64_64KEY, winreg.KEY_WOW64_32KEY):
                name, access = r"Software\mapeditor.org\Tiled", winreg.KEY_READ | view
                with suppress(OSError), winreg.OpenKey(hive, name, access=access) as key:
                    folders.append(str(winreg.QueryValueEx(key, "InstallDir")[0]))
    return folders


def _programs_at(place: Path) -> list[Path]:
    paths = (place, *(place / name for name in _IN_A_FOLDER), *_named_tiled(place, (".appimage",)))
    return list(filter(os.path.isfile, paths))


def _named_tiled(folder: Path, suffixes: tuple[str, ...]) -> list[Path]:
    """The newest first."""
    with suppress(OSError, ValueError):
        names = (name for name in os.listdir(folder) if name.casefold().startswith("tiled"))  # noqa: PTH208
        paths = (folder / name for name in names if name.casefold().endswith(suffixes))
        return sorted(paths, key=os.path.getmtime, reverse=True)
    return []


def _objection(program: Path) -> str:
    """Why a file is not Tiled, or "" if it seems to be. Nothing is run to find out."""
    name, suffix = program.name.casefold(), program.suffix.casefold()
    if suffix in _SHORTCUTS:
        return "That is only a shortcut to Tiled. Give the program that it leads to."
    if "tiled" not in name:
        return "That is not Tiled. The program has “tiled” in its name."
    if suffix in _INSTALLERS or "setup" in name:
        return "That is Tiled’s installer. Open it first, to install Tiled."
    if sys.platform == "win32" and suffix != ".exe":
        return "That is not a program. Look for tiled.exe."
    if not os.access(program, os.X_OK):
        return "That file may not be run. If it is Tiled, allow that in its properties."
    if _is_python_tool(program):
        return "That is a Python tool of the same name, and not the map editor."
    return ""


def _is_python_tool(program: Path) -> bool:
    """PyPI and conda have an unrelated `tiled`, which is a small launcher of a Python script."""
    with suppress(OSError):
        if program.stat().st_size < _LARGEST_LAUNCHER:
            launcher = program.read_bytes()
            from_conda = program.with_name("tiled-script.py").exists()
            return from_conda or b"from tiled." in launcher or b"PYENV_ROOT" in launcher
    return False


class Editor(threading.Thread):
    """Waits for one Tiled, which would otherwise linger as a zombie. It lives as long as that."""

    def __init__(self, process: "subprocess.Popen[bytes]", board: Path) -> None:
        super().__init__(daemon=True)
        self.board = board
        self.failure = ""
        self._process = process

    def run(self) -> None:
        started = time.monotonic()
        if (status := self._process.wait()) and time.monotonic() - started < _STARTING:
            self.failure = (
                f"Tiled stopped as soon as it started, with status {status}. "
                "Try it by itself, or name another in Settings."
            )


def open_in_tiled(tiled: Path, board: Path) -> Editor:
    """With the project beside the map, if there is one. Tiled stays open after Parlour closes."""
    if any(isinstance(each, Editor) and each.board == board for each in threading.enumerate()):
        raise UserError("Tiled is already open for this board, in another window.")
    words: list[str | Path] = [tiled]
    if os.path.isfile(project := board.with_name(PROJECT)):  # noqa: PTH113, for is_file can raise
        # Tiled 1.8 opens a project from the command line only if it has a session.
        with suppress(OSError), board.with_name(SESSION).open("xb") as session:
            session.write(first_session({}))
        # A Tiled that is already running would take the map, and keep the project that it has.
        words += ["--new-instance", project]
    quiet = subprocess.DEVNULL
    try:
        with outside_the_app() as environment:
            process = subprocess.Popen(
                [*words, board],
                env=environment,
                stdin=quiet,
                stdout=quiet,
                stderr=quiet,
                start_new_session=True,
            )
    except OSError as error:
        raise UserError(f"Tiled could not be started: {error.strerror}.") from error
    editor = Editor(process, board)
    editor.start()
    return editor
