"""Only the tiles, sheets and pictures that a map uses can refuse it."""

import pytest

from engine.boards import limits
from engine.boards.loading import dependencies
from engine.geometry import Box
from tests.boards.sketches import (
    attributes,
    errors,
    layer,
    load,
    painted,
    png,
    thing,
    things,
    write_map,
)

DOT = png(1, 1, lambda x, y: (9, 9, 9, 255))


def svg(width, height):
    return f'<svg width="{width}" height="{height}"/>'


def sheet(first, source, side=16, stated=None, **more):
    size = attributes(width=stated[0], height=stated[1]) if stated else ""
    head = attributes(firstgid=first, name="art", tilewidth=side, tileheight=side, **more)
    return f'<tileset {head}><image source="{source}" {size}/></tileset>'


def crops(plan):
    return [shown.frames[0].crop for shown in plan.scenery.appearances]


def test_a_dozen_sheets_may_each_hold_tens_of_thousands_of_tiles(tmp_path):
    firsts = range(10, 12 * 65_536, 65_536)
    sheets = [sheet(first, f"{first}.svg") for first in firsts]
    path = write_map(tmp_path, *sheets, layer([[n + 65_535 for n in firsts]]), painted("f"))
    for first in firsts:
        (tmp_path / f"{first}.svg").write_text(svg(4_096, 4_096))
    assert crops(load(path))[:12] == [Box(4_080, 4_080, 16, 16)] * 12


@pytest.mark.parametrize("folder", ["art", "../elsewhere"])
def test_a_collection_may_hold_thousands_of_pictures(tmp_path, folder):
    outline = '<objectgroup><object width="1" height="1"/></objectgroup>'
    tiles = "".join(
        f'<tile id="{n}"><image source="{folder}/{n}.png"/>{outline}</tile>' for n in range(8_000)
    )
    used = [0, 7, 2_999, 5_000, 7_999]
    parts = f'<tileset firstgid="10">{tiles}</tileset>', layer([[10 + n for n in used]])
    path = write_map(tmp_path / "maps", *parts, painted("f"))
    (path.parent / folder).mkdir()
    for n in (*used, 8):
        (path.parent / folder / f"{n}.png").write_bytes(DOT)
    plan = load(path)
    names = [image.file.rpartition("/")[2] for image in plan.scenery.images]
    assert names == [*(f"{n}.png" for n in used), "land.svg"]
    assert not plan.warnings and load(plan.bundle) == plan
    assert list(plan.bundle.files.values()).count(DOT) == 6


UNUSED = {
    "a sheet that is missing": sheet(10, "gone.png"),
    "a sheet that is damaged": sheet(10, "damaged.png"),
    "a sheet that is too large": sheet(10, "vast.png"),
    "a tileset that is missing": '<tileset firstgid="10" source="gone.tsx"/>',
    "a tileset that is damaged": '<tileset firstgid="10" source="damaged.png"/>',
    "a thousand tilesets": "".join(sheet(10 + n, f"{n}.png") for n in range(1_100)),
    "a hidden photograph": '<imagelayer visible="0"><image source="vast.png"/></imagelayer>',
    "a tile whose animation is broken": (
        '<tileset firstgid="10"><tile id="0"><image source="land.svg"/></tile><tile id="1">'
        '<image source="land.svg"/><animation><frame tileid="9"/></animation></tile></tileset>'
        + layer([[10]])
    ),
    "empty cells": layer([[0] * 99 + [3]] * 100) * 20,
}


@pytest.mark.parametrize("case", UNUSED)
def test_what_a_map_does_not_use_cannot_spoil_it(tmp_path, case):
    path = write_map(tmp_path, UNUSED[case], painted("f"))
    (tmp_path / "damaged.png").write_bytes(DOT[:-9])
    (tmp_path / "vast.png").write_bytes(png(60_000, 60_000, rows=b""))
    assert load(path).warnings == ()


def test_unused_files_go_into_a_copy_while_there_is_room(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "SPARE_BYTES", 5_000)
    outside = '<tileset firstgid="30" source="../more.tsx"/>'
    path = write_map(tmp_path / "maps", sheet(10, "large.png"), outside, painted("f"))
    (path.parent / "large.png").write_bytes(bytes(6_000))
    (tmp_path / "more.tsx").write_text(sheet(1, tmp_path / "small.png"))
    (tmp_path / "small.png").write_bytes(DOT)
    files = load(path).bundle.files
    assert set(files) == {"my.tmx", "land.tsx", "land.svg", "shared/more.tsx", "shared/small.png"}
    assert b'source="small.png"' in files["shared/more.tsx"]
    assert tmp_path / "small.png" in dependencies(path)


def test_a_frame_of_a_used_tile_is_used(tmp_path):
    tiles = (
        '<tile id="0"><image source="land.svg"/><animation><frame tileid="1"/></animation></tile>'
        '<tile id="1"><image source="gone.png"/></tile>'
    )
    parts = f'<tileset firstgid="10">{tiles}</tileset>', things(thing(gid=10)), painted("f")
    (error,) = errors(write_map(tmp_path, *parts))
    assert '"gone.png"' in error


@pytest.mark.parametrize(
    ("stated", "more", "words"),
    [
        ((32, 32), {}, "is 48 pixels wide where the tileset says 32, so its tiles have shifted."),
        ((64, 32), {}, "is 48 pixels wide where the tileset says 64, so its tiles have shifted."),
        ((47, 32), {}, "is 48 pixels wide where the tileset says 47, so its tiles have shifted."),
        ((52, 32), {}, "is 48 pixels wide where the tileset says 52. If its tiles still look"),
        ((48, 16), {}, "is 32 pixels high where the tileset says 16. If its tiles still look"),
        (None, {"columns": 2}, "is 3 tiles wide where the tileset says 2, so its tiles have"),
        ((48, 32), {"columns": 3}, None),
        ((49, 33), {}, None),
        (None, {}, None),
    ],
)
def test_a_sheet_whose_size_has_changed_is_cut_anew_with_a_warning(tmp_path, stated, more, words):
    path = write_map(
        tmp_path, sheet(10, "a.svg", stated=stated, **more), layer([[12, 13]]), painted("f")
    )
    (tmp_path / "a.svg").write_text(svg(48, 32))
    plan = load(path)
    assert crops(plan)[:2] == [Box(32, 0, 16, 16), Box(0, 16, 16, 16)]
    assert len(plan.warnings) == bool(words)
    for warning in plan.warnings:
        assert warning.message.startswith(f'the image "a.svg" of the tileset "art" {words}')
