"""`parlour screenshot`"""

from pathlib import Path

from engine.draw.png import write_png
from engine.rules.controller import Eyes
from engine.rules.match import Match
from engine.table.snapshot import snapshot


def run(match: Match, eyes: Eyes, size: tuple[int, int], out: Path) -> int:
    picture = snapshot(match, eyes, size)
    write_png(picture, out)
    return 0
