"""Tells a drag from a click, where a scene has something to be dragged."""

import math
from collections.abc import Callable

from engine.input.commands import Click, Command, Drag, Hover, LookedAway, Pixel, Release
from engine.input.taps import DRIFT, Seen


class Drags:
    """A click there waits until the button is let go, and is dropped if the pointer has moved."""

    def __init__(self) -> None:
        self._click: tuple[Click, Seen] | None = None
        self._held_at: Pixel | None = None

    def sift(
        self, command: Command, seen: Seen, draggable: Callable[[Pixel], bool]
    ) -> list[tuple[Command, Seen]]:
        """What the scene should get in this command's place."""
        click, last = self._click, self._held_at
        match command:
            case Click(pixel) if draggable(pixel):
                self._click, self._held_at = (command, seen), pixel
                return []
            case Hover(pixel, dragging=True) if last:
                if click and math.dist(pixel, last) <= DRIFT:
                    return []
                self._click, self._held_at = None, pixel
                return [(Drag(pixel, (pixel[0] - last[0], pixel[1] - last[1])), seen)]
            case Release(0) | Hover() | Click() | LookedAway():
                self._click = self._held_at = None
                if click and isinstance(command, Release):
                    return [click, (command, seen)]
        return [(command, seen)]
