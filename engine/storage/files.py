"""Reading and writing the user's files, so that a fault never costs what was there."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

import msgspec

from engine.errors import BadFile

RecordT = TypeVar("RecordT")

LARGEST_FILE = 128 * 2**20


class _Header(msgspec.Struct):
    format: int


def write_record(path: Path, record: msgspec.Struct) -> None:
    """Write JSON beside the file and rename it over: a kill or a full disk leaves the old one."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(msgspec.json.format(msgspec.json.encode(record), indent=1) + b"\n")
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise BadFile(f"{path}: cannot be written: {error.strerror}.") from error


def read_record(path: Path, kind: type[RecordT], what: str, newest_format: int) -> RecordT:
    """Read a JSON file that has a `format` number. Raises BadFile with the cause."""
    text = _read_text(path, what)
    try:
        version = msgspec.json.decode(text, type=_Header, strict=False).format
        if version > newest_format:
            raise BadFile(
                f"{path}: this {what} has format {version}, from a newer Parlour. "
                "Update Parlour to open it."
            )
        if version < 1:
            raise BadFile(f"{path}: this {what} has format {version}, which does not exist.")
        return msgspec.json.decode(text, type=kind, strict=False)  # 7.0 and "7" are 7
    except msgspec.ValidationError as error:
        raise BadFile(
            f"{path}: this is not a Parlour {what}, or it was edited: {error}."
        ) from error
    except (msgspec.DecodeError, RecursionError) as error:
        raise BadFile(f"{path}: this {what} is cut short or damaged: {error}.") from error


def set_aside(path: Path) -> str:
    """Move an unreadable file out of the way. Returns a sentence that says where it is kept."""
    names = (path.with_name(f"{path.name}.kept-{number}") for number in count(1))
    kept = next(name for name in names if not name.exists())
    try:
        path.rename(kept)
    except OSError:
        return "It is left as it is."
    return f"It is kept as {kept.name}."


def _read_text(path: Path, what: str) -> str:
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise BadFile(f"{path}: at over {LARGEST_FILE // 2**20} MB, this is no {what}.")
        data = path.read_bytes()
    except FileNotFoundError as error:
        raise BadFile(f"{path}: there is no such file.") from error
    except OSError as error:
        raise BadFile(f"{path}: cannot be read: {error.strerror}.") from error
    # Notepad and PowerShell add a byte-order mark, and may choose UTF-16.
    encoding = "utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        raise BadFile(f"{path}: this is not a {what}: it is not UTF-8 text.") from error
    if not text.strip():
        raise BadFile(f"{path}: the file is empty.")
    return text
