"""A map just past each limit, or far past it, with the words that must refuse it."""

import base64
import gzip
import json
import os
import zlib
from functools import cache

import zstandard

from engine.boards import limits
from tests.boards.sketches import layer, line, painted, png, properties, thing, things, write_map


def _text(folder, content):
    path = write_map(folder)
    path.write_text(content)
    return path


def _inflating(folder, compression, squeezer):
    """Zeros, 100 MB with zlib and 1 GB with zstd, in a layer that claims to have twelve cells."""
    block = bytes(1 << 20)
    packed = b"".join(
        squeezer.compress(block) for _ in range(1024 if compression == "zstd" else 96)
    )
    data = base64.b64encode(packed + squeezer.flush()).decode()
    body = f'<data encoding="base64" compression="{compression}">{data}</data>'
    return write_map(folder, f'<layer name="A" width="4" height="3">{body}</layer>')


def _large_image(folder):
    path = _images(folder, b"")
    os.truncate(folder / "0", limits.IMAGE_BYTES + 1)
    return path


def _svgz():
    return gzip.compress(_SVG % (b" " * limits.SVG_BYTES), 1)


def _entities(tag):
    levels = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
    return f'<!DOCTYPE {tag} [<!ENTITY e0 "ha">{levels}]><{tag} name="&e10;"/>'


def _circle(folder):
    path = write_map(folder, things(thing(template="a.tx")))
    for name, other in ("ab", "ba"):
        (folder / f"{name}.tx").write_text(f'<template><object template="{other}.tx"/></template>')
    return path


def _images(folder, *contents):
    layers = (f'<imagelayer><image source="{n}"/></imagelayer>' for n in range(len(contents)))
    path = write_map(folder, *layers)
    for n, content in enumerate(contents):
        (folder / str(n)).write_bytes(content)
    return path


def _sparse(folder):
    path = write_map(folder)
    with path.open("wb") as file:
        file.truncate(50 * limits.MEGABYTE)
    return path


def _far_chunks(folder):
    chunks = "".join(
        f'<chunk x="{n}" y="{n}" width="1" height="1">1</chunk>' for n in (-900_000, 900_000)
    )
    return write_map(folder, f'<layer><data encoding="csv">{chunks}</data></layer>', infinite=1)


_FINE_SHEET = '<tileset firstgid="9" tilewidth="1" tileheight="1"><image source="a.svg"/></tileset>'


def _all_different(count):
    return layer([range(9 + n, 109 + n) for n in range(0, count, 100)])


def _many_tiles(folder):
    path = write_map(folder, _FINE_SHEET, _all_different(limits.TILES + 100))
    (folder / "a.svg").write_text('<svg width="8000" height="8000"/>')
    return path


def _many_tilesets(folder):
    firsts = range(9, 9 + 4 * (limits.TILESETS + 1), 4)
    inside = 'tilewidth="32" tileheight="32"><image source="land.svg"/>'
    tilesets = (f'<tileset firstgid="{n}" {inside}</tileset>' for n in firsts)
    return write_map(folder, *tilesets, layer([firsts]))


def _collection(folder, count, inside=""):
    """Of which the map uses only the first tile."""
    tiles = "".join(f'<tile id="{n}"><image source="{n}.png"/></tile>' for n in range(1, count))
    first = f'<tile id="0"><image source="land.svg"/>{inside}</tile>'
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "all.tsx").write_text(f"<tileset>{first}{tiles}</tileset>")
    return '<tileset firstgid="90000" source="all.tsx"/>' + layer([[90_000]])


def _long_film(folder):
    frames = '<frame tileid="0" duration="1"/>' * limits.ELEMENTS
    return write_map(folder, _collection(folder, 1, f"<animation>{frames}</animation>"))


def _fine_repeat(folder):
    repeated = '<imagelayer repeatx="1" repeaty="1"><image source="a.svg"/></imagelayer>'
    path = write_map(folder, repeated, size=(200, 200))
    (folder / "a.svg").write_text('<svg width="1" height="1"/>')
    return path


def _scribble(points):
    return things(line("road", *[(99 * (n % 2), 99 * (n % 2)) for n in range(points)]))


