"""A save carries only what is drawn or played, and no paths."""

import io
import json
import shutil
import struct
import zlib
from random import Random

import pygame
import pytest

from engine.boards import limits
from engine.boards.bitmaps import without_notes
from engine.boards.bundle import write_bundle
from engine.boards.carrying import carried
from engine.boards.loading import load_plan
from engine.draw.map_check import examine
from engine.draw.scenery import paint_scenery
from engine.storage.home import find_home
from engine.storage.saves import open_match, write_save
from engine.workshop.copying import copy_board
from tests.boards import forms
from tests.boards.sketches import (
    SHIPPED,
    SURVEYS,
    WORDS,
    layer,
    load,
    painted,
    png,
    properties,
    thing,
    things,
    village,
    write_map,
)
from tests.boards.test_forms import FORMS, each_form
from tests.draw.test_scenery import FLAG, POST, SCENES, decorated, grid, prop
from tests.matches import CATALOGUE, setup_for

PHOTO = png(32, 32, lambda x, y: (x * 7, y * 5, x ^ y, 255))
IMAGE = '<image source="../private/photo.png"/>'
SHEET = f'<tileset firstgid="50" name="private" tilewidth="32" tileheight="32">{IMAGE}</tileset>'


def pixels(plan, ms=0):
    return pygame.image.tobytes(paint_scenery(plan, (192, 144), ms), "RGBA")


def checked(plan, surveys=SURVEYS, times=(0,)):
    """Every name and byte that travels, once that has been shown to be the same board."""
    bundle = carried(plan)
    again = load_plan(bundle, surveys)
    assert bundle != plan.bundle
    assert (again.fingerprint, again.board.title) == (plan.fingerprint, plan.board.title)
    assert (again.board.bounds, again.board.origin) == (plan.board.bounds, plan.board.origin)
    assert len(again.warnings) <= len(plan.warnings)
    assert all(pixels(again, ms) == pixels(plan, ms) for ms in times)
    assert carried(again) == bundle
    return b"\n".join([*map(str.encode, bundle.files), *bundle.files.values()])


def collection(inside="", kind="", more=""):
    """Tile 50 is the photo, and tile 51 is not."""
    return (
        f'<tileset firstgid="50" name="private"><tile id="0" type="{kind}">{IMAGE}{inside}</tile>'
        f'<tile id="1"><image source="land.svg"/>{more}</tile></tileset>'
    )


def animation(*frames):
    inside = "".join(f'<frame tileid="{tile}" duration="{ms}"/>' for tile, ms in frames)
    return f"<animation>{inside}</animation>"


def beside_a_photo(folder, *parts):
    (folder / "private").mkdir()
    (folder / "private" / "photo.png").write_bytes(PHOTO)
    path = write_map(folder / "maps", painted("fl"), *parts)
    (path.parent / "private.tx").write_text(f'<template>{SHEET}<object gid="50"/></template>')
    return path


UNSEEN = {
    "hidden image layer": f'<imagelayer name="private" visible="0">{IMAGE}</imagelayer>',
    "clear image layer": f'<imagelayer opacity="0">{IMAGE}</imagelayer>',
    "clear tint": f'<imagelayer tintcolor="#00ffffff">{IMAGE}</imagelayer>',
    "image beyond the edge": f'<imagelayer offsetx="-32">{IMAGE}</imagelayer>',
    "hidden group": f'<group visible="0"><group><imagelayer>{IMAGE}</imagelayer></group></group>',
    "unused tileset": SHEET,
    "unused tile": collection() + layer([[51]]),
    "hidden tile layer": SHEET + layer([[50]], visible=0),
    "clear tile layer": SHEET + layer([[50]], opacity=0),
    "tile beyond the edge": SHEET + layer([[50]], offsety=96),
    "hidden object": SHEET + things(prop(50, 0, 32, visible=0)),
    "clear object": SHEET + things(prop(50, 0, 32, opacity=0)),
    "object beyond the edge": SHEET + things(prop(50, 500, 32, rotation=30)),
    "hidden instance": things(thing(template="private.tx", y=32, visible=0)),
    "instance with its own tile": things(thing(template="private.tx", y=32, gid=3)),
    "played hidden tile": collection(kind="lot") + layer([[0, 0, 50]], visible=0),
    "played hidden object": collection(kind="lot") + things(prop(50, 64, 64), visible=0),
    "unused animation": collection(more=animation((0, 100))),
    "frame after the last": collection(more=animation((1, 0), (0, 100))) + layer([[51]]),
    "tile that its animation replaces": collection(animation((1, 100))) + layer([[50]]),
    "hidden text": things(thing("", "<text>private</text>", width=90, height=20, visible=0)),
    "untyped shape": things(thing("", name="private", width=9, height=9), name="private"),
    "file property": things(
        thing("start", properties(notes="/home/private/a.txt") + "<point/>", x=9, y=9)
    ),
    "editor settings": '<editorsettings><export target="/private/a"/></editorsettings>',
    "comment": "<!-- /home/private -->",
}


