"""New blank board, and what Tiled is told about a board's types."""

import json
from xml.etree.ElementTree import parse

import pytest

from engine.draw.map_check import examine
from engine.paths import MAPS
from engine.storage.home import find_home
from engine.workshop.copying import blank_of, new_blank_board
from engine.workshop.live import LiveMap
from engine.workshop.project import PROJECT, enum_names
from tests.boards.forms import exported
from tests.machine import needs
from tests.matches import CATALOGUE, played
from tests.workshop.boards import copy_of, edit

GAMES = [game for game in CATALOGUE.surveys if blank_of(CATALOGUE[game]).exists()]
PIRACY = "pretentiousness-and-piracy"
BONUS = 'name="bonus" type="int" default="100"'


def blank(game_id):
    return new_blank_board(CATALOGUE[game_id], find_home())


def messages(path):
    return [problem.message for problem in examine(path, CATALOGUE.surveys).problems]


@pytest.mark.parametrize("game_id", [game for game in GAMES if game != "rail-routes"])
def test_a_blank_board_has_no_problems_and_is_played_to_its_end(game_id):
    reading = examine(blank(game_id), CATALOGUE.surveys)
    assert reading.problems == ()
    assert played(game_id, ["easy", "easy"], board=reading.plan).ending


def test_the_blank_railway_says_what_to_draw():
    (message,) = messages(blank("rail-routes"))
    assert "there is no city yet" in message


@pytest.mark.parametrize("game_id", GAMES)
def test_a_blank_board_comes_with_its_project_and_with_the_tiles_that_it_does_not_use_yet(game_id):
    path = blank(game_id)
    for tileset in parse(path).iter("tileset"):
        images = parse(path.parent / tileset.get("source")).iter("image")
        assert all((path.parent / image.get("source")).is_file() for image in images)
    assert (path.suffix, path.with_name(PROJECT).is_file()) == (".tmx", True)


def test_a_second_blank_board_has_a_folder_and_a_title_of_its_own():
    first, second = blank("tic-tac-foot"), blank("tic-tac-foot")
    assert first.parent != second.parent
    assert examine(second, CATALOGUE.surveys).plan.board.title == "My board 2"


@pytest.mark.parametrize("game_id", GAMES)
def test_every_choice_in_a_shipped_file_names_a_drop_down_that_both_projects_have(game_id):
    own = enum_names([CATALOGUE.surveys[game_id].vocabulary])
    shared = {
        e["name"]: e["values"] for e in json.loads((MAPS / PROJECT).read_bytes())["propertyTypes"]
    }
    for path in (
        path for path in MAPS.glob(f"{game_id}*") if path.suffix in (".tmx", ".tsx", ".xml")
    ):
        for node in parse(path).iter():
            for entry in node.iterfind("properties/property"):
                if enum := own.get((node.get("type"), entry.get("name"))):
                    assert entry.get("propertytype") == enum, path
                    assert entry.get("value") in shared[enum]


@needs("tiled")
def test_tiled_keeps_a_board_with_drop_downs_as_it_is():
    path = blank("line-of-sight")
    before = examine(path, CATALOGUE.surveys).plan.fingerprint
    assert examine(exported(path, "tmx", ".tmx"), CATALOGUE.surveys).plan.fingerprint == before


def test_a_default_that_is_edited_in_the_object_types_is_a_warning_as_soon_as_it_is_saved():
    live = LiveMap(copy_of(PIRACY), CATALOGUE.surveys)
    assert live.reading.problems == ()
    edit(live.path.with_name("object-types.xml"), BONUS, BONUS.replace("100", "175"))
    assert live.refresh()
    (problem,) = live.reading.problems
    assert live.reading.plan
    assert 'money\'s bonus the default "175"' in problem.message
    assert 'the game uses "100"' in problem.message


@pytest.mark.parametrize(("value", "warnings"), [(250, 0), ("250.0", 0), (300, 1), ("dear", 1)])
def test_so_is_one_in_the_classes_of_a_newer_project(value, warnings):
    path = blank(PIRACY)
    project = json.loads(path.with_name(PROJECT).read_bytes())
    members = [{"name": "Price", "type": "int", "value": value}]
    project["propertyTypes"].append({"name": "Lot", "type": "class", "members": members})
    path.with_name(PROJECT).write_text(json.dumps(project))
    assert len(messages(path)) == warnings


@pytest.mark.parametrize(
    "junk", ["", "<objecttypes", "[1]", "{}", "null", '{"objectTypesFile": 1}']
)
def test_a_broken_project_is_no_fault_of_the_map(junk):
    path = blank("line-of-sight")
    for name in (PROJECT, "object-types.xml"):
        path.with_name(name).write_text(junk)
    assert messages(path) == []


def test_a_picture_far_larger_than_an_empty_map_is_told_the_size_of_cell_that_fits():
    path = blank("rail-routes")
    svg = '<svg xmlns="http://www.w3.org/2000/svg" width="6000" height="4000"/>'
    path.with_name("big.svg").write_text(svg)
    edit(path, 'name="Picture" />', 'name="Picture"><image source="big.svg"/></imagelayer>')
    assert messages(path)[1].endswith("set Tile Width and Tile Height to 157.")
    edit(path, 'tilewidth="28" tileheight="28"', 'tilewidth="157" tileheight="157"')
    assert len(messages(path)) == 1
