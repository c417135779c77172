"""A map on the stage: its picture, and the way from map pixels to design units."""

from functools import lru_cache, partial

from pygame import Surface

from engine.boards.framing import framed
from engine.boards.loading import Draft, Plan
from engine.draw.canvas import Canvas
from engine.draw.picture_cache import program_stamp, signature
from engine.draw.scenery import SceneryPainter, paint_scenery, scenery_frame
from engine.draw.sprites import Size, flattened
from engine.geometry import Box, Point


class BoardView:
    def __init__(self, plan: Plan | Draft, room: Box) -> None:
        self.plan = plan = framed(plan)
        self.board = plan.board
        self.frame = room.fit(self.board.bounds.w, self.board.bounds.h)
        self.scale = self.frame.w / self.board.bounds.w
        self.cell = min(self.board.tile) * self.scale
        self.spaces = [self.box(space.box) for space in self.board.spaces]
        self._animated = scenery_frame(plan, 0) is not None
        self._painter = lru_cache(maxsize=1)(partial(SceneryPainter, plan))
        self.key = hash(tuple(plan.bundle.files.values()))

    def point(self, point: Point) -> Point:
        bounds = self.board.bounds
        x, y = (point.x - bounds.x) * self.scale, (point.y - bounds.y) * self.scale
        return Point(self.frame.x + x, self.frame.y + y)

    def box(self, box: Box) -> Box:
        return Box(*self.point(Point(box.x, box.y)), box.w * self.scale, box.h * self.scale)

    def draw(self, canvas: Canvas) -> None:
        """The map as Tiled shows it, without its tracks, links, zones and markers."""
        ms = canvas.clock() if self._animated else 0
        key = ("scenery", self.key, scenery_frame(self.plan, ms) if self._animated else None)

        def paint(size: Size) -> Surface:
            if self._animated:
                return self._painter(size).paint(ms)
            if canvas.close_up:  # it would push every other board out of the disk's cache
                return flattened(paint_scenery(self.plan, size))
            source = signature([program_stamp(), *self.plan.bundle.files.values()])
            still = canvas.sprites.cache.get(
                source, size, lambda: paint_scenery(self.plan, size), opaque=False
            )
            return flattened(still)

        canvas.raster(key, self.frame, paint)
