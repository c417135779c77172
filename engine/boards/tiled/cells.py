"""The data of a tile layer, in any encoding, finite or in chunks."""

import base64
import io
import struct
import zlib
from itertools import compress
from xml.etree.ElementTree import Element

from engine.boards import limits
from engine.boards.errors import ReadingStopped, Unreadable
from engine.boards.places import Place
from engine.boards.tiled.attributes import quoted, whole

Cells = dict[tuple[int, int], int]
"""The painted cells: (column, row) -> tile id with its flips, in reading order."""

_RESAVE = "Save the map again in Tiled."


class CellReader:
    """Reads the tile layers of one map, which share its limits."""

    def __init__(self) -> None:
        self._stored = limits.Allowance(
            limits.LAYER_CELLS,
            "cells in the tile layers, painted or not",
            "Merge some layers, or crop the map with Map > Resize Map.",
        )
        self._painted = limits.Allowance(
            limits.CELLS,
            "painted cells",
            "Erase those that are covered, or show the ground as an image layer that repeats.",
        )

    def read(self, layer: Element, place: Place) -> Cells:
        data = layer.find("data")
        if data is None:
            raise Unreadable(f"the layer has no data. {_RESAVE}")
        chunks = data.findall("chunk")
        cells: Cells = {}
        for part in chunks or [layer]:
            width, height = whole(part, "width"), whole(part, "height")
            left, top = (whole(part, axis, 0, least=-limits.COORDINATE) for axis in "xy")
            self._stored.spend(width * height, place)
            ids = _decode(part if chunks else data, data, width * height, place)
            if len(ids) != width * height:
                raise Unreadable(
                    f"the layer holds {len(ids):,} cells where {width} by {height} belong. "
                    f"{_RESAVE}"
                )
            self._painted.spend(len(ids) - ids.count(0), place)
            painted = compress(range(len(ids)), ids)
            cells.update({(left + i % width, top + i // width): ids[i] for i in painted})
        return dict(sorted(cells.items(), key=lambda cell: cell[0][::-1])) if chunks else cells


def is_blank(layer: Element) -> bool:
    """An infinite map's layer has no chunks at all until something is painted on it."""
    data = layer.find("data")
    return data is None or (not len(data) and not (data.text or "").strip())


def _decode(holder: Element, data: Element, count: int, place: Place) -> list[int]:
    encoding, text = data.get("encoding", ""), (holder.text or "").strip()
    overfull = ReadingStopped(f"the layer holds more than its {count:,} cells. {_RESAVE}", place)
    try:
        if encoding == "base64":
            packed = base64.b64decode("".join(text.split()), validate=True)
            raw = _inflate(packed, data.get("compression", ""), 4 * count + 1)
            if len(raw) > 4 * count:
                raise overfull
            return list(struct.unpack(f"<{len(raw) // 4}I", raw))
        if encoding == "csv":
            if text.count(",") > count:
                raise overfull
            spelt = text.removesuffix(",").split(",") if text else []
            numbers = {word: int(word) for word in set(spelt)}
            ids = list(map(numbers.__getitem__, spelt))
        elif not encoding:
            ids = [int(tile.get("gid", 0)) for tile in holder.iterfind("tile")]
        else:
            raise Unreadable(f"the encoding {quoted(encoding)} is not supported. Choose CSV.")
    except (ValueError, zlib.error, struct.error) as error:
        raise Unreadable(f"the layer's {encoding or 'XML'} data is damaged. {_RESAVE}") from error
    if not all(0 <= tile < 1 << 32 for tile in set(ids)):
        raise Unreadable(f"the layer holds a number that is not a tile's. {_RESAVE}")
    return ids


def _inflate(packed: bytes, compression: str, most: int) -> bytes:
    """No more than `most` bytes come out, however many would."""
    if not compression:
        return packed
    if compression in ("zlib", "gzip"):
        return zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(packed, most)
    if compression == "zstd":
        import zstandard  # few maps need it

        try:
            return zstandard.ZstdDecompressor().stream_reader(io.BytesIO(packed)).read(most)
        except zstandard.ZstdError as error:
            raise ValueError(error) from error
    raise Unreadable(f"the compression {quoted(compression)} is not supported. Choose CSV.")
