"""A board whose rules come from its map is a game with a box of its own."""

import json
import os
import shutil

import pygame
import pytest

from engine.boards.label import Label, read_label
from engine.boards.loading import load_plan
from engine.commands import records
from engine.paths import MAPS
from engine.rules.goals import challenges_for
from engine.rules.match import Match
from engine.rules.result_words import small_print
from engine.rules.setup import arrange, find_preset, seat_players
from engine.scenes.evening.scoreboard import ScoreboardScene
from engine.scenes.records.save_rows import row_of_save
from engine.session.honours import medal_for, medals_of
from engine.storage.evenings import new_evening
from engine.storage.home import find_home
from engine.storage.records import Result, result_of
from engine.storage.saves import open_match
from engine.workshop.copying import new_game, retitled
from tests.matches import CATALOGUE
from tests.scenes.test_layout import faults
from tests.screen import Screen

RACE = CATALOGUE["race"]
SMALL = (960, 540)


def stock(count):
    """Boxes whose maps cannot be played, and so take no time to picture."""
    (folder := find_home().maps).mkdir(parents=True)
    for number in range(count):
        written = {"game": "race", "title": f"Game {number}"}
        listed = "".join(f'<property name="{k}" value="{v}"/>' for k, v in written.items())
        (folder / f"{number}.tmx").write_text(f"<map><properties>{listed}</properties></map>")


def boxes_on(screen):
    return {box.key for box in screen.app.catalogue.boxes} & set(screen.keys)


def test_a_game_of_the_evening_keeps_its_title_after_its_map_is_gone(capsys):
    path = new_game(RACE, "Goose: a chase", find_home())
    screen = Screen(size=SMALL)
    evening = new_evening(seat_players(["human", "easy"]), ["race:Goose: a chase"])
    screen.app.stack.push(board := ScoreboardScene(screen.app, evening))
    screen.send()
    screen.choose("Goose: a chase")
    screen.choose("start")
    screen.wait(0.2)
    assert screen.match.setup.game.name == "Goose: a chase"
    match = screen.match
    screen.play_on()
    assert small_print(match) == ""
    shutil.rmtree(path.parent)
    screen.app.stack.cut_to(2)
    assert [each.game for each in board.score.rounds] == ["race:Goose: a chase"]

    app = Screen(size=SMALL).app
    assert len(app.catalogue.boxes) == 16
    (save,) = find_home().saves.glob("*.json")
    assert open_match(save, app.catalogue).setup.game.title == "Goose: a chase"
    assert row_of_save(app.saves.read()[0], app.catalogue).title == "Goose: a chase"
    records.run(CATALOGUE, as_json=False)
    assert "  Goose: a chase: 1 played" in capsys.readouterr().out
    records.run(CATALOGUE, as_json=True)
    race = json.loads(capsys.readouterr().out)[0]["games"]["race"]
    assert (race["played"], race["titles"]["Goose: a chase"]["played"]) == (1, 1)


@pytest.mark.parametrize("turn", ["wheel", "key", "button"])
def test_forty_boxes_stand_on_further_shelves(turn):
    stock(24)
    screen, seen = Screen(size=SMALL, text_size="double"), []
    for _ in range(3):
        seen += boxes_on(screen)
        assert not [*faults(screen)]
        if turn == "wheel":
            screen.send(pygame.Event(pygame.MOUSEWHEEL, x=0, y=-1, flipped=False))
        elif turn == "key":
            screen.press(pygame.K_PAGEDOWN)
        else:
            screen.choose("shelves")
    assert len(seen) == len(set(seen)) == 40


def test_what_is_wished_for_comes_to_the_first_shelves():
    stock(24)
    screen = Screen(size=SMALL)
    for _ in range(7):
        screen.choose(("wish", "people"))
    assert {"liars-dice", "season-salad"} <= boxes_on(screen)


def test_an_evening_offers_all_forty():
    stock(24)
    screen, seen = Screen(size=SMALL), set()
    evening = new_evening(seat_players(["human", "human"]), [])
    screen.app.stack.push(ScoreboardScene(screen.app, evening))
    screen.send()
    for _ in range(4):
        seen |= boxes_on(screen)
        assert not [*faults(screen)]
        screen.press(pygame.K_PAGEDOWN)
    assert len(seen) == 40


def test_a_box_shows_its_own_cover_and_follows_an_edit():
    path = new_game(RACE, "Goose", find_home())
    screen = Screen(size=SMALL)
    screen.wait(0.1)
    at = screen.scene.focus.find("race:Goose").area.center
    assert screen.shell.screen.get_at(at)[:3] != (200, 0, 100)
    (picture := pygame.Surface((30, 50))).fill((200, 0, 100))
    pygame.image.save(picture, path.with_name("front.png"))
    path.write_text(path.read_text().replace('"file" value=""', '"file" value="front.png"'))
    screen.choose("Settings")
    screen.press(pygame.K_ESCAPE)
    screen.wait(0.6)
    assert screen.shell.screen.get_at(at)[:3] == pytest.approx((200, 0, 100), abs=4)


def test_a_label_is_read_from_any_form_and_no_file_raises(tmp_path):
    xml = '<map><properties><property name=" Game" value="RACE"/><property name="blurb">a\nb'
    xml += "</property></properties></map>"
    tmj = {"layers": [], "properties": [{"name": "game", "value": "race"}]}
    path = tmp_path / "odd-one.tmx"
    for data in (xml.encode("utf-16"), xml.encode("utf-8-sig")):
        path.write_bytes(data)
        assert read_label(path) == Label("race", "Odd One", "a b")
    path.write_text(json.dumps(tmj))
    assert read_label(path) == Label("race", "Odd One", "")
    entity = '<!DOCTYPE m [<!ENTITY a "b">]>' + xml
    for text in ("", "<map", "{", '{"a":' + "[" * 10**5, '{"properties": 3}', entity):
        path.write_text(text)
        assert read_label(path) is None
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "pipe.tmx")
        assert read_label(tmp_path / "pipe.tmx") is None


def test_medals_and_challenges_belong_to_the_boxes_that_ship():
    treetop, market, slingshot = RACE.boxes
    own = RACE.boxed("Goose")
    goals = [(len(medals_of(b)), len(challenges_for(b))) for b in (treetop, market, slingshot, own)]
    assert goals == [(0, 1), (len(RACE.levels), 2), (0, 0), (0, 0)]


def test_a_retitled_copy_of_a_board_that_ships_wins_no_medal(tmp_path):

    def medal(board):
        setup = arrange(RACE, seat_players(["human", "hard"]), board=board)
        (match := Match(setup)).stop()
        told = result_of(match)
        return medal_for(setup.game, Result(1, "race", told.seats, (1,), preset=told.preset))

    shipped = load_plan(MAPS / find_preset("family", RACE.presets).map, CATALOGUE.surveys).bundle
    assert (medal(shipped), medal(retitled(shipped, "Mine"))) == (medals_of(RACE)[-1], None)
