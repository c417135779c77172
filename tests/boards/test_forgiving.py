"""A designer's slips on the shipped boards: each plays, or gives one message about its cause."""

import copy
from functools import cache
from xml.etree.ElementTree import SubElement, fromstring, tostring

import pytest

from engine.boards.bundle import Bundle
from engine.boards.carrying import carried
from engine.boards.framing import framed
from engine.boards.loading import load_plan
from engine.boards.problems import BadMap
from engine.draw.board_view import BoardView
from engine.draw.scenery import paint_scenery
from engine.geometry import Box, Point
from engine.paths import MAPS
from tests.boards import forms, sketches
from tests.matches import CATALOGUE

KONG, TILE, SIGHT = "donkey-kong", "four-tile", "line-of-sight"
PIRACY, OIL, FOOT = "pretentiousness-and-piracy", "supreme-oil-monger", "tic-tac-foot"


@cache
def shipped_plan(name):
    return load_plan(MAPS / f"{name}.tmx", CATALOGUE.surveys)


def slipped(name, *slips):
    """The plan of a shipped board after these edits, or else its BadMap."""
    bundle = shipped_plan(name).bundle
    root = fromstring(bundle.files[bundle.main])
    for slip in slips:
        slip(root)
    try:
        edited = Bundle(bundle.main, bundle.files | {bundle.main: tostring(root)})
        return load_plan(edited, CATALOGUE.surveys)
    except BadMap as error:
        return error


def first(root, kind):
    return root.find(f".//object[@type='{kind}']")


def nudge(kind, dx, dy):
    return lambda root: forms.shift(first(root, kind), "xy", (dx, dy))


def put(kind, **attributes):
    return lambda root: first(root, kind).attrib.update(attributes)


def reverse(kind):
    def slip(root):
        line = first(root, kind).find("*[@points]")
        line.set("points", " ".join(line.get("points").split()[::-1]))

    return slip


def draw(*objects):
    return lambda root: root.append(fromstring(sketches.things(*objects, name="Mine")))


def offset(layer, dx, dy):
    moved = {"offsetx": str(dx), "offsety": str(dy)}
    return lambda root: root.find(f"*[@name='{layer}']").attrib.update(moved)


def delete(path):
    def slip(root):
        root.find(f"{path}/..").remove(root.find(path))

    return slip


def duplicate(layer):
    def slip(root):
        root.append(copy.deepcopy(root.find(f"*[@name='{layer}']")))
        root[-1].set("name", "Copy")

    return slip


def set_on(path, name, value):
    def slip(root):
        SubElement(SubElement(root.find(path), "properties"), "property", name=name, value=value)

    return slip


def enlarge(root):
    root.attrib.update(width="120", height="90")


@pytest.mark.parametrize(
    ("game", "slip"),
    [
        (KONG, nudge("ladder", 0, -19)),
        (KONG, nudge("route", 0, -14)),
        (KONG, offset("Girders", 0, 20)),
        (TILE, nudge("start", 0, -36)),
        (PIRACY, put("pirate", x="795", y="320")),
    ],
)
def test_a_near_miss_plays_as_it_was_meant_and_so_does_its_saved_copy(game, slip):
    plan = slipped(game, slip)
    assert (plan.fingerprint, plan.warnings) == (shipped_plan(game).fingerprint, ())
    assert load_plan(carried(plan), CATALOGUE.surveys).fingerprint == plan.fingerprint


def test_a_map_that_plays_as_it_is_drawn_is_never_read_another_way():
    top_floor_missed = put("route", y="598"), delete("*[@name='Ladders']")
    plan = slipped(KONG, *top_floor_missed)
    assert plan.layout.length < shipped_plan(KONG).layout.length
    assert sum("the route misses" in warning.message for warning in plan.warnings) == 1


