"""The JSON in which everything is stored: numbered, typed, and refused with the cause."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TypeVar

import msgspec

from engine.errors import BadFile
from engine.rules.setup import Player
from engine.storage.files import read_whole, write_whole

RecordT = TypeVar("RecordT")

LONGEST_WORD = 200  # a name, a game's id, an option or its value
MOST_SEATS = 64


class _Header(msgspec.Struct):
    format: int


def encode_record(record: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(record), indent=1) + b"\n"


def write_record(path: Path, record: msgspec.Struct) -> None:
    write_whole(path, encode_record(record))


def read_record(path: Path, kind: type[RecordT], what: str, newest_format: int) -> RecordT:
    """Read a JSON file that has a `format` number. Raises BadFile with the cause."""
    return decode_record(read_whole(path, what), path, kind, what, newest_format)


def decode_record(
    data: bytes, path: Path, kind: type[RecordT], what: str, newest_format: int
) -> RecordT:
    text = _text(data, path, what)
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
            f"{path}: this is not a Parlour {what}, or it was edited: {error!s:.200}."
        ) from error
    except (msgspec.DecodeError, RecursionError) as error:
        raise BadFile(f"{path}: this {what} is cut short or damaged: {error}.") from error


def check_sizes(seats: Sequence[Player], words: Iterable[str]) -> None:
    """For a record's `__post_init__`: what a screen will show of a file must be small."""
    if len(seats) > MOST_SEATS:
        raise ValueError(f"it has {len(seats):,} seats, and the limit is {MOST_SEATS}")
    of_seats = (word for s in seats for word in (s.name, s.colour, s.kind, s.portrait, s.id))
    for word in (*words, *of_seats):
        if len(word) > LONGEST_WORD:
            raise ValueError(
                f"a name in it has {len(word):,} characters, and the limit is {LONGEST_WORD}"
            )


def _text(data: bytes, path: Path, what: str) -> str:
    # Notepad and PowerShell add a byte-order mark, and may choose UTF-16.
    encoding = "utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        raise BadFile(f"{path}: this is not a {what}: it is not UTF-8 text.") from error
    if not text or text.isspace():
        raise BadFile(f"{path}: the file is empty.")
    return text
