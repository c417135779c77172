"""Writing a picture where the user asked for it."""

from pathlib import Path

import pygame

from engine.errors import BadFile


def write_png(picture: pygame.Surface, path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as file:
            pygame.image.save(picture, file, "png")
    except (OSError, pygame.error) as error:
        raise BadFile(f"{path}: cannot be written: {getattr(error, 'strerror', error)}.") from error
