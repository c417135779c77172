from itertools import combinations

import pygame
import pytest

from engine.scenes.results import ResultsScene
from engine.table.table import STAGE
from games.four_tile.rules.tokens import NO_DEAL
from tests.games.four_tile.positions import table
from tests.games.four_tile.test_layout import small_map
from tests.matches import play, start
from tests.screen import Screen

SMALL = (640, 360)


def market():
    return table((1, 0, 5, 0), (0, 5, 0, 0), target=(3, 3, 3, 3))


@pytest.mark.parametrize(("by", "gentle"), [("mouse", "off"), ("keys", "on")])
def test_two_people_play_to_the_end(by, gentle):
    screen = Screen(start("four-tile", 2, {"gentle": gentle}, seed=1), by=by, size=SMALL)
    screen.play_on()
    assert isinstance(screen.scene, ResultsScene)


def test_a_map_of_another_shape_is_played_on_the_screen(tmp_path):
    match = start("four-tile", ["human", "normal"], board=small_map(tmp_path))
    screen = Screen(match, size=SMALL)
    screen.play_on()
    assert isinstance(screen.scene, ResultsScene)


def test_a_turn_without_a_trade_takes_one_key():
    screen = Screen(market(), size=SMALL)
    screen.press(pygame.K_SPACE)
    screen.settle()
    assert screen.match.state.turns == 1


def test_once_a_token_is_asked_for_space_adds_the_sparest_and_then_offers():
    screen = Screen(market(), by="keys", size=SMALL)
    screen.choose("ask 2 red")
    for key in (pygame.K_SPACE, pygame.K_SPACE, pygame.K_y):
        screen.settle()
        screen.tap(key)
    assert screen.match.log == ["ask 2 red", "give blue", "offer", "accept"]


@pytest.mark.parametrize("by", ["mouse", "keys"])
def test_a_token_can_be_taken_off_the_tray(by):
    screen = Screen(market(), by=by, size=SMALL)
    for move in ("give blue", "drop blue"):
        screen.make(move)
        screen.settle()
    assert screen.match.state.deal == NO_DEAL


def test_asking_for_a_token_that_is_not_there_says_why():
    screen = Screen(market(), size=SMALL)
    screen.choose("ask 2 white")
    assert "no white token" in screen.notice
    assert not screen.match.log


def test_whoever_is_offered_a_deal_that_loses_the_game_is_told_so():
    match = table((2, 0, 1, 1), (0, 1, 0, 0), target=(1, 1, 1, 1))
    for move in ("give green", "ask 2 red", "offer"):
        match.play(move)
    assert Screen(match, size=SMALL).table.prompt(match.ask).endswith("Ruby would win!")


@pytest.mark.parametrize("corner", [1, 29])
def test_four_pawns_on_one_tile_stand_apart_and_on_the_stage(corner):
    match = start("four-tile", 4)
    play(match, "roll 3 3 3 3", *[f"start {corner}"] * 4)
    animation = Screen(match, size=(640, 360)).table._animation
    places = [pawn.at for pawn in animation.pawns]
    assert min(a.distance(b) for a, b in combinations(places, 2)) > animation._area.cell * 0.7
    assert all(STAGE.inset(animation._area.cell * 0.62).holds(at) for at in places)
