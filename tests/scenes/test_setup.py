"""Presets, options and house rules, as people choose them."""

import os
import sys
from random import Random

import pygame
import pytest

from engine.rules.game import Catalogue
from engine.rules.setup import seat_players
from engine.scenes.help import help_text, preset_note
from engine.scenes.setup.setup import SetupScene
from engine.storage.settings import HouseRules, LastTable, read_settings
from tests.matches import CATALOGUE
from tests.rules.test_options import board_with
from tests.scenes.many_options import made_up
from tests.scenes.test_layout import faults
from tests.scenes.test_monkey import fidget
from tests.screen import Screen

KONG, PURSE = "donkey-kong", ("option", "purse")
either_way = pytest.mark.parametrize("by", ["mouse", "keys"])


def setting_up(game=None, size=(640, 360), **settings):
    game = game or made_up(KONG)
    screen = Screen(size=size, catalogue=Catalogue([game]), **settings)
    screen.choose(game.boxes[0].key)
    return screen


def words(screen):
    shown = {id(mark[0]) for mark in screen.shell.display.marks}
    keys = (key for key, surface in screen.shell.sprites._surfaces.items() if id(surface) in shown)
    return " ".join(key[0].text for key in keys if type(key) is tuple and hasattr(key[0], "text"))


def save_as(screen, name):
    screen.choose("house")
    screen.press(pygame.K_BACKSPACE)
    screen.type(name)
    screen.tap(pygame.K_RETURN)


def test_one_press_starts_the_family_game_whose_minutes_the_box_gives():
    screen = Screen(size=(960, 540), catalogue=Catalogue([made_up(KONG)]))
    assert "7 min" in words(screen)
    screen.choose(KONG)
    screen.tap(pygame.K_SPACE)
    assert screen.match.setup.options["pace"] == "brisk"


def test_a_number_steps_through_its_suggestions_in_order():
    screen, seen = setting_up(by="keys"), []
    screen.point(PURSE)
    for _ in range(3):
        screen.press(pygame.K_RIGHT)
        seen.append(screen.scene.options["purse"])
    assert seen == ["2000", "5000", "500"]


@either_way
def test_any_value_can_be_had_without_typing_and_the_preset_can_be_had_back(by):
    screen = setting_up(by=by, size=(960, 540))
    for key in (PURSE, ("step", 1000), ("step", -100), ("step", 10), ("step", 1), "done"):
        screen.choose(key)
    assert "1,411 coins win." in words(screen)
    assert "Changed" in words(screen)
    screen.choose("reset")
    assert (screen.scene.options["purse"], "reset" in screen.keys) == ("500", False)


def test_the_slider_reaches_both_ends_of_a_range():
    screen = setting_up()
    screen.choose(PURSE)
    slider = screen.scene._slider
    for x, value in ((slider.right + 3, "10,000"), (slider.left - 3, "100")):
        screen.pause()
        screen.click((x, slider.centery))
        assert f"Purse: {value}" in screen.labels


def test_a_number_can_be_typed_but_only_within_its_range():
    screen = setting_up()
    screen.point(PURSE)
    for digit in "12345":
        screen.press(ord(digit))
    screen.tap(pygame.K_RETURN)
    assert screen.notice == "Make it a whole number from 100 to 10,000."
    screen.press(pygame.K_BACKSPACE)
    screen.tap(pygame.K_RETURN)
    assert screen.scene.options["purse"] == "1234"


@either_way
def test_rare_options_are_behind_more(by):
    screen, rare = setting_up(made_up(KONG, 30), by=by), ("option", "n0")
    assert rare not in screen.keys
    screen.choose("more")
    while rare not in screen.keys:
        screen.choose("page")
    for key in (rare, ("step", 1), "done", "done"):
        screen.choose(key)
    assert (screen.scene.options["n0"], "More: 1 changed" in screen.labels) == ("4", True)


def test_terms_that_cannot_be_played_turn_start_off_with_the_reason_in_view():
    table = LastTable(seat_players(["human"] * 2), {"line": "6"})
    game = CATALOGUE["tic-tac-foot"]
    screen = setting_up(game, (1280, 720), tables={game.id: table})
    assert "no 6 cells in a row" in words(screen)
    screen.choose("start")
    assert isinstance(screen.scene, SetupScene)
    screen.choose("reset")
    screen.choose("start")
    assert screen.match.setup.options["line"] == "5"


def test_a_preset_brings_its_board_and_the_boards_rules():
    screen = setting_up(made_up(KONG, board=board_with(KONG, ladders="climb")))
    screen.choose("start")
    screen.wait(0.2)
    setup = screen.match.setup
    assert (setup.plan.board.title[-6:], setup.options["ladders"]) == ("(copy)", "climb")


def test_the_help_page_is_filled_in_once_for_each_change(monkeypatch):
    filled = []

    def page(game, options):
        filled.append(options["purse"])
        return f"# The aim\n\nWin {options['purse']} in all."

    monkeypatch.setattr("engine.scenes.setup.setup.help_page", page)
    screen = setting_up(size=(960, 540))
    screen.point(PURSE)
    screen.press(pygame.K_RIGHT, pygame.K_DOWN, pygame.K_DOWN)
    assert (filled, "Win 2000 in all." in words(screen)) == (["500", "2000"], True)


def test_the_help_page_says_whose_the_preset_is_and_is_brief_about_rare_options():
    screen = setting_up()
    terms = screen.scene.terms
    title, told = preset_note(terms)
    assert (title[-6:], "is our own" in told, "Purse: 500" in told) == ("Family", True, True)
    page = help_text(terms.game, terms.options | {"n0": "9"})
    assert (page.count("It has"), "It has 9. (The original has 3.)" in page) == (1, True)
    screen.choose(("preset", "original"))
    assert "ours" not in preset_note(terms)[1]