@pytest.mark.parametrize("case", UNSEEN)
def test_what_is_neither_drawn_nor_played_stays_behind(case, tmp_path):
    travels = checked(load(beside_a_photo(tmp_path, UNSEEN[case])), times=(0, 150))
    assert not [word for word in (PHOTO, b"photo", b"private") if word in travels]


def test_a_picture_that_is_drawn_travels_without_its_folder(tmp_path):
    path = beside_a_photo(tmp_path, collection(more=animation((1, 99), (0, 99))), layer([[51]]))
    (path.parent / "private").mkdir()
    shutil.move(path.with_name("land.svg"), path.parent / "private")
    for file in (path, path.with_name("land.tsx")):
        file.write_text(file.read_text().replace("land.svg", "private/land.svg"))
    travels = checked(load(path), times=(0, 150))
    assert PHOTO in travels and b"private" not in travels


def test_a_json_map_leaves_the_same_things_behind(tmp_path):
    path = beside_a_photo(tmp_path)
    text = {"width": 90, "height": 40, "text": {"text": "a\u0007b\rc", "halign": "right"}}
    document = {"width": 2, "height": 1, "tilewidth": 32, "tileheight": 32}
    document["properties"] = [
        {"name": "game", "value": "village"},
        {"name": "sketch", "type": "file", "value": "../private/photo.png"},
    ]
    document["layers"] = [
        {"type": "imagelayer", "image": "../private/photo.png", "visible": False},
        {"type": "objectgroup", "objects": [{"type": "lot", "width": 32, "height": 32}, text]},
    ]
    path.write_text(json.dumps(document))
    travels = checked(load(path))
    assert PHOTO not in travels and b"private" not in travels


def test_an_svg_travels_without_its_notes_and_hidden_layers(tmp_path):
    path = village(tmp_path)
    path.with_name("land.svg").write_text(
        '<?xml-stylesheet href="/private/a.css"?><!-- private -->'
        '<svg width="128" height="32" inkscape:export-filename="/home/private/a.png">'
        "<title>private</title><metadata><dc:creator>private</dc:creator></metadata>"
        "<style>/* private */ .private { fill: url(#private) }</style>"
        '<linearGradient id="private"><stop stop-color="#123456"/></linearGradient>'
        '<image xlink:href="file:///private/photo.png"/><text display="none">private</text>'
        '<g style="display:none"><circle r="777"/></g><circle r="777" opacity="0"/>'
        '<defs><circle r="777"/></defs><g visibility="hidden"><circle r="777"/></g>'
        '<g id="private" inkscape:label="private"><circle class="private" r="99"/></g></svg>'
    )
    travels = checked(load(path))
    assert b"#123456" in travels and b"private" not in travels and b"777" not in travels


def annotated(kind):
    note = b"/home/private/photo"
    if kind == "png":
        chunk = struct.pack(">I", len(note)) + b"tEXt" + note
        return PHOTO[:33] + chunk + zlib.crc32(chunk[4:]).to_bytes(4) + PHOTO[33:] + note
    if kind == "gif":
        head = b"GIF89a\1\0\1\0\x80\0\0\x10\x20\x30\0\0\0"
        return head + b"!\xfe\x13" + note + b"\0,\0\0\0\0\1\0\1\0\0\2\2D\1\0;"
    pygame.image.save(pygame.image.load(io.BytesIO(PHOTO)), saved := io.BytesIO(), "a.jpg")
    notes = b"".join(b"\xff" + marker + b"\0\x15" + note for marker in (b"\xe1", b"\xfe"))
    return saved.getvalue()[:2] + notes + saved.getvalue()[2:] + note


@pytest.mark.parametrize("kind", ["png", "jpg", "gif"])
def test_a_bitmap_travels_without_its_notes(kind, tmp_path):
    path = write_map(tmp_path, painted("l"), '<imagelayer><image source="a.img"/></imagelayer>')
    path.with_name("a.img").write_bytes(annotated(kind))
    assert b"private" not in checked(load(path))
    assert pygame.image.load(io.BytesIO(without_notes(annotated(kind)))).width in (1, 32)


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_a_shipped_map_travels_as_the_same_board(path):
    assert checked(load_plan(path, CATALOGUE.surveys), CATALOGUE.surveys)


@each_form
def test_every_form_travels_as_the_same_board(form, tmp_path):
    assert checked(load(FORMS[form](village(tmp_path / "village"))))
    shipped = load_plan(Random(form).choice(SHIPPED), CATALOGUE.surveys)
    path = FORMS[form](write_bundle(shipped.bundle, tmp_path / "shipped" / "copy"))
    assert checked(load_plan(path, CATALOGUE.surveys), CATALOGUE.surveys)


@pytest.mark.parametrize("scene", SCENES)
def test_every_kind_of_decoration_travels(scene, tmp_path):
    parts, settings = SCENES[scene]
    assert checked(load(decorated(tmp_path, *parts, **settings)))


