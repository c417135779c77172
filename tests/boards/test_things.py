"""The five kinds of thing, and their properties."""

from random import Random

import pytest

from engine.boards.fingerprint import fingerprint
from engine.boards.loading import load_plan
from tests.boards.sketches import (
    SHIPPED,
    bad_map,
    errors,
    line,
    load,
    painted,
    properties,
    thing,
    things,
    village,
    write_map,
)
from tests.matches import CATALOGUE


def board_of(folder, picture, *objects):
    return load(write_map(folder, painted(picture), things(*objects))).board


def route(folder, picture, *objects):
    board = board_of(folder, picture, *objects)
    return [board.cell(space.box.centre) for space in board.tracks[0].spaces]


def lot(**values):
    return thing("lot", properties(**values), x=0, y=0, width=32, height=32)


def test_spaces_come_in_reading_order_and_untyped_tiles_are_not_spaces(tmp_path):
    wide = thing("lot", x=2, y=29, width=62, height=32)
    board = board_of(tmp_path, "gl.f ..f.", wide)
    found = [(space.index, space.type, board.cell(space.box.centre)) for space in board.spaces]
    assert found == [
        (0, "lot", (1, 0)),
        (1, "field", (3, 0)),
        (2, "lot", (1, 1)),
        (3, "field", (2, 1)),
    ]


def test_a_tile_object_inherits_from_its_tile_and_stands_on_its_origin(tmp_path):
    entry = thing("", properties(corner="true"), gid=2, x=32, y=64, width=64, height=32)
    (space,) = board_of(tmp_path, "....", entry).spaces
    assert (space.type, space.box) == ("lot", (32, 32, 64, 32))
    assert (space.number("price"), space.switch("corner")) == (250, True)


def test_a_turned_rectangle_is_where_it_is_seen(tmp_path):
    entry = thing("lot", x=64, y=0, width=64, height=32, rotation=90)
    assert board_of(tmp_path, "....", entry).spaces[0].box == (32, 0, 32, 64)


def test_ground_gives_way_to_a_space_that_is_put_over_it_in_any_layer(tmp_path):
    board = load(write_map(tmp_path, painted(".l."), painted("fff", "Above"))).board
    assert [(s.index, s.type) for s in board.spaces] == [(0, "field"), (1, "lot"), (2, "field")]


def test_a_space_painted_twice_counts_once_with_a_warning(tmp_path):
    plan = load(write_map(tmp_path, painted("l"), painted("l", "Copy")))
    assert len(plan.board.spaces) == len(plan.warnings) == 1


def test_a_track_lists_the_spaces_between_its_points(tmp_path):
    cells = route(tmp_path, "fff ..f", line("road", (2, 1), (2, 0), (0, 0)))
    assert cells == [(2, 1), (2, 0), (1, 0), (0, 0)]


def test_a_loop_does_not_repeat_its_first_space(tmp_path):
    loop = line("road", (0, 0), (1, 0), (1, 1), (0, 1), shape="polygon")
    assert route(tmp_path, "ff ff", loop) == [(0, 0), (1, 0), (1, 1), (0, 1)]


def test_a_track_may_cross_itself(tmp_path):
    eight = line("road", (0, 1), (2, 1), (2, 0), (1, 0), (1, 2))
    assert route(tmp_path, ".ff fff .f.", eight).count((1, 1)) == 2


def test_a_diagonal_that_clips_its_neighbours_does_not_visit_them(tmp_path):
    diagonal = line("road", (0.15, -0.1), (2.1, 1.85))
    assert route(tmp_path, "fff fff fff", diagonal) == [(0, 0), (1, 1), (2, 2)]


def test_a_track_drawn_along_the_edge_of_its_spaces_still_visits_them(tmp_path):
    assert len(route(tmp_path, "ffff ffff", line("road", (0, 0.45), (3, 0.45)))) == 4


def test_the_end_of_a_track_counts_anywhere_inside_its_space(tmp_path):
    assert len(route(tmp_path, "fff", line("road", (0.45, 0), (1.55, 0)))) == 3


def test_a_track_that_turns_just_inside_a_space_visits_it(tmp_path):
    hairpin = line("hop", (0, 2), (0.6, 1.6), (1, 0))
    assert route(tmp_path, ".f .. ff", hairpin) == [(0, 2), (1, 2), (1, 0)]


def test_a_space_of_several_cells_is_one_step(tmp_path):
    wide = thing("lot", x=32, y=0, width=64, height=32)
    assert len(route(tmp_path, "f..f", line("road", (0, 0), (1, 0), (2, 0), (3, 0)), wide)) == 3


def test_a_track_that_leaps_may_cross_empty_ground(tmp_path):
    assert route(tmp_path, "f..f", line("hop", (0, 0), (3, 0))) == [(0, 0), (3, 0)]


