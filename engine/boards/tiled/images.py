"""The size of an image, and whether it is whole, learnt without pygame."""

import math
import re
import struct
import zlib
from xml.parsers import expat

from engine.boards import limits
from engine.boards.errors import ReadingStopped, Unreadable
from engine.boards.scenery import Image
from engine.geometry import Box

DAMAGED = "it is damaged or cut short. Export it again."
_PIXELS_PER_UNIT = {"": 1, "px": 1, "pt": 1.25, "pc": 15, "mm": 3.543307, "cm": 35.43307, "in": 90}
_UNDRAWN = re.compile(rb"<(use|clipPath|mask|filter|text|pattern|image)[\s/>]")
_PNG_CHANNELS = {0: 1, 2: 3, 3: 1, 4: 2, 6: 4}


class ImageMeasurer:
    """Measures the images of one map, which share its limits."""

    def __init__(self) -> None:
        self._pixels = limits.Allowance(limits.IMAGE_PIXELS, "pixels in the images")
        self._shapes = limits.Allowance(limits.DRAWN_ELEMENTS, "elements in the SVG images")

    def measure(self, file: str, data: bytes) -> Image:
        if not data:
            raise Unreadable("it is empty. Export it again.")
        vector = data[:200].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<")
        try:
            if vector:
                limits.within(len(data), limits.DOCUMENT_BYTES, f'bytes in "{file}"')
                self._shapes.spend(data.count(b"<") - data.count(b"</"))
            width, height, view = _svg_size(data) if vector else (*_bitmap_size(data), None)
            if width < 1 or height < 1:
                raise Unreadable("it has no size. Give it a width and a height.")
            if max(width, height) > limits.IMAGE_SIDE:
                raise ReadingStopped(
                    f'the image "{file}" is {width:,} by {height:,} pixels, and the limit is '
                    f"{limits.IMAGE_SIDE:,} each way. Scale it down."
                )
            if not vector:
                self._pixels.spend(width * height)
            if data.startswith(b"\x89PNG"):
                _png_pixels(data)
        except (struct.error, zlib.error, LookupError, ValueError, OverflowError) as error:
            raise Unreadable(DAMAGED) from error
        return Image(file, width, height, view)


def inflates_to_size(image: Image, data: bytes) -> bool:
    """False for a PNG that holds far more pixels than it states, or fewer. It is slow."""
    if not data.startswith(b"\x89PNG"):
        return True
    depth, colours = struct.unpack_from("BB", data, 24)
    row = 1 + (image.width * min(depth, 16) * _PNG_CHANNELS.get(colours, 0) + 7) // 8
    most = (row + 4) * image.height + 64  # interlacing adds rows
    inflater, inflated = zlib.decompressobj(), 0
    try:
        for body in _png_pixels(data):
            while inflated <= most and not inflater.eof:
                if not (part := inflater.decompress(body, 1 << 20)):
                    break
                inflated, body = inflated + len(part), inflater.unconsumed_tail
    except zlib.error:
        return False
    return row * image.height <= inflated <= most


def undrawn_features(svg: bytes) -> list[str]:
    """The elements in an SVG that Tiled may show, and that the game's renderer leaves out."""
    found = _UNDRAWN.findall(svg)
    return sorted({f"<{tag.decode()}>" for tag in found})


def _svg_size(data: bytes) -> tuple[int, int, Box]:
    roots: list[tuple[str, dict[str, str]]] = []

    def note_root(tag: str, attributes: dict[str, str]) -> None:
        roots.append((tag, attributes))
        parser.StartElementHandler = None

    def refuse_entity(*_: object) -> None:
        raise Unreadable("it declares XML entities. Export it as plain SVG.")

    # Only the root is wanted, and bare expat checks the rest ten times as fast as a tree builds.
    parser = expat.ParserCreate()
    parser.StartElementHandler = note_root
    parser.EntityDeclHandler = refuse_entity
    try:
        parser.Parse(data, True)
    except expat.ExpatError as error:
        raise Unreadable(f"its XML is broken ({error}). Export it again.") from error
    tag, attributes = roots[0]
    if tag != "svg":
        raise Unreadable("it is XML, but not SVG. Choose an image.")
    x, y, w, h = map(float, attributes.get("viewBox", "0 0 0 0").replace(",", " ").split())
    _whole(math.isfinite(x + y + w + h))
    width = int(_svg_length(attributes.get("width", "")) or w)
    height = int(_svg_length(attributes.get("height", "")) or h)
    return width, height, Box(x, y, w, h) if w > 0 and h > 0 else Box(0, 0, width, height)


def _svg_length(text: str) -> float:
    found = re.fullmatch(r"\s*([0-9.eE+]{1,30})\s*([a-z]*)\s*", text)
    return float(found[1]) * _PIXELS_PER_UNIT.get(found[2], 0) if found else 0


def _bitmap_size(data: bytes) -> tuple[int, int]:
    if data.startswith(b"\x89PNG\r\n\x1a\n"):
        width, height = struct.unpack_from(">II", data, 16)
    elif data.startswith(b"\xff\xd8"):
        width, height = _jpeg_size(data)
    elif data.startswith(b"GIF8"):
        width, height = struct.unpack_from("<HH", data, 6)
        _whole(data.rstrip(b"\0").endswith(b";"))
    elif data.startswith(b"BM"):
        length, width, height = struct.unpack_from("<I12xii", data, 2)
        _whole(len(data) >= length)
    else:
        raise Unreadable("it is not an SVG, PNG, JPEG, GIF or BMP image. Convert it to one.")
    return width, abs(height)


def _jpeg_size(data: bytes) -> tuple[int, int]:
    at = 2
    while True:
        lead, marker, length = struct.unpack_from(">BBH", data, at)
        _whole(lead == 0xFF)
        if 0xC0 <= marker <= 0xC2:
            height, width = struct.unpack_from(">HH", data, at + 5)
            _whole(data.find(b"\xff\xd9", at) > 0)
            return width, height
        at += 1 if marker == 0xFF else 2 + length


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
