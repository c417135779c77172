"""How Tiled cuts one image into tiles."""

from xml.etree.ElementTree import Element

from msgspec import Struct
from msgspec.structs import replace

from engine.boards.errors import Unreadable
from engine.boards.tiled.attributes import whole
from engine.geometry import Box


class Sheet(Struct, frozen=True):
    width: int
    height: int
    tile_width: int
    tile_height: int
    margin: int
    spacing: int

    @property
    def columns(self) -> int:
        return self._fitting(self.width, self.tile_width)

    @property
    def count(self) -> int:
        return self.columns * self._fitting(self.height, self.tile_height)

    def box(self, tile: int) -> Box:
        row, column = divmod(tile, self.columns)
        x, y = column * (self.tile_width + self.spacing), row * (self.tile_height + self.spacing)
        return Box(self.margin + x, self.margin + y, self.tile_width, self.tile_height)

    def _fitting(self, room: int, side: int) -> int:
        return max(0, (room - self.margin + self.spacing) // (side + self.spacing))


def read_sheet(tileset: Element, width: int, height: int) -> Sheet:
    """Like Tiled, this goes by the size of the image, whatever the tileset says of it."""
    tile = whole(tileset, "tilewidth", least=1), whole(tileset, "tileheight", least=1)
    return Sheet(width, height, *tile, whole(tileset, "margin", 0), whole(tileset, "spacing", 0))


def size_change(tileset: Element, image: Element, sheet: Sheet) -> str:
    """The end of a sentence about an image that is not the size that its tileset remembers."""
    width, height = _stated(image, "width", sheet.width), _stated(image, "height", sheet.height)
    columns = replace(sheet, width=width).columns
    if width == sheet.width:
        columns = _stated(tileset, "columns", columns)
    # One pixel may be no more than the rounding of an SVG's millimetres.
    if abs(width - sheet.width) > (columns == sheet.columns):
        change = f"is {sheet.width:,} pixels wide where the tileset says {width:,}"
    elif columns != sheet.columns:
        change = f"is {sheet.columns:,} tiles wide where the tileset says {columns:,}"
    elif abs(height - sheet.height) > 1:
        change = f"is {sheet.height:,} pixels high where the tileset says {height:,}"
    else:
        return ""
    if columns == sheet.columns:
        return f"{change}. If its tiles still look right, save the tileset again in Tiled."
    return (
        f"{change}, so its tiles have shifted. Open the map in Tiled, let it adjust the tiles, "
        "and save the map and the tileset. Or give the image its old width."
    )


def _stated(node: Element, name: str, otherwise: int) -> int:
    try:
        return whole(node, name, least=1)
    except Unreadable:  # nothing else depends on it
        return otherwise
