"""`parlour screenshot`"""

from pathlib import Path

import pygame

from engine.errors import BadFile
from engine.rules.controller import Eyes
from engine.rules.match import Match
from engine.scenes.snapshot import snapshot


def run(match: Match, eyes: Eyes, size: tuple[int, int], out: Path) -> int:
    picture = snapshot(match, eyes, size)
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        with out.open("wb") as file:
            pygame.image.save(picture, file, "png")
    except (OSError, pygame.error) as error:
        raise BadFile(f"{out}: cannot be written: {getattr(error, 'strerror', error)}.") from error
    return 0
