"""The size of an image, and whether it is whole, learnt without decoding it."""

import math
import struct
import zlib
from collections.abc import Callable, Mapping

from engine.boards import bitmaps, limits
from engine.boards.bitmaps import DAMAGED
from engine.boards.errors import ReadingStopped, Unreadable
from engine.boards.scenery import Image
from engine.boards.svg import parsing

_PNG_CHANNELS = {0: 1, 2: 3, 3: 1, 4: 2, 6: 4}
_KINDS = "an SVG, PNG, JPEG, WebP, GIF, BMP or TIFF image"


class ImageMeasurer:
    """Measures the images of one map, which share its limits."""

    def __init__(self) -> None:
        self._shapes = 0
        self._characters = 0

    def measure(self, file: str, data: bytes, follow: Callable[[str], Image | None]) -> Image:
        """`follow` gives the picture that a link in an SVG names, if it may be used."""
        if not data:
            raise Unreadable("it is empty. Export it again.")
        try:
            if parsing.is_svg(data):
                return self._vector(file, parsing.text_of(data), follow)
            return _bitmap(file, data)
        except (struct.error, zlib.error, LookupError, ValueError, OverflowError) as error:
            raise Unreadable(DAMAGED) from error

    def _vector(self, file: str, text: str, follow: Callable[[str], Image | None]) -> Image:
        self._shapes += parsing.count_elements(text)
        self._characters += len(text)  # which a compressed file multiplies
        for amount, limit, what in (
            (self._shapes, limits.DRAWN_ELEMENTS, "elements"),
            (self._characters, limits.TOTAL_BYTES, "bytes"),
        ):
            if amount > limit:
                raise ReadingStopped(
                    f'with "{file}" there are {amount:,} {what} in the SVG images, and the limit '
                    f"is {limit:,}. Export the most intricate of them as a PNG."
                )
        width, height, view = parsing.size_of(text)
        _check_sides(file, width, height)
        links = [(link, follow(link)) for link in parsing.linked_files(text)]
        return Image(file, width, height, view, tuple((k, to) for k, to in links if to))


def check_pixels(shown: list[Image], files: Mapping[str, bytes]) -> None:
    """The bitmaps that a map shows share one limit."""
    held = {image.file: files[image.file] for image in shown if not image.view}
    loads = {file: math.prod(_bitmap_size(d)) * bitmaps.weight_of(d) for file, d in held.items()}
    if (total := sum(loads.values())) > limits.SHOWN_PIXELS:
        largest = max(loads, key=lambda file: loads[file])
        raise ReadingStopped(
            f"there are {total:,.0f} pixels in the images that the map shows, and the limit is "
            f'{limits.SHOWN_PIXELS:,}. Scale some down, beginning with "{largest}".'
        )


def inflates_to_size(data: bytes) -> bool:
    """False for a PNG that holds far more pixels than it states, or fewer. It is slow."""
    if not data.startswith(b"\x89PNG"):
        return True
    width, height, depth, colours = struct.unpack_from(">IIBB", data, 16)
    row = 1 + (width * min(depth, 16) * _PNG_CHANNELS.get(colours, 0) + 7) // 8
    most = (row + 4) * height + 64  # interlacing adds rows
    inflater, inflated = zlib.decompressobj(), 0
    try:
        for body in _png_pixels(data):
            while inflated <= most and not inflater.eof:
                if not (part := inflater.decompress(body, 1 << 20)):
                    break
                inflated, body = inflated + len(part), inflater.unconsumed_tail
    except zlib.error:
        return False
    return bool(row * height <= inflated <= most)


def _bitmap(file: str, data: bytes) -> Image:
    width, height = _bitmap_size(data)
    shown = bitmaps.shown_size(data) or (width, height)
    _check_sides(file, width, height)
    _check_sides(file, *shown)
    if width * height > (most := limits.IMAGE_PIXELS / bitmaps.weight_of(data)):
        raise ReadingStopped(
            f'the image "{file}" is {width:,} by {height:,} pixels, and the limit for its '
            f"kind is {most:,.0f} pixels in all. Scale it down."
        )
    if data.startswith(b"\x89PNG"):
        _png_pixels(data)
    return Image(file, *shown)


def _check_sides(file: str, width: int, height: int) -> None:
    if width < 1 or height < 1:
        raise Unreadable("it has no size. Give it a width and a height.")
    if max(width, height) > limits.IMAGE_SIDE:
        raise ReadingStopped(
            f'the image "{file}" is {width:,} by {height:,} pixels, and the limit is '
            f"{limits.IMAGE_SIDE:,} each way. Scale it down."
        )


def _bitmap_size(data: bytes) -> tuple[int, int]:
    if data.startswith(b"\x89PNG\r\n\x1a\n"):
        width, height = struct.unpack_from(">II", data, 16)
    elif data.startswith(b"\xff\xd8"):
        at = bitmaps.jpeg_frame(data)
        height, width = struct.unpack_from(">HH", data, at + 5)
        _whole(data.find(b"\xff\xd9", at) > 0)
    elif data.startswith(b"GIF8"):
        width, height = struct.unpack_from("<HH", data, 6)
        _whole(data.rstrip(b"\0").endswith(b";"))
    elif data.startswith(b"BM"):
        length, header = struct.unpack_from("<I8xI", data, 2)
        width, height = struct.unpack_from("<HH" if header == 12 else "<ii", data, 18)
        _whole(len(data) >= length)
    elif bitmaps.is_webp(data) or bitmaps.is_tiff(data):
        from engine.boards.photographs import size_of

        width, height = size_of(data)
    else:
        raise Unreadable(f"it is not {_KINDS}. Convert it to one.")
    return width, abs(height)


def _png_pixels(data: bytes) -> list[bytes]:
    """The chunks of compressed pixels, if every chunk matches its checksum."""
    packed, at, kind = [], 8, b""
    while kind != b"IEND":
        length, kind = struct.unpack_from(">I4s", data, at)
        body = data[at + 8 : at + 8 + length]
        (checksum,) = struct.unpack_from(">I", data, at + 8 + length)
        _whole(zlib.crc32(body, zlib.crc32(kind)) == checksum)
        packed += [body] * (kind == b"IDAT")
        at += 12 + length
    return packed


def _whole(sound: bool) -> None:
    if not sound:
        raise Unreadable(DAMAGED)
