"""What a map looks like, in map pixels, for engine.draw.scenery to paint at any size."""

from pathlib import PurePosixPath

from msgspec import Struct

from engine.geometry import Box, Point

Colour = tuple[int, int, int, int]
WHITE: Colour = (255, 255, 255, 255)


class Image(Struct, frozen=True):
    file: str  # in the map's Bundle
    width: int
    height: int
    view: Box | None = None  # an SVG's viewBox. A bitmap has none.
    links: tuple[tuple[str, "Image"], ...] = ()  # the pictures that an SVG links, as it spells them


class Cutout(Struct, frozen=True):
    """A part of an image."""

    image: Image
    crop: Box
    clear: Colour | None = None  # the colour that stands for transparency


class Appearance(Struct, frozen=True):
    """A tile as it is shown. The diagonal flip comes before the other two."""

    frames: tuple[Cutout, ...]
    durations: tuple[int, ...] = ()  # in milliseconds, if it is animated
    flip_x: bool = False
    flip_y: bool = False
    flip_diagonal: bool = False

    def frame(self, ms: int) -> int:
        """Which frame shows at this time. As in Tiled, a frame with no duration is the last."""
        if self.durations and all(self.durations):
            ms %= sum(self.durations)
        for index, duration in enumerate(self.durations):
            ms -= duration
            if ms < 0 or not duration:
                return index
        return 0


class Stamp(Struct, frozen=True, gc=False):
    """An appearance stretched over a box, and then turned clockwise about the box's centre."""

    appearance: int  # in Scenery.appearances
    box: Box
    rotation: float = 0
    frame_boxes: tuple[Box, ...] = ()  # one for each frame, if they do not all lie in `box`


class Lettering(Struct, frozen=True, kw_only=True):
    text: str
    family: str  # in lower case
    size: float
    colour: Colour
    wrap: bool
    bold: bool
    italic: bool
    underline: bool
    strikeout: bool
    across: float  # 0 for the left, 0.5 for the centre and 1 for the right
    down: float


class Caption(Struct, frozen=True):
    """Text set in a box, and then turned clockwise about the box's centre."""

    lettering: Lettering
    box: Box
    rotation: float = 0


class SceneryLayer(Struct, frozen=True):
    """A visible layer, or a run of its objects. Opacity and tint include those of its groups."""

    items: tuple[Stamp | Caption, ...]
    opacity: float = 1
    tint: Colour = WHITE


class Scenery(Struct, frozen=True):
    size: Point
    background: Colour | None
    appearances: tuple[Appearance, ...]
    layers: tuple[SceneryLayer, ...]  # bottom first
    corner: Point = Point(0, 0)  # the top left of what is painted, in map pixels

    def shows(self, item: Stamp | Caption, names: tuple[str, ...]) -> bool:
        """Whether an item is a picture with one of these file names, by which a game knows it."""
        frames = self.appearances[item.appearance].frames if isinstance(item, Stamp) else ()
        return any(PurePosixPath(frame.image.file).name in names for frame in frames)

    @property
    def images(self) -> list[Image]:
        return list(dict.fromkeys(c.image for shown in self.appearances for c in shown.frames))