def _blocks():
    return things(*[thing(type="block", x=0, y=0, width=3200, height=3200)] * 20)


def _heap(count):
    return things(*(thing("field", x=n / 10, y=3200, width=32, height=32) for n in range(count)))


def _over_fields(folder, part):
    return write_map(folder, layer([[1] * 100] * 40), part, size=(100, 120))


def _full(tile, count=1):
    return [layer([[tile] * 200] * 200)] * count


_SEARCHED = "cells under the spaces, tracks and zones"
_LARGEST = (200, 200)
_SVG = b'<svg width="9" height="9">%s</svg>'

OVERSIZED = {
    "a large file": (_sparse, 'bytes in "my.tmx"'),
    "large files together": (
        lambda f: _images(f, *[_SVG % (b" " * (limits.TOTAL_BYTES // 9))] * 9),
        "bytes in the map and its files",
    ),
    "many files": (
        lambda f: write_map(f, things(*(thing(template=n) for n in range(1, limits.FILES + 1)))),
        "too many files",
    ),
    "many elements": (lambda f: write_map(f, "<a/>" * 900_000), "XML or JSON elements"),
    "a vast collection": (
        lambda f: write_map(f, _collection(f, limits.PARSED // 2)),
        'elements, with those in "all.tsx"',
    ),
    "a long animation": (_long_film, 'elements in use, with those in "all.tsx"'),
    "many JSON arrays": (lambda f: _text(f, json.dumps([[]] * 900_000)), "XML or JSON elements"),
    "entity expansion": (lambda f: _text(f, _entities("map")), "declares XML entities"),
    "entities in an image": (
        lambda f: _images(f, _entities("svg").encode()),
        "declares XML entities",
    ),
    "nested groups": (
        lambda f: write_map(f, "<group>" * 33, "</group>" * 33),
        "groups inside each other",
    ),
    "deep XML": (lambda f: write_map(f, "<a>" * 15_000, "</a>" * 15_000), "nested more than"),
    "deep JSON": (lambda f: _text(f, "[" * 15_000 + "]" * 15_000), "nested more than"),
    "templates in a circle": (_circle, "made from a template itself"),
    "a huge map": (lambda f: write_map(f, size=(10**9, 10**9)), "cells in the map's width"),
    "huge cells": (lambda f: write_map(f, tileheight=10**6), "pixels in a cell's height"),
    "a huge layer": (
        lambda f: write_map(f, '<layer width="99999" height="99999"><data/></layer>'),
        "cells in the tile layers",
    ),
    "many cells": (lambda f: write_map(f, *_full(3, 3), size=_LARGEST), "painted cells"),
    "many empty cells": (lambda f: write_map(f, *_full(0, 26), size=_LARGEST), "painted or not"),
    "chunks far apart": (_far_chunks, "cells between the painted ones"),
    "a zlib layer that inflates": (
        lambda f: _inflating(f, "zlib", zlib.compressobj(1)),
        "more than its 12 cells",
    ),
    "a zstd layer that inflates": (
        lambda f: _inflating(f, "zstd", zstandard.ZstdCompressor(level=1).compressobj()),
        "more than its 12 cells",
    ),
    "many layers": (lambda f: write_map(f, *[painted("f")] * 257), "too many layers"),
    "many objects": (
        lambda f: write_map(f, things(*[thing()] * (limits.OBJECTS + 1))),
        "too many objects",
    ),
    "many properties": (
        lambda f: write_map(f, things(*[thing("", properties(a=1, b=2, c=3, d=4))] * 1_251)),
        "too many properties",
    ),
    "many points": (
        lambda f: write_map(f, things(line("road", *[(0, 0)] * (limits.POINTS + 1)))),
        "too many points",
    ),
    "many spaces": (lambda f: write_map(f, *_full(1), size=_LARGEST), "too many spaces"),
    "many tilesets": (_many_tilesets, "too many tilesets"),
    "many tiles": (_many_tiles, "different tiles in use"),
    "a track that scribbles": (
        lambda f: _over_fields(f, _scribble(limits.POINTS)),
        "length of all lines",
    ),
    "zones on zones": (lambda f: _over_fields(f, _blocks()), "area of all shapes"),
    "spaces on spaces": (lambda f: _over_fields(f, _heap(900)), _SEARCHED),
    "a long text": (lambda f: write_map(f, properties(title="a" * 2_001)), "characters in one"),
    "a wide image": (lambda f: _images(f, png(60_000, 60_000, rows=b"")), "20,000 each way"),
    "many pixels": (lambda f: _images(f, png(8_000, 8_000, rows=b"")), "pixels in all"),
    "a large image": (_large_image, '"0" is 64.0 MB'),
    "an SVG that inflates": (lambda f: _images(f, _svgz()), "MB of SVG"),
    "a PNG that inflates": (lambda f: _images(f, png(9, 9, rows=bytes(10**7))), "damaged"),
    "a busy SVG": (lambda f: _images(f, _SVG % (b"<g/>" * 200_001)), "elements in the SVG"),
    "an image repeated finely": (_fine_repeat, "repeats of an image"),
}


def crowded(folder, *more):
    """Near every limit that costs time at once, and past none."""
    notes = properties(**{f"note{n}": n for n in range(limits.PROPERTIES // limits.OBJECTS)})
    rocks = [
        thing("", notes, gid=3, x=n % 100 * 32, y=n // 100 * 32, rotation=n)
        for n in range(limits.OBJECTS - 550)
    ]
    rows = limits.SPACES // 100 - 4
    roads = [
        line("road", *[(n, y % rows) for n in range(100)]) for y in range(limits.POINTS // 100 - 5)
    ]
    grass = layer([[3] * 200] * ((limits.CELLS - limits.SPACES - limits.TILES - 1_000) // 200))
    sheet = _FINE_SHEET + _all_different(limits.TILES - 100)
    empty = _full(0, (limits.LAYER_CELLS - limits.CELLS) // 40_000 - 1)
    palette = _collection(folder, (limits.PARSED - limits.ELEMENTS) // 2)
    copies = '<imagelayer repeatx="1" repeaty="1"><image source="copy.svg"/></imagelayer>'
    photo = '<imagelayer><image source="photo.png"/></imagelayer>'
    parts = (
        sheet,
        palette,
        *empty,
        copies,
        photo,
        grass,
        layer([[1] * 100] * rows),
        things(*rocks, *roads),
    )
    path = write_map(folder, *parts, *more, size=_LARGEST)
    shapes = "<g/>" * (limits.DRAWN_ELEMENTS - 100)
    (folder / "a.svg").write_text(
        f'<svg width="100" height="{limits.TILES // 100 - 1}">{shapes}</svg>'
    )
    (folder / "copy.svg").write_text('<svg width="33" height="33"/>')
    (folder / "dot.svg").write_text('<svg width="1" height="1"/>')
    (folder / "photo.png").write_bytes(_photo())
    (folder / "vast.png").write_bytes(png(9_000, 6_000, rows=b""))
    return path


@cache
def _photo():
    width = 8_000
    height = limits.SHOWN_PIXELS // 2 // width
    return png(width, height, rows=bytes(height * (1 + 4 * width)))


_LAST_STRAWS = {
    "cells": (_full(3)[0], "painted cells"),
    "spaces": (layer([[0] * 101 + [1] * 401]), "too many spaces"),
    "points": (things(line("road", *[(0, 0)] * 501)), "too many points"),
    "text": (things(thing(name="a" * 2_001)), "characters in one"),
    "pixels": ('<imagelayer><image source="vast.png"/></imagelayer>', "pixels in the images"),
    "repeats": (
        '<imagelayer repeatx="1" repeaty="1"><image source="dot.svg"/></imagelayer>',
        "repeats of an image",
    ),
    "area": (_blocks(), "area of all shapes"),
    "length": (_scribble(400), "length of all lines"),
    "a heap": (_heap(390), _SEARCHED),
    "zones": (things(*[thing("block", x=0, y=0, width=3200, height=1440)] * 10), _SEARCHED),
}
OVERSIZED |= {
    f"crowded, and then {name}": (lambda folder, last=last: crowded(folder, last), words)
    for name, (last, words) in _LAST_STRAWS.items()
}
