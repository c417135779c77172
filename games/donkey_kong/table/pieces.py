"""The ape, the princess, the climbers and the barrels: how each is drawn, and how it moves.

Every one of them is `at` the point under its feet.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.draw.arranging import Crowd, crowd_of
from engine.draw.canvas import Canvas
from engine.draw.ink import INKS, Ink
from engine.draw.motion import Script, linear, sound, wait
from engine.draw.piece import Piece
from engine.geometry import Box, Point

APE_SIZE, PRINCESS_SIZE = (216, 224), (62, 86)
_FIGURES = 4  # the climbers that there are pictures of
_SHOULDER_TO_SHOULDER = 19
_AT_EASE = 38
_BARREL_WIDTH = 30  # in a pile


@dataclass(kw_only=True)
class Figure(Piece):
    art: str
    size: tuple[float, float]
    pose: str
    facing: int = 1
    ink: Ink | None = None

    @property
    def frame(self) -> Box:
        width, height = self.size
        return Box.around(
            self.at.shifted(dy=-self.lift - height * self.scale * 0.487), width, height
        )

    @property
    def crown(self) -> Point:
        """The top of its head."""
        return self.at.shifted(dy=-self.lift - self.size[1] * self.scale * 0.93)

    def show(self, canvas: Canvas) -> None:
        canvas.still(self.key, lambda: self._draw(canvas))

    def _draw(self, canvas: Canvas) -> None:
        art, scale = f"donkey-kong/{self.art}-{self.pose}", (self.scale * self.facing, self.scale)
        angle = 15 * round(self.angle / 15)  # few poses, so that all stay cached
        canvas.art(art, self.frame, self.ink, angle=angle, scale=scale, alpha=self.alpha)

    def mime(self, poses: Sequence[str], beat: float) -> Script:
        """Strike these poses in turn, and then go back to the present one."""
        resting = self.pose
        for self.pose in poses:
            yield from wait(beat)
        self.pose = resting


class Climber(Figure):
    def hop(self, to: Point) -> Script:
        if abs(to.x - self.at.x) > 1:
            self.facing = 1 if to.x > self.at.x else -1
        self.pose = "hop"
        yield from self.travel(to, 0.125, arc=self.size[1] * 0.3, ease=linear)
        self.pose = "stand"
        yield from sound("donkey-kong/hop")

    def climb(self, to: Point, pulls: int) -> Script:
        """Hand over hand."""
        start, self.pose = self.at, "climb"
        for pull in range(1, pulls + 1):
            self.facing = -self.facing
            yield from sound("donkey-kong/rung")
            yield from self.travel(start.towards(to, pull / pulls), 0.07)

    def tumble(self, floors: Sequence[float], to: Point) -> Script:
        """Head over heels, with a bounce on each floor on the way down."""
        start, self.pose = self.at, "fall"
        shares = [(index + 1) / (len(floors) + 1) for index in range(len(floors))]
        bounces = [Point(start.towards(to, s).x, y) for s, y in zip(shares, floors, strict=True)]
        for bounce in (*bounces, to):
            seconds = 0.22 + self.at.distance(bounce) / 2000
            arc, angle = self.size[1] * 0.8, self.angle - 360
            yield from self.travel(bounce, seconds, arc=arc, ease=linear, angle=angle)
            yield from sound("donkey-kong/bump")
        self.angle = 0


@dataclass(kw_only=True)
class Barrel(Piece):
    size: float

    @property
    def centre(self) -> Point:
        return self.at.shifted(dy=-self.lift - self.size * self.scale * 0.47)

    def show(self, canvas: Canvas) -> None:
        canvas.still(self.key, lambda: self._draw(canvas))

    def _draw(self, canvas: Canvas) -> None:
        box, angle = Box.around(self.centre, self.size), 10 * round(self.angle / 10)
        body = box.inset(-self.size / 4)
        canvas.art("donkey-kong/barrel-body", body, scale=self.scale, alpha=self.alpha)
        canvas.art("donkey-kong/barrel-lid", box, angle=angle, scale=self.scale, alpha=self.alpha)
        # The light does not turn with the barrel.
        canvas.art("donkey-kong/barrel-sheen", box, scale=self.scale, alpha=self.alpha)

    def roll(self, to: Point, seconds: float, *, scale: float = 1, arc: float = 0) -> Script:
        """Half a turn to the space, after which its lid looks the same as before."""
        angle = self.angle + (180 if to.x > self.at.x else -180)
        yield from self.travel(to, seconds, arc=arc, ease=linear, angle=angle, scale=scale)


def climber_art(ink: Ink) -> str:
    """The figure goes with the colour, which a player keeps when the seats change."""
    return f"climber-{[*INKS.values()].index(ink) % _FIGURES + 1}"


def line_up(places: Sequence[int], seat: int, *, roomy: bool) -> tuple[float, float]:
    """A climber's distance from the middle of its place, and its scale, among any who share it."""
    if roomy:
        return Crowd(len(places), seat).offset * _AT_EASE, 1
    crowd = crowd_of(places, seat)
    gap = _SHOULDER_TO_SHOULDER + 4 * (4 - crowd.size)
    return crowd.offset * gap, 1 - 0.06 * (crowd.size - 1)


def pile_up(places: Sequence[int], barrel: int) -> tuple[Point, float]:
    """A barrel's offset from the middle of its place, and its scale, among any that share it."""
    count, rank = crowd_of(places, barrel)
    if count == 1:
        return Point(0, 0), 1
    row, column = divmod(rank, 2)
    if column == 0 and rank == count - 1:  # an odd one nestles on top
        return Point(0, 4 - row * _BARREL_WIDTH), 0.78
    return Point((column - 0.5) * _BARREL_WIDTH, -row * _BARREL_WIDTH), 0.78
