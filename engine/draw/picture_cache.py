"""Large pictures, kept on disk as raw pixels: reading one is far quicker than rasterising it.

The folder may be deleted at any time, and a fault in it is never an error. Each file ends with a
checksum. So it is written in place, with no draft to leave behind and no rename to be refused:
whatever a kill, a power cut or a second writer leaves is simply made again.
"""

import os
import sys
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import pygame
from pygame import Surface

from engine import VERSION
from engine.paths import ROOT

_MOST_BYTES = 300 * 2**20
_SUFFIX = ".pixels"
_CHECKSUM_BYTES = 4


def signature(sources: Iterable[bytes]) -> str:
    """A name that changes with what a picture is made from, or with the release that makes it."""
    crc, adler = zlib.crc32(f"{VERSION} {pygame.version.ver}".encode()), 1
    for source in sources:
        crc, adler = zlib.crc32(source, crc ^ len(source)), zlib.adler32(source, adler)
    return f"{crc:08x}{adler:08x}"


@cache
def program_stamp() -> bytes:
    """A source that changes with any of Parlour's own code, art or fonts."""
    folders = ("engine", "games", "assets/art", "assets/fonts")
    stamps = [stamp for folder in folders for stamp in _stamps_under(str(ROOT / folder))]
    with suppress(OSError):  # a packaged app has its code inside the executable
        stamps.append(str(Path(sys.executable).stat().st_mtime_ns))
    return signature([os.fsencode("\n".join(sorted(stamps)))]).encode()


class PictureCache:
    """With no folder, every picture is made afresh."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder

    def get(
        self, name: str, size: tuple[int, int], make: Callable[[], Surface], *, opaque: bool
    ) -> Surface:
        if self._folder is None:
            return make()
        name = f"{name}-{size[0]}x{size[1]}"
        surface = Surface(size, 0 if opaque else pygame.SRCALPHA, 32)
        with suppress(OSError), (self._folder / f"{name}{_SUFFIX}").open("rb") as file:
            pixels: Any = surface.get_buffer()  # its stub omits that it is a writable buffer
            file.readinto(pixels)
            whole = file.read(_CHECKSUM_BYTES) == _checksum(name, pixels)
            del pixels  # which unlocks the surface
            if whole:
                return surface
        made = make()
        if (made.size, made.get_masks()) == (size, surface.get_masks()):
            self.write(name, made.get_buffer())
        return made

    def read(self, name: str) -> bytes | None:
        """What was written under this name, if it is still whole."""
        if self._folder is None:
            return None
        try:
            kept = (self._folder / f"{name}{_SUFFIX}").read_bytes()
        except OSError:
            return None
        data = kept[:-_CHECKSUM_BYTES]
        return data if kept[-_CHECKSUM_BYTES:] == _checksum(name, data) else None

    def write(self, name: str, data: Any) -> None:
        """Keep bytes, or any other buffer, if the disk allows."""
        if self._folder is None:
            return
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            with (self._folder / f"{name}{_SUFFIX}").open("wb") as file:
                file.write(data)
                file.write(_checksum(name, data))
            _trim(self._folder)


def _checksum(name: str, data: Any) -> bytes:
    return zlib.crc32(data, zlib.crc32(name.encode())).to_bytes(_CHECKSUM_BYTES)


def _trim(folder: Path) -> None:
    """Delete the oldest pictures that are over the budget, and whatever is no picture."""
    files = []
    for path in folder.iterdir():
        with suppress(OSError):  # another copy of Parlour has just deleted it
            files.append((path.stat(), path))
    total = 0
    for status, path in sorted(files, key=lambda file: -file[0].st_mtime):
        total += status.st_size
        if total > _MOST_BYTES or path.suffix != _SUFFIX:
            with suppress(OSError):  # on Windows, a scanner has it open
                path.unlink()


def _stamps_under(folder: str) -> Iterator[str]:
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_file():
                status = entry.stat()
                yield f"{entry.path} {status.st_size} {status.st_mtime_ns}"
            elif entry.name != "__pycache__":
                yield from _stamps_under(entry.path)
