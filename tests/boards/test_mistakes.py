"""A mistake gets a message with its file, its place and its cure."""

import os
import pickle

import pytest

from engine.boards.loading import load_plan
from engine.boards.problems import BadMap
from tests.boards.sketches import (
    SURVEYS,
    TILESET,
    bad_map,
    errors,
    layer,
    line,
    load,
    painted,
    png,
    properties,
    thing,
    things,
    village,
    write_map,
)


def test_all_of_a_maps_problems_come_at_once(tmp_path):
    path = write_map(
        tmp_path,
        painted("f.f? ??.."),
        layer([[0, 0], [0, 99]], "Trees"),
        things(
            line("laddr", (0, 0), (2, 0), id=1),
            thing("ladder", id=2, width=9, height=9),
            thing("lot", properties(price="ten"), id=3, x=96, y=64, width=32, height=32),
            thing("lot", id=4, x=90, y=64, width=32, height=32),
            thing("lot", id=5, x=900, y=0, width=32, height=32),
            thing("block", id=6),
            thing("start", id=7, x="left"),
            thing("", id=8, template="gone.tx"),
            draworder="index",
        ),
        '<imagelayer name="Sky"><image source="art/sky.png"/></imagelayer>',
    )
    assert [error.removeprefix("my.tmx: ") for error in errors(path)] == [
        'layer "Trees", column 1, row 1: the tileset "land" has no tile 98. '
        "Erase it, or choose another.",
        'layer "Things", object 7: the x of <object> is "left", and must be a number no further '
        "than 1,000,000 from 0. Set it again in Tiled.",
        'layer "Things", object 8: the template "gone.tx" cannot be read: there is no such file. '
        "Put it back, or correct the path.",
        'layer "Sky": the image "art/sky.png" cannot be read: there is no such file. '
        "Put it back, or correct the path.",
        'layer "Ground", column 3, row 0: the type "feild" means nothing in this game. Did you '
        'mean "field"? The tile is in the tileset "land", and is painted in 3 cells.',
        'layer "Things", object 1: the type "laddr" means nothing in this game. '
        'Did you mean "ladder"?',
        'layer "Things", object 2: the ladder is drawn as a rectangle. '
        "Draw it as a polyline, from one place to the other.",
        'layer "Things", object 3: the lot\'s price is "ten". '
        "Make it a whole number from 0 to 1000.",
        'layer "Things", object 6: the block has no size. Drag it out, or delete it.',
        'layer "Things", object 5: the lot is off the map. Move it onto the map.',
        'layer "Things", object 4: the lot overlaps the lot at layer "Things", object 3. '
        "Move or erase one of them.",
    ]


def test_the_game_has_its_say_even_after_a_misspelt_type(tmp_path):
    misspelt, empty = errors(write_map(tmp_path, things(line("laddr", (0, 0), (1, 0)))))
    assert "laddr" in misspelt
    assert empty == "my.tmx: there is no space. Paint one."


def test_a_lost_tileset_is_one_problem_and_not_one_for_each_of_its_effects(tmp_path):
    path = village(tmp_path)
    (tmp_path / "land.tsx").unlink()
    assert errors(path) == [
        'my.tmx: the tileset "land.tsx" cannot be read: there is no such file. '
        "Put it back, or correct the path."
    ]


def test_a_lost_image_leaves_the_rest_of_the_board_to_be_checked_and_shown(tmp_path):
    path = write_map(tmp_path, painted("f.f"), things(line("road", (0, 0), (2, 0))))
    (tmp_path / "land.svg").unlink()
    lost, gap = errors(path)
    assert lost.startswith('my.tmx: the image "land.svg" of the tileset "land" cannot be read')
    assert "gap at column 1, row 0" in gap
    assert len(bad_map(path).board.spaces) == 2


_SOUND = png(128, 32, lambda x, y: (x, y, 0, 255))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "it is empty"),
        (b"a photograph", "not an SVG, PNG, JPEG, WebP, GIF, BMP or TIFF"),
        (_SOUND[:-40], "damaged"),
        (_SOUND[:90] + b"!" + _SOUND[91:], "damaged"),
        (png(128, 32, rows=bytes(100)), "damaged"),
        (b"\xff\xd8\xff\xe0\x00\x10JFIF", "damaged"),
        (b'<svg width="128" height="32"><rect', "XML is broken"),
        (b"<svg/>", "no size"),
        (b'<svg viewBox="0 0 nan 3"/>', "damaged"),
        (b"<html/>", "not SVG"),
    ],
    ids=range(10),
)
def test_a_spoilt_image_is_named_with_the_cause(tmp_path, content, cause):
    path = village(tmp_path)
    (tmp_path / "land.svg").write_bytes(content)
    (error,) = errors(path)
    assert '"land.svg"' in error
    assert cause in error


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "it is empty"),
        (" \n", "it is empty"),
        ("<map><layer>", "its XML is broken (no element found: line 1, column 12)"),
        ('<?xml version="1.0" encoding="klingon"?><map/>', "its XML is broken"),
        ('{"layers": [', "its JSON is broken"),
        ('{"layers": [], "class": "\\ud800"}', "its JSON is broken"),
        ('{"layers": 3}', "not laid out as Tiled's is"),
        ('{"format": 1, "log": []}', "JSON, but not from Tiled"),
        ("[1, 2]", "JSON, but not from Tiled"),
        ("\x00\x01PK", "neither XML nor JSON"),
        (TILESET, "it is a tileset, not a map. Choose the map that uses it."),
        ('{"type": "tileset"}', "it is a tileset, not a map"),
        ('<svg xmlns="http://www.w3.org/2000/svg"/>', "it is an image, not a map"),
        ("<map/>", "the width of <map> is missing"),
    ],
    ids=range(14),
)
def test_a_file_that_is_no_map_gets_one_message(tmp_path, content, cause):
    path = tmp_path / "my.tmx"
    path.write_text(content)
    (error,) = errors(path)
    assert error.startswith("my.tmx: ")
    assert cause in error


