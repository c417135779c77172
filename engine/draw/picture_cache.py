"""Large pictures, kept on disk as raw pixels: reading one is some thirty times quicker than
rasterising it. The folder may be deleted at any time, and a fault in it is never an error.
"""

import os
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

import pygame
from pygame import Surface

from engine import VERSION

_MOST_BYTES = 300 * 2**20


def signature(sources: Iterable[bytes]) -> str:
    """A name that changes with what a picture is made from, or with what makes it."""
    crc, adler = zlib.crc32(f"{VERSION} {pygame.version.ver}".encode()), 1
    for source in sources:
        crc, adler = zlib.crc32(source, crc), zlib.adler32(source, adler)
    return f"{crc:08x}{adler:08x}"


class PictureCache:
    """With no folder, every picture is made afresh."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder

    def get(
        self, name: str, size: tuple[int, int], make: Callable[[], Surface], *, opaque: bool
    ) -> Surface:
        if self._folder is None:
            return make()
        path = self._folder / f"{name}-{size[0]}x{size[1]}.pixels"
        surface = Surface(size, 0 if opaque else pygame.SRCALPHA, 32)
        with suppress(OSError), path.open("rb", buffering=0) as file:
            pixels: Any = surface.get_buffer()  # its stub omits that it is a writable buffer
            whole = file.readinto(pixels) == pixels.length
            del pixels  # which unlocks the surface
            if whole:
                return surface
        made = make()
        if (made.size, made.get_masks()) == (size, surface.get_masks()):
            with suppress(OSError):
                self._keep(path, made)
        return made

    def _keep(self, path: Path, surface: Surface) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{os.getpid()}")
        try:
            pixels: Any = surface.get_buffer()
            draft.write_bytes(pixels)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
        kept = 0
        for stat, old in sorted(((p.stat(), p) for p in path.parent.iterdir()), key=_newest_first):
            kept += stat.st_size
            if kept > _MOST_BYTES:
                old.unlink()


def _newest_first(entry: tuple[os.stat_result, Path]) -> float:
    return -entry[0].st_mtime
