"""One notion of "pointed at", moved by the mouse and the keyboard alike.

While a scene draws, it names the spots that can be chosen. Input is then matched against the
spots of the last picture, so what can be done is exactly what can be seen.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

import pygame
from pygame import Event, Rect

ACT_KEYS = (pygame.K_SPACE, pygame.K_RETURN, pygame.K_KP_ENTER)
ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}

Pixel = tuple[int, int]


@dataclass(slots=True)
class Spot:
    key: Hashable
    area: Rect  # in pixels
    action: Callable[[], object]
    refusal: str = ""  # if there is one, it is said instead of the action
    default: bool = False  # the focus starts here
    aside: bool = False  # the focus never starts here
    keyboard: bool = True  # arrows and Tab stop here
    hotkey: int | None = None
    adjust: Callable[[int], object] | None = None  # left and right change its value
    hit: Callable[[Pixel], bool] | None = None  # for a shape that does not fill its area
    move: str | None = None  # the move that it makes, if it makes one

    def holds(self, pixel: Pixel) -> bool:
        return self.area.collidepoint(pixel) and (self.hit is None or self.hit(pixel))


class Focus:
    def __init__(self) -> None:
        self.spots: list[Spot] = []
        self.still_spots: dict[str, list[Spot]] = {}  # see Ui.still
        self.key: Hashable = None
        self._pointer: Pixel | None = None  # None while the keyboard is in use

    @property
    def spot(self) -> Spot | None:
        return next((spot for spot in self.spots if spot.key == self.key), None)

    def reset(self) -> None:
        self.key = None

    def point_at(self, key: Hashable) -> None:
        """Move the focus as a key would, away from wherever the mouse is resting."""
        self.key, self._pointer = key, None

    def settle(self) -> bool:
        """Once the spots are known, rest on one of them. Returns whether the focus moved."""
        before = self.key
        under = self.under(self._pointer) if self._pointer else None
        if spot := under or self.spot or self._home():
            self.key = spot.key
        return self.key != before

    def under(self, pixel: Pixel) -> Spot | None:
        return next((spot for spot in reversed(self.spots) if spot.holds(pixel)), None)

    def handle(self, event: Event) -> Spot | None:
        """Move the focus, and return the spot that the event chooses, if any."""
        if event.type == pygame.MOUSEMOTION:
            left = self._pointer and self.under(self._pointer)
            self._pointer = event.pos
            if under := self.under(event.pos):
                self.key = under.key
            elif left and left.aside:
                self.reset()  # or Space would open the menu that the pointer only passed over
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._pointer = event.pos
            return self.under(event.pos)
        elif event.type == pygame.KEYDOWN:
            return self._press(event.key, event.mod)
        return None

    def _press(self, key: int, mod: int) -> Spot | None:
        if key in ACT_KEYS:
            self._pointer = None
            return self.spot
        if key == pygame.K_TAB or key in ARROWS:
            self._pointer = None
            spot = self.spot
            if spot and spot.adjust and key in (pygame.K_LEFT, pygame.K_RIGHT):
                spot.adjust(ARROWS[key][0])
            elif target := self.neighbour(spot, key, backward=bool(mod & pygame.KMOD_SHIFT)):
                self.key = target.key
            return None
        if mod & (pygame.KMOD_CTRL | pygame.KMOD_META | pygame.KMOD_ALT):
            return None
        return next((spot for spot in self.spots if spot.hotkey == key), None)

    def neighbour(self, spot: Spot | None, key: int, *, backward: bool = False) -> Spot | None:
        """Where Tab or an arrow leads from a spot."""
        stops = [stop for stop in self.spots if stop.keyboard]
        if spot is None or not stops:
            return self._home() or next(iter(stops), None)
        if key == pygame.K_TAB:
            keys = list(dict.fromkeys(stop.key for stop in stops))
            index = keys.index(spot.key) + (-1 if backward else 1) if spot.key in keys else 0
            return next(stop for stop in stops if stop.key == keys[index % len(keys)])
        costs = [(_cost(spot.area, s.area, ARROWS[key]), s) for s in stops if s.key != spot.key]
        ahead = [(cost, stop) for cost, stop in costs if cost is not None]
        return min(ahead, key=lambda pair: pair[0])[1] if ahead else None

    def _home(self) -> Spot | None:
        central = [spot for spot in self.spots if spot.keyboard and not spot.aside]
        return min(central, key=lambda spot: (not spot.default, bool(spot.refusal)), default=None)


def _cost(here: Rect, there: Rect, direction: tuple[int, int]) -> float | None:
    """How far away a spot feels in that direction, or None if it is not that way at all."""
    dx, dy = there.centerx - here.centerx, there.centery - here.centery
    along = dx * direction[0] + dy * direction[1]
    across, reach = (dy, here.h + there.h) if direction[0] else (dx, here.w + there.w)
    gap = max(0.0, abs(across) - reach / 2 + 2)  # 0 when the two are in one row or column
    if along <= 2 or gap > along * 6:
        return None
    return along + gap * 3 + abs(across) * 0.3 + (reach if gap else 0)
