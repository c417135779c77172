"""What can be learnt of a bitmap, or taken out of it, without decoding it."""

import re
import struct
from contextlib import suppress

DAMAGED = "it is damaged or cut short. Export it again."

# Follows a save's reduced copy of a photograph. The 1 is the number of this format.
_SHOWN_SIZE = b"\nParlour 1: shown at %dx%d"
_SHOWN = re.compile(rb"\nParlour 1: shown at ([0-9]{1,6})x([0-9]{1,6})\Z")
_WEBP_NOTES = {b"EXIF": 0x08, b"XMP ": 0x04, b"ICCP": 0x20}  # and the flag that announces each
_PNG_PICTURE = (b"IHDR", b"PLTE", b"tRNS", b"gAMA", b"sBIT", b"IDAT", b"IEND")
_JPEG_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")
_JPEG_NOTES = {*range(0xE0, 0xF0), 0xFE}
_JPEG_COLOURS = (b"JFIF\0", b"Adobe")  # the first twelve bytes of these say how to decode


def is_webp(data: bytes) -> bool:
    return data.startswith(b"RIFF") and data[8:12] == b"WEBP"


def is_tiff(data: bytes) -> bool:
    return data.startswith((b"II*\0", b"MM\0*"))


def jpeg_frame(data: bytes) -> int:
    """Where a JPEG states its size. Raises ValueError or struct.error if it does not."""
    at = 2
    while True:
        lead, marker, length = struct.unpack_from(">BBH", data, at)
        if lead != 0xFF:
            raise ValueError("no marker")
        if 0xC0 <= marker <= 0xC2:
            return at
        at += 1 if marker == 0xFF else 2 + length


def weight_of(data: bytes) -> float:
    """What a pixel of this kind costs to decode, beside one of a PNG."""
    if is_webp(data):
        return 2
    with suppress(ValueError, struct.error):  # a camera's JPEG is reduced as it is read
        if data.startswith(b"\xff\xd8") and data[jpeg_frame(data) + 1] != 0xC2:
            return 0.25
    return 1


def shown_size(data: bytes) -> tuple[int, int] | None:
    """The size of the photograph that a reduced copy stands for."""
    found = _SHOWN.search(data[-40:])
    return (int(found[1]), int(found[2])) if found else None


def with_shown_size(data: bytes, size: tuple[int, int]) -> bytes:
    return data + _SHOWN_SIZE % size


def without_notes(data: bytes) -> bytes:
    """The same pixels, without the notes of a camera or editor, which tell of people and places.

    A file that is too damaged to be taken apart is returned as it is.
    """
    with suppress(struct.error, IndexError):
        if data.startswith(b"\x89PNG"):
            return _png(data)
        if data.startswith(b"\xff\xd8"):
            return _jpeg(data)
        if data.startswith(b"GIF8"):
            return _gif(data)
        if is_webp(data):
            return _webp(data)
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


def _webp(data: bytes) -> bytes:
    kept, at = bytearray(b"WEBP"), 12
    while at < 8 + int.from_bytes(data[4:8], "little"):
        kind, length = struct.unpack_from("<4sI", data, at)
        end = at + 8 + length + length % 2
        if kind not in _WEBP_NOTES:
            kept += data[at:end]
        at = end
    if kept[4:8] == b"VP8X":
        kept[12] &= ~sum(_WEBP_NOTES.values())
    return b"RIFF" + struct.pack("<I", len(kept)) + kept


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