def test_tiles_that_are_cropped_and_fitted_travel(tmp_path):
    part = '<tile id="5" x="4" y="8" width="12" height="30"><image source="post.png"/></tile>'
    fit = {"tilerendersize": "grid", "fillmode": "preserve-aspect-fit"}
    parts = grid([FLAG + 5, POST]), things(prop(FLAG + 5, 50, 120, 60, 60, opacity=0.5))
    assert checked(load(decorated(tmp_path, *parts, tileset=fit, extra=part)))


@pytest.mark.parametrize("left", [-16, 0])
def test_an_infinite_map_keeps_the_size_that_its_hidden_tiles_gave_it(left, tmp_path):
    hidden = layer([[3, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 3]], x=left, visible=0)
    assert checked(load(write_map(tmp_path, hidden, layer([[2]], x=left + 2), infinite=1)))


def too_full_to_write_afresh(folder, *parts):
    """Each object would be written with its tile's properties, and they would pass the limit."""
    lots = (prop(2, n % 60 * 32, n // 60 * 32 + 32) for n in range(1_800))
    path = write_map(folder, things(*lots), *parts, size=(60, 30))
    tileset, more = path.with_name("land.tsx"), properties(price=1, odds=1, corner=1)
    root = forms.read(tileset)
    root[2][0][:] = forms.ElementTree.fromstring(more)
    forms.write(root, tileset)
    return path


def test_a_map_too_full_to_write_afresh_still_leaves_its_unseen_pictures_behind(tmp_path):
    beside_a_photo(tmp_path)
    (tmp_path / "maps" / "sky.jpg").write_bytes(annotated("jpg"))
    sky = '<imagelayer><image source="sky.jpg"/></imagelayer>'
    path = too_full_to_write_afresh(tmp_path / "maps", UNSEEN["hidden tile layer"], sky)
    plan = load(path)
    travels = checked(plan)
    assert PHOTO not in travels and b"/home/private" not in travels
    assert "land.tsx" in carried(plan).files
    assert "will not hold" in warnings(path)[-1]


def test_pictures_that_outgrow_a_limit_when_cleaned_stay_behind_too(tmp_path, monkeypatch):
    path = beside_a_photo(tmp_path, SHEET)
    dots = '<image href="dot.png" width="9" height="9"/>' * 50
    path.with_name("dot.png").write_bytes(png(9, 9, lambda x, y: (x, y, 0, 255)))
    path.with_name("land.svg").write_text(f'<svg width="128" height="32">{dots}</svg>')
    plan = load(path)
    monkeypatch.setattr(limits, "TOTAL_BYTES", sum(map(len, plan.bundle.files.values())))
    bundle = carried(plan)
    assert load(bundle).fingerprint == plan.fingerprint and PHOTO not in bundle.files.values()


def test_a_save_holds_the_carried_map(tmp_path):
    path = write_bundle(load_plan(SHIPPED[0], CATALOGUE.surveys).bundle, tmp_path / "maps")
    (tmp_path / "private").mkdir()
    (tmp_path / "private" / "photo.png").write_bytes(PHOTO)
    path.write_text(path.read_text().replace("</map>", UNSEEN["hidden image layer"] + "</map>"))
    plan = load_plan(path, CATALOGUE.surveys)
    write_save(tmp_path / "a.json", setup_for(plan.board.game, board=plan), [], finished=False)
    saved = open_match(tmp_path / "a.json", CATALOGUE).setup.plan
    assert saved.fingerprint == plan.fingerprint and PHOTO not in saved.bundle.files.values()


def test_a_designers_copy_keeps_the_unused_tiles(tmp_path):
    plan = load(beside_a_photo(tmp_path, SHEET))
    assert PHOTO in load(copy_board(plan, WORDS, find_home())).bundle.files.values()


def warnings(path):
    reading = examine(path, SURVEYS)
    assert reading.plan
    return [problem.message for problem in reading.problems]


def test_one_warning_names_the_outside_files_and_says_which_will_travel(tmp_path):
    sky = '<imagelayer><image source="../sky.png"/></imagelayer>'
    path = beside_a_photo(tmp_path, SHEET, sky, sky)
    (tmp_path / "sky.png").write_bytes(PHOTO)
    (message,) = warnings(path)
    assert f'will hold a copy of "{tmp_path.resolve() / "sky.png"}".' in message
    assert f'will not hold "{tmp_path.resolve() / "private" / "photo.png"}".' in message


@pytest.mark.parametrize(
    ("link", "target", "source"),
    [("a.png", "private/photo.png", "a.png"), ("art", "private", "art/photo.png")],
)
def test_a_link_out_of_the_folder_is_warned_of(link, target, source, tmp_path):
    path = beside_a_photo(tmp_path, f'<imagelayer><image source="{source}"/></imagelayer>')
    (path.parent / link).symlink_to(tmp_path / target)
    (message,) = warnings(path)
    assert f'will hold a copy of "{tmp_path.resolve() / "private" / "photo.png"}".' in message


def test_a_folder_that_is_reached_through_a_link_is_not_outside_itself(tmp_path):
    village(tmp_path / "maps")
    (tmp_path / "link").symlink_to(tmp_path / "maps")
    assert warnings(tmp_path / "link" / "my.tmx") == []
