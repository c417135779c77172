"""Where things lie in a save's file, so that a move is written, and a list made, without the map.

A save is always one JSON document, with the log last and an entry to a line. A move overwrites the
few bytes that close the document. Before it does, it lengthens the file with blanks that end in a
mark, which claims the room on the disk and leaves the JSON as it was. The blanks are cut off
afterwards, so a file that ends in the mark was interrupted, and is good up to its last whole entry.
"""

import re
from collections.abc import Mapping, Sequence
from os import SEEK_END
from typing import BinaryIO

import msgspec

from engine.storage.files import put_on_disk
from engine.storage.formats import encode_record

_MAP = b'\n "map": '
_LOG = b'\n "log": ['
_MARK = b"\t" * 8
_WHOLE_ENTRIES = re.compile(rb'(?:,?\n  "(?:[^"\\\n]|\\.)*+"(?=[,\n]))*+')
_FACTS = rb'(?:\n "progress": \{[^\n]*\},)?(?:\n "untouched": true,)?\n "finished": (?:true|false)'
_CLOSING = re.compile(rb"\n \]," + _FACTS + rb"\n}\n")
_END = re.compile(rb"(" + _FACTS + rb")?\n}\n\Z")
_CHUNK = 2048
_LONGEST_HEAD = 2**20


def opening(fields: Mapping[str, object]) -> bytes:
    """All that comes before the log's first entry."""
    return encode_record(fields).removesuffix(b"\n}\n") + b"," + _LOG


def entries(log: Sequence[str], first: int = 0) -> bytes:
    lines = b"".join(b",\n  " + msgspec.json.encode(entry) for entry in log[first:])
    return lines if first else lines[1:]


def closing(*, finished: bool, untouched: bool = False, progress: object = None) -> bytes:
    facts = b'\n "progress": ' + msgspec.json.encode(progress) + b"," if progress else b""
    facts += b'\n "untouched": true,' * untouched
    facts += b'\n "finished": ' + msgspec.json.encode(finished)
    return b"\n ]," + facts + b"\n}\n"


def replace_end(file: BinaryIO, at: int, end: bytes) -> None:
    """Make the file end with these bytes from that offset, in a way that `mended` can read."""
    size = file.seek(0, SEEK_END)
    put_on_disk(file, b" " * (at + len(end) - size) + _MARK)
    file.seek(at)
    put_on_disk(file, end)
    file.truncate()


def mended(data: bytes) -> bytes:
    """The save as it stood before or after a move whose writing was cut off by a kill."""
    if not data.endswith(_MARK) or (log := data.find(_LOG)) < 0:
        return data
    whole = _WHOLE_ENTRIES.match(data, log + len(_LOG))
    assert whole
    end = _CLOSING.match(data, whole.end())
    return data[: whole.end()] + (end[0] if end else closing(finished=False))


def without_map(file: BinaryIO) -> bytes | None:
    """A document of the fields that are neither the map nor the log, if Parlour laid the file out.

    The first release put the map last, after the log and `finished`.
    """
    head = b""
    while _MAP not in head:
        if len(head) > _LONGEST_HEAD or not (more := file.read(_CHUNK)):
            return None
        head += more
    file.seek(max(0, file.seek(0, SEEK_END) - _CHUNK))
    if not (end := _END.search(file.read())):
        return None
    before = head.partition(_MAP)[0]
    return (before if end[1] else before.removesuffix(b",")) + end[0]