@pytest.mark.parametrize(
    ("picture", "where"),
    [("f.f f.f fff", (1, 0)), ("ff. f.f fff", (2, 0)), (".ff f.f fff", (0, 0))],
    ids=["side", "corner", "start"],
)
def test_a_gap_in_a_loop_is_reported_once_where_it_is(tmp_path, picture, where):
    loop = line("road", (0, 0), (2, 0), (2, 2), (0, 2), shape="polygon")
    error = bad_map(write_map(tmp_path, painted(picture), things(loop)))
    (problem,) = error.problems
    assert error.board.cell(problem.place.at) == where
    assert f"gap at column {where[0]}, row {where[1]}" in problem.message


def test_a_zone_holds_the_spaces_whose_centres_it_covers(tmp_path):
    wedge = line("block", (-0.4, -0.4), (2.6, -0.4), (-0.4, 2.6), shape="polygon")
    (zone,) = board_of(tmp_path, "fff fff fff", wedge).zones
    assert [space.index for space in zone.spaces] == [0, 1, 2, 3, 4, 6]


def test_a_turned_link_ends_where_it_is_seen(tmp_path):
    ladder = thing("ladder", '<polyline points="0,0 64,0"/>', x=16, y=16, rotation=90)
    (link,) = board_of(tmp_path, "f", ladder).links
    assert (link.start, link.end) == ((16, 16), (16, 80))


def test_a_marker_is_a_point_or_the_centre_of_a_shape(tmp_path):
    pad = thing("start", gid=3, x=32, y=64, width=32, height=32)
    board = board_of(tmp_path, "f", pad, thing("start", "<point/>", x=5, y=6))
    assert [marker.at for marker in board.markers] == [(5, 6), (48, 48)]


def test_properties_are_converted_and_defaulted(tmp_path):
    written = lot(PRICE=" 12.0", color="Sky  Blue", corner="Yes", name="Mill <&> 1")
    (space,) = board_of(tmp_path, ".", written).spaces
    expected = {"price": 12, "color": "sky blue", "odds": 0.5, "corner": True, "name": "Mill <&> 1"}
    assert space.properties == expected
    assert type(space.properties["price"]) is int


@pytest.mark.parametrize(
    ("name", "value", "cure"),
    [
        *[
            ("price", value, "Make it a whole number from 0 to 1000.")
            for value in ("cheap", "", "1.5", "-1", "1001", "nan", "inf")
        ],
        ("odds", "0,5", "Make it a number."),
        ("odds", "1e999", "Make it a number from -1000000000 to 1000000000."),
        ("corner", "maybe", "Make it true or false."),
        ("color", "rde", 'Did you mean "red"?'),
        ("color", "7", "Choose from: red, sky blue."),
    ],
)
def test_a_wrong_value_is_quoted_with_its_cure(tmp_path, name, value, cure):
    assert errors(write_map(tmp_path, things(lot(**{name: value})))) == [
        f'my.tmx: layer "Things", object 7: the lot\'s {name} is "{value}". {cure}'
    ]


def test_the_fingerprint_changes_with_the_play_and_not_with_the_art(tmp_path):
    path = village(tmp_path)
    before = load(path).fingerprint
    art, tileset = tmp_path / "land.svg", tmp_path / "land.tsx"
    art.write_text(art.read_text().replace("#70a040", "#000000"))
    assert load(path).fingerprint == before
    tileset.write_text(tileset.read_text().replace("250", "251"))
    assert load(path).fingerprint != before


def test_the_fingerprint_ignores_the_order_of_sets_and_mappings_with_keys_of_any_type():
    one = fingerprint("village", ({(0, 1): "a", (2, 3): "b"}, frozenset({None, 1})))
    assert one == fingerprint("village", ({(2, 3): "b", (0, 1): "a"}, frozenset({1, None})))
    assert one != fingerprint("village", ({(0, 1): "b", (2, 3): "a"}, frozenset({None, 1})))


def test_the_title_is_a_property_or_else_the_name_of_the_file(tmp_path):
    path = village(tmp_path).rename(tmp_path / "old_mill-pond.tmx")
    assert load(path).board.title == "Old Mill Pond"
    path = write_map(tmp_path, properties(Title="Dew"), painted("f"))
    assert load(path).board.title == "Dew"


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_a_board_finds_the_space_and_marker_that_a_search_of_them_all_would(path):
    board, random = load_plan(path, CATALOGUE.surveys).board, Random(1)
    types = {marker.type for marker in board.markers}
    points = [board.bounds.inset(-50).at(random.random(), random.random()) for _ in range(200)]
    for point in (*points, *(space.box.at(0, 0) for space in board.spaces[:50])):
        assert board.space_at(point) is next((s for s in board.spaces if s.box.holds(point)), None)
        near = [m for m in board.markers if m.at.distance(point) <= max(board.tile)]
        nearest = min(near, key=lambda marker: marker.at.distance(point), default=None)
        assert board.marker_near(point, *types) is nearest
