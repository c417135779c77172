"""A bitmap's pixels, through Pillow: decoded at no more than the size that is needed."""

import io
import math
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from PIL import Image, ImageChops

from engine.boards import limits
from engine.boards.bitmaps import DAMAGED, weight_of, with_shown_size, without_notes
from engine.boards.errors import Unreadable
from engine.boards.scenery import Colour

_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF")
_TOO_LARGE = "it has too many pixels. Scale it down."
_QUALITY = 85
_BAND = 256  # rows
_SVG_PIXELS = 6_000_000  # of a picture inside an SVG, which is decoded for every drawing
_SVG_BYTES = 4 * limits.MEGABYTE


def size_of(data: bytes) -> tuple[int, int]:
    with _opened(data) as picture:
        return picture.size


def decoded(data: bytes, step: int = 1, clear: Colour | None = None) -> Image.Image:
    """In RGB or RGBA, and about `step` times smaller each way. Raises Unreadable.

    As in Tiled, a camera's note that it was held on its side is ignored.
    """
    with _opened(data) as picture:
        width, height = picture.size
        if width * height * weight_of(data) > limits.IMAGE_PIXELS:
            raise Unreadable(_TOO_LARGE)
        vast = width * height > limits.IMAGE_PIXELS
        step = max(step, 2) if vast else step
        if vast or (step > 1 and not clear):  # a JPEG is decoded at a half, a quarter or an eighth
            picture.draft(None, (max(width // step, 1), max(height // step, 1)))
            step = math.ceil(step / round(width / picture.width))
        picture.load()
        return _in_colour(picture, clear) if step == 1 else _reduced(picture, step, clear)


def lightened(data: bytes, size: tuple[int, int], pixels: int) -> bytes:
    """A copy with at most this many pixels, which is still shown at `size`."""
    return with_shown_size(_encoded(data, pixels), size)


def for_svg(data: bytes) -> tuple[str, bytes]:
    """The kind and the bytes of a bitmap that resvg draws rightly and soon."""
    with _opened(data) as picture:
        small = picture.width * picture.height <= _SVG_PIXELS
        known = picture.format in ("PNG", "JPEG") and picture.mode != "CMYK"
    fit = small and known and len(data) < _SVG_BYTES
    data = without_notes(data) if fit else _encoded(data, _SVG_PIXELS)
    return "png" if data.startswith(b"\x89PNG") else "jpeg", data


def lossless_copy(data: bytes) -> bytes:
    decoded(data).save(written := io.BytesIO(), "PNG", compress_level=3, icc_profile=None)
    return written.getvalue()


@contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    Image.MAX_IMAGE_PIXELS = 2 * limits.IMAGE_PIXELS  # it refuses twice this, as we do a JPEG
    try:
        with warnings.catch_warnings(action="ignore"):
            yield Image.open(io.BytesIO(without_notes(data)), formats=_FORMATS)
    except Image.DecompressionBombError as error:
        raise Unreadable(_TOO_LARGE) from error
    except Unreadable:
        raise
    except Exception as error:  # Pillow's decoders raise many kinds
        raise Unreadable(DAMAGED) from error


def _in_colour(picture: Image.Image, clear: Colour | None) -> Image.Image:
    if picture.mode.startswith("I"):  # sixteen bits of grey, which `convert` would clip
        picture = picture.convert("I").point(lambda grey: grey / 257).convert("L")
    mode = "RGBA" if clear or picture.has_transparency_data else "RGB"
    picture = picture if picture.mode == mode else picture.convert(mode)
    if clear:
        *bands, alpha = picture.split()
        red, green, blue = (
            band.point([255 * (level != keyed) for level in range(256)])
            for band, keyed in zip(bands, clear, strict=False)
        )
        others = ImageChops.lighter(ImageChops.lighter(red, green), blue)
        picture.putalpha(ImageChops.darker(alpha, others))
    return picture


def _reduced(picture: Image.Image, step: int, clear: Colour | None) -> Image.Image:
    """Band by band, so that there is never a second copy of the whole."""
    width, height = picture.size
    mode = "RGBA" if clear or picture.has_transparency_data else "RGB"
    small = Image.new(mode, (math.ceil(width / step), math.ceil(height / step)))
    for top in range(0, height, _BAND * step):
        band = picture.crop((0, top, width, min(top + _BAND * step, height)))
        small.paste(_in_colour(band, clear).reduce(step), (0, top // step))
    return small


def _encoded(data: bytes, pixels: int) -> bytes:
    """As a JPEG, unless it has clear parts or few colours."""
    width, height = size_of(data)
    picture = decoded(data, math.ceil(math.sqrt(width * height / pixels)))
    picture.info.clear()
    written = io.BytesIO()
    holed = picture.mode == "RGBA" and picture.getchannel("A").getextrema() != (255, 255)
    if holed or picture.getcolors():
        picture.save(written, "PNG", compress_level=3)
    else:
        opaque = picture if picture.mode == "RGB" else picture.convert("RGB")
        opaque.save(written, "JPEG", quality=_QUALITY)
    return written.getvalue()
