"""Names for what the workshop makes from a title."""

import re
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path

from engine.rules.game import LONGEST_TITLE, Game

_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt).")  # which Windows allows no file to be called


def paths_named(title: str, folder: Path, suffix: str = "") -> Iterator[Path]:
    """`goose-chase`, `goose-chase-2` and so on."""
    stem = "-".join(re.findall(r"\w+", title.lower()[:40]))
    if not stem or _DEVICE.fullmatch(stem):
        stem = f"game-{stem}".rstrip("-")
    return (folder / f"{stem}{f'-{n}' * (n > 1)}{suffix}" for n in count(1))


def free_title(title: str, boxes: Iterable[Game]) -> str:
    """Itself if no box has it, and otherwise with a number."""
    taken = {box.title.casefold() for box in boxes}
    titles = (f"{title[: LONGEST_TITLE - 6]} {n}" if n > 1 else title for n in count(1))
    return next(t for t in titles if t[:LONGEST_TITLE].strip().casefold() not in taken)
