"""A bitmap without the notes of its camera or editor, which tell of paths, people and places."""

import re
import struct
from contextlib import suppress

_PNG_PICTURE = (b"IHDR", b"PLTE", b"tRNS", b"gAMA", b"sBIT", b"IDAT", b"IEND")
_JPEG_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")
_JPEG_NOTES = {*range(0xE0, 0xF0), 0xFE}
_JPEG_COLOURS = (b"JFIF\0", b"Adobe")  # the first twelve bytes of these say how to decode


def without_notes(data: bytes) -> bytes:
    """The same pixels. A file that is too damaged to be taken apart is returned as it is."""
    with suppress(struct.error, IndexError):
        if data.startswith(b"\x89PNG"):
            return _png(data)
        if data.startswith(b"\xff\xd8"):
            return _jpeg(data)
        if data.startswith(b"GIF8"):
            return _gif(data)
    return data


def _png(data: bytes) -> bytes:
    kept, at, kind = [data[:8]], 8, b""
    while kind != b"IEND":
        length, kind = struct.unpack_from(">I4s", data, at)
        if kind in _PNG_PICTURE:
            kept.append(data[at : at + 12 + length])
        at += 12 + length
    return b"".join(kept)


def _jpeg(data: bytes) -> bytes:
    kept, at = [data[:2]], 2
    while (found := _JPEG_MARKER.search(data, at)) and found[0] != b"\xff\xd9":
        kept.append(data[at : found.start()])  # the pixels of a scan
        (length,) = struct.unpack_from(">H", data, found.end())
        at = found.end() + length
        body = data[found.end() + 2 : at]
        if found[0][1] not in _JPEG_NOTES:
            kept.append(data[found.start() : at])
        elif body[:5] in _JPEG_COLOURS:
            body = body[:12] + b"\0\0" * body.startswith(b"JFIF")  # which says: no thumbnail
            kept.append(found[0] + struct.pack(">H", len(body) + 2) + body)
    return b"".join([*kept, data[at : found.start() if found else None], b"\xff\xd9"])


def _gif(data: bytes) -> bytes:
    """Only the first frame is drawn."""

    def palette(flags: int) -> int:
        return 3 << (flags & 7) + 1 if flags & 0x80 else 0

    def after_blocks(at: int) -> int:
        while data[at]:
            at += 1 + data[at]
        return at + 1

    at = 13 + palette(data[10])
    kept = [data[:at]]
    while data[at] == ord("!"):
        end = after_blocks(at + 2)
        if data[at + 1] == 0xF9:  # the transparent colour
            kept.append(data[at:end])
        at = end
    return b"".join([*kept, data[at : after_blocks(at + 11 + palette(data[at + 9]))], b";"])