@pytest.mark.parametrize("seed", range(3))
def test_a_monkey_leaves_terms_that_can_be_started(seed):
    screen, rng = setting_up(made_up(KONG, board=board_with(KONG, purse="900"))), Random(seed)
    setup, stack = screen.scene, screen.app.stack
    setup.back = lambda: None
    screen.press(pygame.K_TAB)  # so that the Back button is drawn again, with that action
    for _ in range(250):
        for spot in screen.spots:
            spot.refusal = "Not now." if spot.key == "start" else spot.refusal
        fidget(screen, rng)
        if setup not in stack.scenes:
            stack.replace(setup)
    stack.cut_to(2)
    screen.send()
    screen.choose("start")
    screen.wait(0.2)
    assert screen.match.setup.options == setup.options


# House rules


@either_way
def test_house_rules_are_saved_and_are_replaced_or_deleted_only_after_a_question(by, home):
    def stored():
        named = read_settings(home / "settings.json").house_rules[KONG]
        return {name: rules.options["purse"] for name, rules in named.items()}

    screen = setting_up(by=by)
    setup = screen.scene
    save_as(screen, "Our  **way** ")
    assert stored() == {"Our **way**": "500"}
    assert ("house rules", setup.terms.preset.name) in screen.keys
    screen.choose(("preset", "quick"))
    save_as(screen, "our **WAY**")
    screen.choose("Keep them")
    assert stored() == {"Our **way**": "500"}
    screen.choose("save")
    screen.choose("Replace")
    assert stored() == {"our **WAY**": "100"}
    screen.choose("house")
    screen.press(pygame.K_TAB)
    for key in (("delete", "our **WAY**"), "Delete", "close"):
        screen.choose(key)
    assert (stored(), setup.terms.preset.name, setup.options["purse"]) == ({}, "original", "100")


@pytest.mark.parametrize("name", [" ", "FAMILY", "a,b"])
def test_house_rules_need_a_name_of_their_own(name):
    screen = setting_up()
    save_as(screen, name)
    assert "name" in screen.notice
    assert screen.app.settings.house_rules == {}


def test_house_rules_whose_board_has_gone_say_so_and_cannot_be_chosen(home):
    gone = {KONG: {"Old": HouseRules({}, str(home / "gone.tmx"))}}
    last = {KONG: LastTable(seat_players(["human"] * 2), {}, str(home / "gone.tmx"), "Old")}
    screen = setting_up(house_rules=gone, tables=last)
    screen.choose(("house rules", "Old"))
    assert "gone.tmx, has been moved or deleted" in screen.notice
    assert (screen.scene.terms.preset.name, screen.scene.terms.plan is None) == ("original", False)


@pytest.mark.parametrize("game_id", [KONG, "liars-dice"])
def test_many_options_and_house_rules_have_room_for_the_largest_text(game_id):
    game = made_up(game_id)
    rules = HouseRules({option.name: option.values[-1] for option in game.options})
    named = {f"The Wednesday club {n}": rules for n in range(7)}
    screen = setting_up(game, (960, 540), text_size="double", house_rules={game_id: named})
    for key in (("house rules", min(named)), PURSE, ("step", 1), "done", "more", "done", "house"):
        screen.choose(key)
        assert [*faults(screen)] == [], key


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the name of a file is always text")
def test_a_board_whose_name_is_not_text_is_played_but_cannot_be_stored(home):
    board = board_with(KONG)
    board.rename(board.with_name(os.fsdecode(b"caf\xe9.tmx")))
    screen = setting_up()
    screen.point("map")
    screen.press(pygame.K_LEFT)
    save_as(screen, "Ours")
    assert "Rename" in screen.notice
    screen.press(pygame.K_ESCAPE)
    screen.choose("start")
    screen.wait(0.2)
    assert screen.match.setup.plan.board.title.endswith("(copy)")
    assert read_settings(home / "settings.json").tables[KONG].map is None


def test_a_short_range_steps_through_all_of_its_values():
    screen, seen = setting_up(CATALOGUE["rail-routes"], by="keys"), []
    screen.point(("option", "draw"))
    for _ in range(4):
        screen.press(pygame.K_RIGHT)
        seen.append(screen.scene.options["draw"])
    assert seen == ["4", "5", "2", "3"]


def test_house_rules_name_their_board_and_their_changes_to_the_nearest_preset():
    rules = HouseRules({"draw": "2", "cars": "40", "stagger": "on"}, "rail-routes-puffin-isle.tmx")
    screen = setting_up(CATALOGUE["rail-routes"], house_rules={"rail-routes": {"Gran": rules}})
    assert "Gran. Like Family, on Puffin Isle · Cards in a draw: 2" in screen.labels


def with_seats(game_id, *kinds):
    screen = Screen(size=(960, 540), catalogue=Catalogue([CATALOGUE[game_id]]))
    screen.app.stack.push(SetupScene(screen.app, CATALOGUE[game_id], seat_players(kinds)))
    screen.wait(0.5)
    return screen


def test_whoever_seats_a_computer_is_told_where_its_levels_do_not_differ():
    note = "Hard wins about as often as Normal"
    assert note in words(with_seats("lunar-lander", "human", "easy"))
    assert note not in words(with_seats("lunar-lander", "human", "human"))
    assert "as often" not in words(with_seats("rail-routes", "human", "hard"))


def test_a_preset_that_is_all_luck_says_so_beside_the_games_own_advice():
    screen = with_seats(KONG, "human", "hard")
    screen.choose(("preset", "original"))
    assert "Set Ladders to climb" in words(screen)
    assert "all to luck" in words(screen)
    assert not list(faults(screen))
