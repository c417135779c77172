"""A board's own rules in the workshop, and as Tiled is given them."""

import json
from xml.etree.ElementTree import parse

import pygame
import pytest

from engine.boards.bundle import Bundle
from engine.boards.loading import load_plan
from engine.lab.playtest import Playtest
from engine.rules.game import Catalogue
from engine.rules.options import settle
from engine.workshop.option_properties import with_options
from engine.workshop.project import PROJECT
from engine.workshop.screens.workshop import WorkshopScene
from tests.matches import CATALOGUE
from tests.rules.test_options import board_with
from tests.scenes.many_options import made_up
from tests.screen import Screen
from tests.workshop.boards import SHORT_BRIDGE, edit
from tests.workshop.test_scenes import until

GAME = made_up("donkey-kong")


@pytest.fixture(autouse=True)
def no_tiled(monkeypatch):
    monkeypatch.setattr(WorkshopScene, "edit", lambda _: None)


def workshop_on(path, catalogue=CATALOGUE):
    screen = Screen(size=(640, 360), catalogue=catalogue)
    screen.app.stack.replace(WorkshopScene(screen.app, path))
    screen.send()
    return screen


def test_a_boards_rules_are_its_starting_terms_and_follow_each_save():
    path = board_with(GAME.id, purse="900")
    screen = workshop_on(path, Catalogue([GAME]))
    trial = screen.scene.trial
    for key in ("terms", ("preset", "quick")):
        screen.choose(key)
    assert trial.options["purse"] == "100"
    for key in ("own", ("option", "gusts"), "done"):
        screen.choose(key)
    assert trial.options["purse"] == "900"
    edit(path, '"purse" value="900"', '"purse" value="1234"')
    screen.choose("play")
    options = screen.match.setup.options
    assert (options["purse"], options["gusts"]) == ("1234", "on")


def test_the_lab_runs_again_when_only_a_map_property_changes():
    path = board_with(GAME.id, ladders="jump")
    screen = workshop_on(path)
    screen.scene.trial.games = 4
    screen.press(pygame.K_l)
    lab, first = screen.scene, screen.scene.study
    edit(path, "(copy)", "(renamed)")
    screen.wait(0.4)
    assert lab.study is first
    edit(path, '"ladders" value="jump"', '"ladders" value="climb"')
    screen.wait(0.4)
    assert lab.study.test.setup.options["ladders"] == "climb"
    until(screen, lambda: not (lab.study.running or first.running))


def test_the_shipped_board_is_compared_on_the_same_terms(monkeypatch):
    played, run = [], Playtest.run

    def noted(test, *more, **named):
        played.append(test.setup)
        return run(test, *more, **named)

    monkeypatch.setattr(Playtest, "run", noted)
    screen = workshop_on(edit(board_with("line-of-sight", tokens="1"), *SHORT_BRIDGE))
    screen.scene.trial.games = 2
    screen.press(pygame.K_l)
    until(screen, lambda: not screen.scene.study.running)
    assert [setup.options["tokens"] for setup in played] == ["1", "1"]
    assert played[0].plan.fingerprint != played[1].plan.fingerprint


def test_a_copy_has_the_options_in_force_as_typed_properties_that_its_project_knows():
    screen = workshop_on(GAME.map, Catalogue([GAME]))
    for key in ("terms", ("preset", "family"), "done"):
        screen.choose(key)
    in_force = screen.scene.trial.options
    screen.choose("copy")
    live = screen.scene.live
    assert (screen.scene.trial.options, live.good.warnings) == (in_force, ())
    found = {node.get("name"): node.attrib for node in parse(live.path).find("properties")}
    assert found["purse"] == {"name": "purse", "type": "int", "value": "500"}
    assert found["gusts"] == {"name": "gusts", "type": "bool", "value": "false"}
    enums = json.loads(live.path.with_name(PROJECT).read_bytes())["propertyTypes"]
    (pace,) = (enum for enum in enums if enum["name"] == found["pace"]["propertytype"])
    assert (found["pace"]["value"], pace["values"]) == ("brisk", ["steady", "brisk"])


def test_a_map_in_json_gets_properties_of_jsons_own_types():
    bundle = Bundle("a.tmj", {"a.tmj": b'{"type": "map"}'})
    made = with_options(bundle, GAME, settle(GAME.options, {"gusts": "on"})).files["a.tmj"]
    assert json.loads(made)["properties"][:3] == [
        {"name": "purse", "type": "int", "value": 2000},
        {"name": "gusts", "type": "bool", "value": True},
        {"name": "pace", "type": "string", "value": "steady", "propertytype": "donkey-kong pace"},
    ]


@pytest.mark.parametrize("game_id", sorted(CATALOGUE.surveys))
def test_every_games_options_survive_being_written_into_its_map(game_id):
    game = CATALOGUE[game_id]
    values = {option.name: option.values[-1] for option in game.options}
    if game_id == "race":  # whose check knows what three dice can roll
        values |= {"enter": "31", "again-on": "30"}
    bundle = with_options(load_plan(game.map, CATALOGUE.surveys).bundle, game, values)
    written = load_plan(bundle, CATALOGUE.surveys).board
    assert game.rules_of(written, None) == (values, [])
