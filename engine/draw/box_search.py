"""Which of very many boxes meet another. pygame finds that far sooner than a loop."""

from collections.abc import Iterable

from pygame import FRect

from engine.geometry import Box


class BoxSearch:
    def __init__(self, boxes: Iterable[Box]) -> None:
        self._rects = [FRect(box) for box in boxes]

    def __setitem__(self, index: int, box: Box) -> None:
        self._rects[index] = FRect(box)

    def meeting(self, box: Box) -> list[int]:
        """By their indexes. A box with no size meets nothing."""
        return FRect(box).collidelistall(self._rects)
