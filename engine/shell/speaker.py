"""Sound. With no device, play goes on in silence."""

import os
import sys
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import pygame

from engine.paths import SOUNDS
from engine.storage.settings import Settings


class Speaker:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._asked: deque[str] = deque()
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._device: bool | None = None  # unknown until the first sound, to keep the start quick

    def play(self, name: str) -> None:
        """Ask for a sound. It is heard when the frame that is being made is shown."""
        self._asked.append(name)

    def take(self) -> tuple[str, ...]:
        """The sounds asked for since the last time. Two threads may call it."""
        names: tuple[str, ...] = ()
        while self._asked:
            with suppress(IndexError):
                names += (self._asked.popleft(),)
        return names

    def sound(self, names: Iterable[str]) -> None:
        for name in names:
            if self._settings.muted or not self._settings.volume or not self._open():
                return
            if name not in self._sounds:
                self._sounds[name] = pygame.mixer.Sound(SOUNDS / f"{name}.wav")
            self._sounds[name].set_volume((self._settings.volume / 10) ** 2)
            self._sounds[name].play()

    def _open(self) -> bool:
        if self._device is None:
            try:
                with _quietly():
                    pygame.mixer.init(buffer=1024)
                pygame.mixer.set_num_channels(16)
                self._device = True
            except (pygame.error, NotImplementedError):
                self._device = False
        return self._device


@contextmanager
def _quietly() -> Iterator[None]:
    """ALSA prints a page of complaints to standard error when it finds no card."""
    if sys.platform != "linux":
        yield
        return
    kept = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
