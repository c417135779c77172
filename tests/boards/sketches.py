"""Small maps for an invented game that uses all five kinds of thing."""

import os
import struct
import subprocess
import zlib
from xml.sax.saxutils import quoteattr

import pytest

from engine.boards.loading import Survey, load_plan
from engine.boards.problems import WHOLE_MAP, BadMap
from engine.boards.vocabulary import Kind, Property, Word
from engine.paths import MAPS

CELL = 32
SHIPPED = sorted(MAPS.glob("*.tmx"))

WORDS = (
    Word("field", Kind.SPACE, "", ground=True),
    Word(
        "lot",
        Kind.SPACE,
        "",
        (
            Property("price", 100, "", least=0, most=1000),
            Property("color", "red", "", choices=("red", "sky blue")),
            Property("odds", 0.5, ""),
            Property("corner", False, ""),
            Property("name", "", ""),
        ),
    ),
    Word("road", Kind.TRACK, ""),
    Word("hop", Kind.TRACK, "", leaps=True),
    Word("ladder", Kind.LINK, ""),
    Word("block", Kind.ZONE, ""),
    Word("start", Kind.MARKER, ""),
)


def _layout(board, problems):
    if not board.spaces:
        problems.error(WHOLE_MAP, "there is no space. Paint one.")
    return {
        "spaces": [(s.type, board.cell(s.box.centre), s.properties) for s in board.spaces],
        "tracks": [[space.index for space in track.spaces] for track in board.tracks],
        "links": [(board.cell(link.start), board.cell(link.end)) for link in board.links],
        "zones": [[space.index for space in zone.spaces] for zone in board.zones],
        "markers": [board.cell(marker.at) for marker in board.markers],
    }


SURVEYS = {"village": Survey(WORDS, _layout)}

_TILES = {".": 0, "f": 1, "l": 2, "g": 3, "?": 4}
SHEET = """<svg xmlns="http://www.w3.org/2000/svg" width="128" height="32">
<rect width="32" height="32" fill="#70a040"/><rect x="32" width="32" height="32" fill="#c08040"/>
<rect x="64" width="32" height="32" fill="#205020"/><circle cx="112" cy="16" r="9" fill="#2040c0"/>
</svg>"""
TILESET = """<tileset name="land" tilewidth="32" tileheight="32" tilecount="4" columns="4">
<image source="land.svg" width="128" height="32"/>
<tile id="0" type="field"/>
<tile id="1" type="lot">
<properties><property name="price" type="int" value="250"/></properties>
<objectgroup><object id="1" type="ladder" width="8" height="8"/></objectgroup>
</tile>
<tile id="3" type="feild"/>
</tileset>"""


def attributes(**values):
    return " ".join(f"{name}={quoteattr(str(value))}" for name, value in values.items())


def properties(**values):
    entries = "".join(f"<property {attributes(name=n, value=v)}/>" for n, v in values.items())
    return f"<properties>{entries}</properties>"


def painted(picture, name="Ground", **more):
    """A tile layer from rows of letters: f field, l lot, g plain grass, ? a misspelt type."""
    return layer([[_TILES[letter] for letter in row] for row in picture.split()], name, **more)


def layer(rows, name="Ground", **more):
    data = ",".join(str(tile) for row in rows for tile in row)
    size = attributes(name=name, width=len(rows[0]), height=len(rows), **more)
    return f'<layer {size}><data encoding="csv">{data}</data></layer>'


def thing(kind="", inner="", **more):
    return f"<object {attributes(**({'id': 7, 'type': kind} | more))}>{inner}</object>"


def line(kind, *cells, shape="polyline", **more):
    """Through the centres of these cells, which may be fractions."""
    points = " ".join(f"{(x + 0.5) * CELL},{(y + 0.5) * CELL}" for x, y in cells)
    return thing(kind, f'<{shape} points="{points}"/>', **({"x": 0, "y": 0} | more))


def things(*objects, name="Things", **more):
    return f"<objectgroup {attributes(name=name, **more)}>{''.join(objects)}</objectgroup>"


def write_map(folder, *parts, size=(4, 3), game="village", **more):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "land.svg").write_text(SHEET)
    (folder / "land.tsx").write_text(TILESET)
    header = {"orientation": "orthogonal", "width": size[0], "height": size[1]}
    header |= {"tilewidth": CELL, "tileheight": CELL} | more
    path = folder / "my.tmx"
    path.write_text(
        f'<map version="1.8" {attributes(**header)}>{properties(game=game)}'
        f'<tileset firstgid="1" source="land.tsx"/>{"".join(parts)}</map>',
        encoding="utf-8",
    )
    return path


def village(folder):
    """One of everything."""
    return write_map(
        folder,
        painted("flf. f.l. fff."),
        things(
            line("road", (0, 0), (2, 0), (2, 2), (0, 2), shape="polygon", id=1),
            line("ladder", (1, 2), (1, 0), id=2),
            thing("block", id=3, x=0, y=0, width=64, height=64),
            thing("start", "<point/>", id=4, x=48, y=48),
            thing("lot", properties(color="sky blue"), id=5, x=96, y=0, width=32, height=64),
            thing("", properties(corner="true"), id=6, gid=2, x=96, y=96, width=32, height=32),
        ),
    )


def load(path):
    return load_plan(path, SURVEYS)


def bad_map(path):
    with pytest.raises(BadMap) as caught:
        load(path)
    return caught.value


def errors(path):
    """Each error as it is printed, without the folder."""
    return str(bad_map(path)).replace(f"{path.parent}{os.sep}", "").splitlines()


def png(width, height, pixel=None, *, rows=None):
    """`pixel` gives the RGBA at (x, y). `rows` are raw bytes, to make a damaged file."""

    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + zlib.crc32(kind + body).to_bytes(4)

    if rows is None:
        rows = b"".join(
            b"\0" + bytes(n for x in range(width) for n in pixel(x, y)) for y in range(height)
        )
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")


def run_tiled(program, *arguments, home):
    """Without a display, and with its settings kept apart from the user's own."""
    private = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"), str(home))
    subprocess.run(
        [program, *map(str, arguments)],
        env=os.environ | private | {"QT_QPA_PLATFORM": "offscreen", "LC_ALL": "C.UTF-8"},
        capture_output=True,
        check=True,
        timeout=120,
    )
