"""Which part of a table's stage is on show, and how large."""

from engine.draw.canvas import Canvas
from engine.geometry import Box, Point

STEPS = (1.0, 1.5, 2.0, 3.0)  # few, because all the art is rasterised afresh for each
_MOST_SCALE = 6  # pixels to a design unit, at which one picture of a board takes 100 MB
_OVERHANG = 56  # past the stage's edge, so that nothing need stay under a button


class Camera:
    def __init__(self) -> None:
        self.zoom = 1.0
        self.steps: tuple[float, ...] = STEPS
        self.room = self._stage = Box(0, 0, 1, 1)
        self._fit = 1.0
        self._centre = Point(0, 0)  # the point of the stage that is in the middle of the room

    @property
    def factor(self) -> float:
        """From the stage's units to the window's."""
        return self._fit * self.zoom

    def set_up(self, room: Box, stage: Box, scale: float) -> None:
        """For a room of the window, in which a design unit has `scale` pixels."""
        self.room, self._stage = room, stage
        self._fit = min(1, round(room.h / stage.h, 3))
        self.steps = tuple(step for step in STEPS if step <= 1.5 or step * scale <= _MOST_SCALE)
        self.zoom = min(self.zoom, self.steps[-1])
        self._look_at(self._centre)

    def on_stage(self, at: Point) -> Point:
        """What is shown at this point of the window."""
        middle, factor = self.room.centre, self.factor
        return self._centre.shifted((at.x - middle.x) / factor, (at.y - middle.y) / factor)

    def in_window(self, at: Point) -> Point:
        centre, factor = self._centre, self.factor
        return self.room.centre.shifted((at.x - centre.x) * factor, (at.y - centre.y) * factor)

    def at_rest(self, box: Box) -> Box:
        """Where this box of the stage is in the window, while the whole table is on show."""
        fit, middle = self._fit, self._stage.centre
        corner = self.room.centre.shifted((box.x - middle.x) * fit, (box.y - middle.y) * fit)
        return Box(*corner, box.w * fit, box.h * fit)

    def step(self, by: int, about: Point) -> None:
        """Zoom in or out, while this point of the window goes on showing the same thing."""
        kept, index = self.on_stage(about), self.steps.index(self.zoom) + by
        self.zoom = self.steps[min(max(index, 0), len(self.steps) - 1)]
        now = self.on_stage(about)
        self._look_at(self._centre.shifted(kept.x - now.x, kept.y - now.y))

    def pan(self, dx: float, dy: float) -> None:
        """Look further right and down, in the window's units."""
        self._look_at(self._centre.shifted(dx / self.factor, dy / self.factor))

    def show(self, box: Box) -> None:
        """Pan no further than brings this box of the stage, and its neighbours, into sight."""
        w, h = self.room.w * 0.7 / self.factor, self.room.h * 0.7 / self.factor
        near_enough = Box.around(box.centre, max(0, w - box.w), max(0, h - box.h))
        self._look_at(near_enough.nearest(self._centre))

    def view(self, canvas: Canvas) -> Canvas:
        """The stage's part of the window's canvas."""
        if self.zoom > 1:
            canvas = canvas.clipped(self.room.inset(-1))
        return self.close_up(canvas, self._centre, self.room.centre, self.zoom)

    def close_up(self, canvas: Canvas, of: Point, at: Point, zoom: float) -> Canvas:
        """A canvas for the stage, which has the point `of` at the window's point `at`."""
        factor = self._fit * zoom
        corner = at.shifted(-of.x * factor, -of.y * factor)
        part = canvas.zoomed(Box(*corner, 1, 1), factor)
        part.box, part.close_up = self._stage, zoom > 1
        return part

    def _look_at(self, centre: Point) -> None:
        stage, room, factor = self._stage, self.room, self.factor
        overhang = 2 * _OVERHANG if self.zoom > 1 else 0
        across = max(0, stage.w - (room.w - overhang) / factor) if overhang else 0
        down = max(0, stage.h - (room.h - overhang) / factor) if overhang else 0
        self._centre = Box.around(stage.centre, across, down).nearest(centre)
