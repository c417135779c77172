"""A map packed with every file that it needs."""

import shutil
from pathlib import Path, PureWindowsPath

from msgspec import Struct

from engine.errors import BadFile


class Bundle(Struct, frozen=True):
    """A map with every file that it needs. A save holds one, and so outlives its map.

    The keys are relative paths with forward slashes, and the files refer to each other by them.
    """

    main: str
    files: dict[str, bytes]


def write_bundle(bundle: Bundle, folder: Path) -> Path:
    """Unpack an editable copy into a new or empty folder, and return the path of its map."""
    for key in (bundle.main, *bundle.files):
        path = PureWindowsPath(key)  # which knows both kinds of slash, and drives
        if path.anchor or ".." in path.parts or not path.parts or "\0" in key:
            raise BadFile(f'The map cannot be copied: its file "{key}" is outside its folder.')
    try:
        existed = folder.exists()
        if existed and any(folder.iterdir()):
            raise BadFile(f"{folder} is not empty. Choose a new folder for the copy.")
        try:
            for key, data in bundle.files.items():
                (folder / key).parent.mkdir(parents=True, exist_ok=True)
                (folder / key).write_bytes(data)
        except OSError:
            if not existed:
                shutil.rmtree(folder, ignore_errors=True)
            raise
    except OSError as error:
        raise BadFile(f"The map cannot be copied to {folder}: {error.strerror}.") from error
    return folder / bundle.main
