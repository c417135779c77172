"""Files that the user asks for by name. One never takes the place of a file of another kind."""

import errno
import os
import re
import stat
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from engine.errors import BadRequest
from engine.storage.files import patiently, write_whole, writing

_EXTENSION = r"\.(?!\d+$)[a-z\d]{1,5}"  # so `frame.001` and mktemp's `tmp.Xa81bQz0Lk` have none
_DEEPEST = 200  # folders. Python makes missing ones by recursion.
_STREAM_FOLDERS = ("/dev", "/dev/fd", "/proc/self/fd")


class Format(NamedTuple):
    name: str
    suffix: str
    signature: bytes  # how a file of ours begins


PNG = Format("PNG picture", ".png", b"\x89PNG\r\n\x1a\n")
CSV = Format("CSV table", ".csv", b"\xef\xbb\xbfrank,")
PDF = Format("PDF document", ".pdf", b"%PDF-")
ZIP = Format("zip archive", ".zip", b"PK\x03\x04")


def check_output(path: Path, inputs: Iterable[Path], kind: Format = PNG) -> None:
    """Call it before the work, and not after an hour of it. Raises BadRequest or BadFile.

    `inputs` are the files that the work reads. They are asked for only if the output exists.
    """
    cure = f"Choose another name that ends in {kind.suffix}."
    with writing(path):
        _check_depth(path)
        target = _target(path)
        if source := same_file(target, inputs):
            which = "this file" if source == path else f"it is {source}, which"
            raise BadRequest(f"{path}: {which} is an input, and would be lost. {cure}")
        suffix = path.suffix.casefold()
        if suffix != kind.suffix and re.fullmatch(_EXTENSION, suffix):
            raise BadRequest(f"{path}: the output is a {kind.name}, not a {suffix} file. {cure}")
        if _is_stream(path):
            return
        if target.is_file() and not _is_of_kind(target, kind):
            raise BadRequest(f"{path}: a file that is no {kind.name} is there already. {cure}")
        _try_writing(target)


def check_apart(one: Path, other: Path) -> None:
    """Two outputs of one command. Neither need exist yet, and the disk may ignore case."""
    a, b = (Path(str(_target(path)).casefold()) for path in (one, other))
    if a.is_relative_to(b) or b.is_relative_to(a) or same_file(one, [other]):
        raise BadRequest(f"{one} and {other} would be written over each other. Rename one.")


def write_output(path: Path, data: bytes) -> None:
    """A failure leaves the earlier file as it was. Raises BadFile."""
    with writing(path):
        if _is_stream(path):
            path.write_bytes(data)
        else:
            write_whole(_target(path), data)


def make_folder(path: Path) -> None:
    """A folder for outputs. Raises BadFile."""
    with writing(path):
        _check_depth(path)
        if os.path.lexists(path) and not path.is_dir():
            raise OSError(errno.ENOTDIR, "it is not a folder")
        path.mkdir(parents=True, exist_ok=True)


def same_file(path: Path, others: Iterable[Path]) -> Path | None:
    """The disk is asked, since links and a disk that ignores case give one file many names."""
    if os.path.lexists(path):
        for other in others:
            with suppress(OSError, ValueError):
                if path.samefile(other):
                    return other
    return None


def _check_depth(path: Path) -> None:
    if len(path.parts) > _DEEPEST:
        raise OSError(errno.ENAMETOOLONG, "it is too many folders deep")


def _target(path: Path) -> Path:
    """Where the bytes will land: beyond any link, and beyond a `..` after a folder yet to be."""
    return Path(os.path.realpath(path))


def _is_stream(path: Path) -> bool:
    """A pipe or a device, or a file that the caller holds open, is written to and not replaced."""
    try:
        mode = path.stat().st_mode
    except OSError:
        return False
    held_open = path.parent.as_posix() in _STREAM_FOLDERS
    return held_open if stat.S_ISREG(mode) else not stat.S_ISDIR(mode)


def _is_of_kind(path: Path, kind: Format) -> bool:
    if path.suffix.casefold() == kind.suffix or not path.stat().st_size:
        return True
    with path.open("rb") as file:
        return file.read(len(kind.signature)) == kind.signature


def _try_writing(path: Path) -> None:
    """It leaves nothing behind, since the work may yet fail."""
    new_folders = [folder for folder in path.parents if not os.path.lexists(folder)]
    existed = os.path.lexists(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        patiently(lambda: path.open("ab").close())
        if not existed:
            patiently(path.unlink)
        elif not os.access(path.parent, os.W_OK):  # where its draft will go
            raise OSError(errno.EACCES, "its folder is read-only")
    finally:
        for folder in new_folders:
            with suppress(OSError):
                folder.rmdir()
