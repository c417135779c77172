"""Writing a picture where the user asked for it."""

from io import BytesIO
from pathlib import Path

import pygame

from engine.storage.outputs import write_output


def write_png(picture: pygame.Surface, path: Path) -> None:
    """Raises BadFile."""
    encoded = BytesIO()
    pygame.image.save(picture, encoded, "png")
    write_output(path, encoded.getvalue())