@pytest.mark.parametrize(
    ("game", "slip", "layer", "message"),
    [
        (KONG, nudge("route", 0, -45), "Route", "the route misses"),
        (KONG, offset("Ladders", 0, -42), "Ladders", "the same goes for"),
        (KONG, delete("*[@name='Girders']"), "", "there are no spaces"),
        (KONG, put("route", type="rout"), "Route", 'Did you mean "route"?'),
        (KONG, duplicate("Cast"), "Copy", 'only repeats the layer "Cast"'),
        (TILE, duplicate("Tiles"), "Copy", "Erase one"),
        (TILE, nudge("loop", 64, 64), "Play", "2 gaps, the first at"),
        (SIGHT, delete(".//object[@gid='7']"), "Loops", "has a gap"),
        (SIGHT, duplicate("Bridges"), "Copy", "only repeats"),
        (PIRACY, offset("Spaces", 0, 128), "Spaces", "is off the map"),
        (OIL, put("block", width="700"), "Blocks", "Part them"),
        (KONG, put("start", y="200"), "Cast", "the race runs backwards"),
        (SIGHT, reverse("loop"), "Loops", "seems to run backwards"),
        (PIRACY, reverse("loop"), "Road", "anticlockwise"),
        (PIRACY, set_on(".//*[@name='Haye Park']", "price", "300"), "Spaces", 'Set "prime-price"'),
        (PIRACY, set_on(".//*[@name='Meryton']", "prime-value", "9"), "Spaces", 'Set "value"'),
    ],
)
def test_one_slip_gives_one_message(game, slip, layer, message):
    found = slipped(game, slip)
    (problem,) = found.problems if isinstance(found, BadMap) else found.warnings
    assert problem.place.layer == layer
    assert message in problem.message


@pytest.mark.parametrize("path", sketches.SHIPPED, ids=lambda path: path.stem)
def test_a_shipped_board_has_no_warning_and_is_shown_whole(path):
    plan = load_plan(path, CATALOGUE.surveys)
    assert plan.warnings == ()
    assert framed(plan) is plan


def test_bridges_that_wall_off_the_exit_may_never_let_a_game_end():
    loop = shipped_plan(SIGHT).board.tracks[0].spaces
    points = ("{},{} {},{}".format(*s.box.centre, *loop[0].box.centre) for s in loop[1:14])
    walls = (sketches.thing("bridge", f'<polyline points="{p}"/>', x=0, y=0) for p in points)
    (warning,) = slipped(SIGHT, delete("*[@name='Bridges']"), draw(*walls)).warnings
    assert "may never end" in warning.message


@pytest.mark.parametrize(
    ("shape", "cells"),
    [
        (sketches.thing("rock", x=128, y=128, width=192, height=128), 6),
        (sketches.thing("rock", "<ellipse/>", x=128, y=128, width=256, height=256), 12),
        (sketches.thing("rock", '<polygon points="0,0 200,0 0,200"/>', x=128, y=128), 6),
        (sketches.thing("rock", '<polygon points="0,0 9,0 0,9"/>', x=130, y=130), 1),
    ],
)
def test_the_cells_under_one_shape_are_rock(shape, cells):
    plan = slipped(OIL, draw(shape))
    assert len(shipped_plan(OIL).layout.ground) - len(plan.layout.ground) == cells
    assert sum(space.shape != "tile" for space in plan.board.spaces) == cells
    assert load_plan(carried(plan), CATALOGUE.surveys).fingerprint == plan.fingerprint


def test_a_whole_grid_may_be_one_rectangle():
    width, height = shipped_plan(FOOT).board.tile
    grid = sketches.thing("cell", x=0, y=0, width=4 * width, height=3 * height)
    assert len(slipped(FOOT, delete("*[@name='Grid']"), draw(grid)).layout.cells) == 12


@pytest.mark.parametrize(
    ("game", "kind"),
    [
        (KONG, "ladder"),
        (KONG, "route"),
        (TILE, "loop"),
        (SIGHT, "bridge"),
        ("race-forks", "branch"),
    ],
)
def test_a_line_that_may_be_drawn_either_way_runs_as_play_does(game, kind):
    def ways(board):
        steps = [[space.index for space in track.spaces] for track in board.tracks]
        return sorted(steps), {link.points for link in board.links}

    assert ways(slipped(game, reverse(kind)).board) == ways(shipped_plan(game).board)


@pytest.mark.parametrize("game", [KONG, TILE, SIGHT, PIRACY, OIL, FOOT, "rail-routes"])
def test_the_view_fits_what_is_on_a_map_that_is_far_too_large(game):
    room = Box(0, 0, 1000, 600)
    scale = BoardView(shipped_plan(game), room).scale
    assert BoardView(slipped(game, enlarge), room).scale > 0.75 * scale


def test_the_picture_is_cut_down_with_the_board(tmp_path):
    far = sketches.painted("fff fff fff", offsetx=640, offsety=320)
    shown = framed(sketches.load(sketches.write_map(tmp_path, far, size=(60, 60))))
    assert shown.board.bounds.centre == Point(688, 368)
    picture = paint_scenery(shown, (100, 100))
    assert (picture.get_at((50, 50)).a, picture.get_at((5, 5)).a) == (255, 0)
