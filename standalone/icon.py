"""The window's icon, in the forms that desktops want."""

import struct
from io import BytesIO

import pygame

from engine.paths import ART

_SIDES = (16, 24, 32, 48, 64, 256)
_HEADER = struct.Struct("<3H")  # 0, 1 for an icon, the number of pictures
_ENTRY = struct.Struct("<2B2x2H2I")  # width, height, planes, bits, length, offset


def png(side: int) -> bytes:
    file = BytesIO()
    picture = pygame.image.load_sized_svg(ART / "parlour" / "icon.svg", (side, side))
    pygame.image.save(picture, file, "png")
    return file.getvalue()


def ico() -> bytes:
    """Windows' list of PNG files, in which a side of 256 is written as 0."""
    pictures = [png(side) for side in _SIDES]
    index = _HEADER.pack(0, 1, len(pictures))
    offset = _HEADER.size + _ENTRY.size * len(pictures)
    for side, picture in zip(_SIDES, pictures, strict=True):
        index += _ENTRY.pack(side % 256, side % 256, 1, 32, len(picture), offset)
        offset += len(picture)
    return index + b"".join(pictures)
