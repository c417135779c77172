"""One notion of "pointed at", moved by the mouse and the keyboard alike.

While a scene draws, it names the spots that can be chosen. Commands are then matched against the
spots of the last picture, so what can be done is exactly what can be seen.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from pygame import Rect

from engine.input.commands import DIRECTIONS, Click, Command, Do, Hover, Pixel, Press
from engine.input.key_bindings import calls

STEERING = (*DIRECTIONS, Do.NEXT, Do.PREVIOUS)


@dataclass(slots=True)
class Spot:
    key: Hashable  # the same from picture to picture, whatever the words
    area: Rect  # in pixels
    action: Callable[[], object]
    label: str = ""  # what it is, in words
    refusal: str = ""  # if there is one, it is said instead of the action
    default: bool = False  # the focus starts here
    aside: bool = False  # the focus never starts here
    keyboard: bool = True  # arrows and Tab stop here
    hurries: bool = False  # it is no real choice, like a roll, so impatient taps may take it
    repeats: Hashable = None  # quick clicks may choose it again while this stays the same
    hotkey: str | int | None = None  # a small letter or a digit
    adjust: Callable[[int], object] | None = None  # left and right change its value
    hit: Callable[[Pixel], bool] | None = None  # for a shape that does not fill its area
    chosen: bool | None = None  # for one that stays chosen, such as a tab or a card to be kept
    move: str | None = None  # the move that it makes, if it makes one

    def holds(self, pixel: Pixel) -> bool:
        return self.area.collidepoint(pixel) and (self.hit is None or self.hit(pixel))


class Focus:
    def __init__(self) -> None:
        self.spots: list[Spot] = []
        self.still_spots: dict[str, list[Spot]] = {}  # see Ui.still
        self.key: Hashable = None
        self.label = ""
        self._pointer: Pixel | None = None  # None while the mouse rests

    @property
    def spot(self) -> Spot | None:
        return self.find(self.key)

    def find(self, name: Hashable) -> Spot | None:
        """By its key or, failing that, by its label."""
        spot = next((spot for spot in self.spots if spot.key == name), None)
        return spot or next((spot for spot in self.spots if spot.label == name != ""), None)

    def reset(self) -> None:
        """Back to the main action, wherever the mouse is resting."""
        self.point_at(None)

    def point_at(self, key: Hashable) -> None:
        """Move the focus as a key would, away from wherever the mouse is resting."""
        self.key, self.label, self._pointer = key, "", None

    def settle(self) -> bool:
        """Once the spots are known, rest on one of them. Returns whether the focus moved."""
        before = self.key, self.label
        under = self.under(self._pointer) if self._pointer else None
        self._rest_on(under or self.spot or self._home())
        return (self.key, self.label) != before

    def under(self, pixel: Pixel) -> Spot | None:
        return next((spot for spot in reversed(self.spots) if spot.holds(pixel)), None)

    def chosen_by(self, command: Command) -> Spot | None:
        match command:
            case Click(pixel):
                return self.under(pixel)
            case Press(Do.ACT):
                return self.spot
            case Press():
                return next((s for s in self.spots if s.hotkey and calls(command, s.hotkey)), None)
        return None

    def follow(self, command: Command) -> None:
        """Move as the command says. Left and right change a value instead, where there is one."""
        match command:
            case Hover(pixel) | Click(pixel):
                left = self._pointer and self.under(self._pointer)
                self._pointer = pixel
                if under := self.under(pixel):
                    self._rest_on(under)
                elif left and left.aside:
                    self.reset()  # or Space would open the menu that the pointer only passed over
            case Press(Do.ACT):
                self._pointer = None
            case Press(way) if way in STEERING:
                self._pointer, spot = None, self.spot
                if spot and spot.adjust and way in (Do.LEFT, Do.RIGHT):
                    spot.adjust(DIRECTIONS[way][0])
                else:
                    self._rest_on(self.neighbour(spot, way))

    def neighbour(self, spot: Spot | None, way: Do) -> Spot | None:
        """Where Tab or an arrow leads from a spot."""
        stops = [stop for stop in self.spots if stop.keyboard]
        if spot is None or not stops:
            return self._home() or next(iter(stops), None)
        if way not in DIRECTIONS:
            keys, step = (
                list(dict.fromkeys(stop.key for stop in stops)),
                1 if way is Do.NEXT else -1,
            )
            index = keys.index(spot.key) + step if spot.key in keys else 0
            return next(stop for stop in stops if stop.key == keys[index % len(keys)])
        costs = [(_cost(spot.area, s.area, DIRECTIONS[way]), s) for s in stops if s.key != spot.key]
        ahead = [(cost, stop) for cost, stop in costs if cost is not None]
        return min(ahead, key=lambda pair: pair[0])[1] if ahead else None

    def _rest_on(self, spot: Spot | None) -> None:
        if spot:
            self.key, self.label = spot.key, spot.label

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