def test_a_missing_file_and_a_folder_each_get_one_message(tmp_path):
    (missing,), (folder,) = errors(tmp_path / "my.tmx"), errors(tmp_path)
    assert "no such file" in missing
    assert "it is a folder" in folder


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_refused_without_waiting_on_it(tmp_path):
    os.mkfifo(tmp_path / "my.tmx")
    assert "not an ordinary file" in errors(tmp_path / "my.tmx")[0]


def test_a_map_that_is_half_written_is_refused_wherever_it_stops(tmp_path):
    path = village(tmp_path)
    content = path.read_bytes()
    for length in range(0, len(content), 7):
        path.write_bytes(content[:length])
        assert len(errors(path)) == 1


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ('<data encoding="csv">1,1,1</data>', "holds 3 cells where 2 by 2 belong"),
        ('<data encoding="csv">1,1,1,1,1</data>', "holds 5 cells where 2 by 2 belong"),
        ('<data encoding="csv">1,x,1,1</data>', "csv data is damaged"),
        ('<data encoding="csv">1,-1,1,1</data>', "not a tile's"),
        ('<data encoding="base64">!!</data>', "base64 data is damaged"),
        ('<data encoding="base64" compression="zlib">AAAA</data>', "damaged"),
        ('<data encoding="base64" compression="zstd">AAAA</data>', "damaged"),
        ('<data encoding="base64" compression="lzma">AAAA</data>', '"lzma" is not supported'),
        ('<data encoding="morse"/>', '"morse" is not supported'),
        ("", "has no data"),
    ],
)
def test_spoilt_layer_data_is_reported_with_its_layer(tmp_path, data, cause):
    (error,) = errors(write_map(tmp_path, f'<layer name="A" width="2" height="2">{data}</layer>'))
    assert error.startswith('my.tmx: layer "A": ')
    assert cause in error


@pytest.mark.parametrize("orientation", ["isometric", "staggered", "hexagonal"])
def test_other_orientations_are_refused_by_name(tmp_path, orientation):
    (error,) = errors(write_map(tmp_path, painted("f"), orientation=orientation))
    assert f'"{orientation}" maps are not supported' in error


def test_blend_modes_and_embedded_images_are_refused_by_name(tmp_path):
    inline = '<imagelayer><image format="png"><data encoding="base64"/></image></imagelayer>'
    blend, image = errors(write_map(tmp_path, painted("f", mode="multiply"), inline))
    assert 'blend mode "multiply" is not supported' in blend
    assert "embedded image is not supported" in image


def test_a_map_for_another_game_says_which(tmp_path):
    path = write_map(tmp_path, painted("f"), game="vilage")
    assert 'this map is for "vilage", not "village"' in errors(path)[0]
    with pytest.raises(BadMap, match='Did you mean "village"'):
        load_plan(path, SURVEYS | {"town": SURVEYS["village"]})
    assert 'add a property "game"' in errors(write_map(tmp_path, painted("f"), game=""))[0]


def test_what_is_passed_over_gets_a_warning(tmp_path):
    dangling = '<properties><property name="name" type="object" value="99"/></properties>'
    path = write_map(
        tmp_path,
        painted("g"),
        things(
            line("", (0, 0), (1, 0)),
            thing("lot", properties(prise=3), width=32, height=32),
            thing("lot", dangling, x=32, width=32, height=32),
        ),
        painted("g"),
    )
    art = tmp_path / "land.svg"
    art.write_text(art.read_text().replace("</svg>", '<image href="gone.png"/></svg>'))
    gone, text, untyped, misspelt = (warning.message for warning in load(path).warnings)
    assert "refers to an object that is gone" in gone
    assert 'links "gone.png", which is not drawn: there is no such file' in text
    assert "the polyline has no type" in untyped
    assert misspelt.endswith('no property "prise". Did you mean "price"?')


def test_a_refusal_can_be_sent_between_processes(tmp_path):
    error = bad_map(write_map(tmp_path, painted("f?")))
    again = pickle.loads(pickle.dumps(error))
    assert (str(again), again.problems, again.board) == (str(error), error.problems, error.board)
