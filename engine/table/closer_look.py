"""Zooming, panning and the magnifier, for any table.

Both draw the table as it draws itself, only larger. So neither can show what it does not.
"""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from pygame import Rect

from engine.draw.fonts import Face
from engine.geometry import Box, Point
from engine.input.commands import (
    DIRECTIONS,
    Aim,
    Click,
    Command,
    Do,
    Drag,
    Hover,
    LookedAway,
    Pixel,
    Press,
    Release,
    Wheel,
)
from engine.storage.settings import Settings
from engine.table.camera import Camera
from engine.ui import theme
from engine.ui.focus import Focus, Spot
from engine.ui.widgets import Ui

_PAN = 120  # at a press of a key
_WHEEL_REST = 0.12  # seconds between steps, since a touchpad sends many notches at once
_LENS = Box(0, 0, 480, 256)
_LENS_GAP = 36  # between the lens and what it shows


class CloserLook:
    def __init__(self, settings: Settings, focus: Focus) -> None:
        self.camera = Camera()
        self._settings, self._focus = settings, focus
        self._scale = 1.0  # pixels to a unit of the window
        self._places: dict[Hashable, Rect] = {}  # of the stage's spots, in the last picture
        self._corner, self._stage_scale = (0, 0), 1.0  # of the stage, likewise
        self._pointer: Point | None = None  # None while the keys lead
        self._followed: Hashable = None
        self._held: int | None = None  # the place of the magnifier's key, while that is down
        self._lens_focus = Focus()
        self._wheel_rests = 0.0
        self._moved = False

    # Input

    def notice(self, command: Command) -> None:
        """See every command, whoever is to use it."""
        match command:
            case Hover(pixel) | Click(pixel) | Drag(pixel):
                self._pointer = Point(pixel[0] / self._scale, pixel[1] / self._scale)
                self._moved |= self._magnifying
            case Aim():
                self._pointer = None
            case Press(way, shifted=False) if way in (*DIRECTIONS, Do.NEXT):
                self._pointer = self._followed = None
            case Press(Do.PREVIOUS):
                self._pointer = self._followed = None
            case Release(place) if place == self._held:
                self.put_down()
            case LookedAway():
                self.put_down()

    def obey(self, command: Command) -> bool:
        """Take a command that the table had no use for."""
        camera = self.camera
        match command:
            case Press(Do.ZOOM_IN):
                self.step(1)
            case Press(Do.ZOOM_OUT):
                self.step(-1)
            case Press(Do.MAGNIFY, place=place) if not self._focus.chosen_by(command):
                self._held = place
            case Press(way, shifted=True) if way in DIRECTIONS and camera.zoom > 1:
                camera.pan(DIRECTIONS[way][0] * _PAN, DIRECTIONS[way][1] * _PAN)
            case Drag(_, (dx, dy)):
                camera.pan(-dx / self._scale, -dy / self._scale)
            case Wheel(down) if down:
                if self._wheel_rests <= 0:
                    self._wheel_rests = _WHEEL_REST
                    self.step(1 if down < 0 else -1)
            case _:
                return False
        return True

    def drags(self, pixel: Pixel) -> bool:
        spot, at = self._focus.under(pixel), Point(pixel[0] / self._scale, pixel[1] / self._scale)
        on_stage = spot is None or spot.key in self._places
        return self.camera.zoom > 1 and on_stage and self.camera.room.holds(at)

    def update(self, seconds: float) -> bool:
        """Returns whether the picture changed."""
        self._wheel_rests -= seconds
        moved, self._moved = self._moved, False
        return moved

    def step(self, by: int) -> None:
        camera = self.camera
        camera.step(by, camera.room.nearest(self._target() or camera.room.centre))
        if not self._pointer:
            self.follow()

    def go_round(self) -> None:
        """One step closer or, from the closest, back to the whole table."""
        steps = self.camera.steps
        self.step(1 if self.camera.zoom < steps[-1] else -len(steps))

    def follow(self) -> None:
        """Bring the focus into sight, even if the mouse was used last."""
        self._pointer = self._followed = None

    def put_down(self) -> None:
        self._held, self._moved = None, True

    # The picture

    def stage(self, ui: Ui, room: Box, stage: Box) -> Ui:
        """Where the table draws, in this room of the window."""
        self._scale = ui.canvas.scale
        self.camera.set_up(room, stage, self._scale)
        if self._focus.key != self._followed:
            box = self._focused()
            if box and not self._pointer:
                self.camera.show(box)
            self._followed = self._focus.key if box or self._pointer else None
        return Ui(self.camera.view(ui.canvas), ui.focus)

    def note_spots(self, stage: Ui, first: int) -> None:
        """The table has named its spots, from `first` on. A click misses what is out of sight."""
        spots = stage.focus.spots
        if stage.focus is not self._focus:
            return
        self._places = {spot.key: spot.area for spot in reversed(spots[first:])}
        self._corner, self._stage_scale = stage.canvas.corner, stage.canvas.scale
        if self.camera.zoom > 1:
            sight = Rect([round(side * self._scale) for side in self.camera.room])
            spots[first:] = [_cropped(spot, sight) for spot in spots[first:]]

    def draw_buttons(self, ui: Ui) -> None:
        """While the table is zoomed, the way further in and the way back."""
        camera = self.camera
        if camera.zoom > 1:
            key = "zoom buttons", camera.zoom, camera.steps, camera.room
            ui.still(key, lambda: self._draw_buttons(ui))

    def draw_lens(self, ui: Ui, backdrop: str, draw_table: Callable[[Ui], None]) -> None:
        """What is pointed at, at least twice as large, beside itself."""
        camera, target = self.camera, self._target()
        zoom = next((step for step in camera.steps if step >= 2 * camera.zoom), camera.steps[-1])
        if not (self._magnifying and target and zoom > camera.zoom and ui.focus is self._focus):
            return
        inside = camera.room.inset(_LENS.w / 2 + 8, _LENS.h / 2 + 8)
        rise = _LENS.h / 2 + _LENS_GAP
        centre = target.shifted(dy=-rise if target.y - rise >= inside.y else rise)
        lens, canvas = Box.around(inside.nearest(centre), _LENS.w, _LENS.h), ui.canvas
        canvas.shadow(lens.shifted(dy=5), radius=6, blur=16, alpha=0.7)
        glass = canvas.unread().clipped(lens)
        self._lens_focus.spots = []
        self._lens_focus.key, self._lens_focus.label = self._focus.key, self._focus.label
        part = camera.close_up(glass, camera.on_stage(target), lens.centre, zoom)
        glass.backdrop(backdrop, camera.room.inset(-1))
        draw_table(Ui(part, self._lens_focus))
        canvas.rect(lens.inset(-3), radius=6, stroke=theme.GOLD, width=3.5)

    @property
    def _magnifying(self) -> bool:
        return self._held is not None or self._settings.magnifier

    def _draw_buttons(self, ui: Ui) -> None:
        camera = self.camera
        panel = Box(camera.room.right - 294, 6, 286, 46)
        ui.panel(panel, theme.NIGHT, radius=14)
        less, more = (Box(panel.x + x, panel.y + 6, 36, 34) for x in (6, 112))
        button = partial(ui.button, aside=True, keyboard=False, size=15)
        button("", less, lambda: self._step_in_place(-1), icon="minus", words="Zoom out")
        closest = "This is as close as it goes." if camera.zoom == camera.steps[-1] else ""
        closer = partial(self._step_in_place, 1)
        button("", more, closer, icon="plus", key="zoom-in", words="Zoom in", refusal=closest)
        at, words = less.union(more).centre, f"{camera.zoom:.0%}"
        ui.canvas.text(words, at, 16, theme.GOLD, face=Face.BOLD, align="centre", room=62)
        whole = Box(more.right + 8, more.y, panel.right - more.right - 14, more.h)
        button("Whole table", whole, lambda: self._step_in_place(-len(camera.steps)))

    def _step_in_place(self, by: int) -> None:
        self.camera.step(by, self.camera.room.centre)

    def _target(self) -> Point | None:
        """The point of the window at which the mouse or the keys point, if it is on the stage."""
        if self._pointer:
            beside = self._focus.under(self._in_pixels(self._pointer))
            on_stage = beside is None or beside.key in self._places
            return self._pointer if on_stage and self.camera.room.holds(self._pointer) else None
        box = self._focused()
        return self.camera.in_window(box.centre) if box else None

    def _in_pixels(self, at: Point) -> Pixel:
        return round(at.x * self._scale), round(at.y * self._scale)

    def _focused(self) -> Box | None:
        """The focus's box on the stage."""
        if (area := self._places.get(self._focus.key)) is None:
            return None
        left, top = self._corner
        return Box(*(side / self._stage_scale for side in area.move(-left, -top)))


def _cropped(spot: Spot, sight: Rect) -> Spot:
    if sight.contains(spot.area):
        return spot
    return replace(spot, hit=lambda pixel: sight.collidepoint(pixel) and spot.holds(pixel))
