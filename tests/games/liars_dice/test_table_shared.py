"""People at one screen: cups stay down, and a showdown stays for all to see."""

import pygame
import pytest

from engine.rules.controller import PUBLIC
from engine.session.session import LOOK_FIRST
from tests.games.liars_dice.positions import CLASSIC, SECOND, WITH_BID, second
from tests.matches import play, start
from tests.screen import Screen

ROLLS = {CLASSIC: "roll 1 2 3 4 5 1 1 3 4 5", SECOND: "roll 1 2 3 4 5 1 1 3 4 5 6 6 6 6 6"}


def sit(game, *log, seats=2, options=None, **more):
    match = start(game, seats, options, log=["opener 1", ROLLS[game], *log])
    screen = Screen(match, size=(640, 360), **more)
    screen.wait(1, step=0.5)
    return screen


def hurry(screen):
    for _ in range(40):
        screen.press(pygame.K_SPACE)
        screen.wait(0.2, step=0.2)
    screen.wait(60, step=10)


@pytest.mark.parametrize("by", ["mouse", "keys"])
@pytest.mark.parametrize(
    ("game", "options", "moves"),
    [
        (CLASSIC, {"penny": "on"}, ["bid 2 fours", "penny 1", "liar"]),
        (SECOND, {}, ["keep", "pretend", "allow", "bid 2 fours", "challenge"]),
        (SECOND, WITH_BID, ["pretend", "bid 2 fours", "faker"]),
    ],
)
def test_a_whole_round_can_be_played_with_the_cups_down(game, options, moves, by):
    screen = sit(game, options=options, by=by)
    for move in moves:
        screen.make(move)
        screen.settle()
    assert screen.match.log[2:] == moves
    assert "parlour/look" not in screen.heard


@pytest.mark.parametrize("place", ["hand", "cup"])
def test_a_click_on_ones_own_cup_lifts_it(place):
    screen = sit(CLASSIC)
    screen.choose(place)
    assert screen.table.sitting.eyes == {0}


def test_with_the_cup_down_a_bad_bid_is_told_why_and_a_turn_of_a_die_asks_for_a_look():
    session = sit(SECOND, "bid 3 fours", options=WITH_BID).game.session
    assert "below fours" in session.objection("bid 4 ones")
    assert session.objection("turn 1 to 2") == LOOK_FIRST


def test_one_look_serves_for_a_change_and_its_bid():
    screen = sit(SECOND, options=WITH_BID)
    screen.look()
    screen.choose(("die", 2, 1))
    screen.press(pygame.K_5)
    screen.settle()
    screen.make("bid 3 fives")
    assert screen.match.log[2:] == ["turn 2 to 5", "bid 3 fives"]
    assert (screen.heard.count("parlour/look"), screen.table.sitting.eyes) == (1, PUBLIC)


@pytest.mark.parametrize("speed", ["normal", "instant"])
@pytest.mark.parametrize(
    ("seats", "button"), [(["human", "human"], "Roll"), (["human", "easy"], "Go on")]
)
def test_a_showdown_outlasts_impatient_taps_and_one_press_starts_the_next_round(
    seats, button, speed
):
    screen = sit(CLASSIC, "bid 1 one", "bid 9 sixes", seats=seats, speed=speed, by="keys")
    screen.make("liar")
    hurry(screen)
    assert screen.match.log[-1] == "liar"
    screen.choose(button)
    screen.wait(4, step=0.25)
    assert screen.match.state.round == 2


def test_the_last_showdown_stays_until_somebody_goes_on():
    options = {"lives": "on", "lives-each": "1"}
    screen = sit(CLASSIC, "bid 9 sixes", options=options, speed="normal", by="keys")
    screen.make("liar")
    hurry(screen)
    assert screen.match.ending
    assert screen.game.presenter.holding


def test_a_person_who_is_out_need_not_wave_the_computers_on():
    log = ["opener 4", "roll 1 1 1 1", "bid 1 one", "liar", "roll 1 1 1"]
    match = start(CLASSIC, ["human", "easy", "easy", "easy"], {"dice": "1"}, log=log)
    assert match.state.dice == (0, 1, 1, 1)
    screen = Screen(match, size=(640, 360))
    screen.settle()
    assert screen.match.ending


def test_the_history_keeps_every_cup_and_the_centre():
    match = second("6", "412", centre="66123", options={"centre": "covered"})
    play(match, "bid 3 sixes", "challenge")
    assert match.history(PUBLIC)[-2].text == (
        "Sky: “Challenge!” Found 3 sixes in Ruby’s wild die, Sky’s 124 and the centre’s 12366"
    )
