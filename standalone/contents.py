"""What goes into the app. It is found by looking, so a new game or module needs no line here."""

from collections.abc import Iterator
from pathlib import Path

from engine.paths import ROOT

_CODE = ("engine", "games")
_DATA = ("assets", "maps")


def modules() -> list[str]:
    """PyInstaller cannot see those that are imported by name, such as the games."""
    paths = (path.with_suffix("") for path in _files(_CODE) if path.suffix == ".py")
    return [".".join(path.parts).removesuffix(".__init__") for path in paths]


def data_files() -> list[tuple[str, str]]:
    """Each file, and the folder that it goes into. The app is laid out as a checkout is."""
    paths = (path for path in _files(_CODE + _DATA) if path.suffix not in (".py", ".pyc"))
    return [(str(ROOT / path), str(path.parent)) for path in paths]


def _files(folders: tuple[str, ...]) -> Iterator[Path]:
    for folder in folders:
        for path in sorted((ROOT / folder).rglob("*")):
            # The checkout's Tiled project runs bootstrap.py, and its session is the builder's own.
            if path.is_file() and not path.suffix.startswith(".tiled-"):
                yield path.relative_to(ROOT)
