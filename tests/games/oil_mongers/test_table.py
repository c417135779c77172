import pygame
import pytest
from msgspec.structs import replace
from pygame import Event

from engine.boards.grid import Cell
from engine.scenes.results.results import ResultsScene
from games.oil_mongers.rules.pipes import spelled
from games.oil_mongers.rules.state import Phase
from games.oil_mongers.table.seats import verdict
from tests.games.oil_mongers.positions import SUPREME, TYRANNICAL, canyon, drilled, turn
from tests.matches import play, start
from tests.screen import Screen

SMALL = (640, 360)


def about_to_lay(game=SUPREME, *entries, **more):
    match = drilled(game)
    play(match, *(entries or ["draw elbow straight tee"]))
    return Screen(match, size=SMALL, **more)


def ghost(screen):
    return spelled(screen.table.aim.pipe)


@pytest.mark.parametrize("game", [SUPREME, TYRANNICAL])
@pytest.mark.parametrize("by", ["mouse", "keys"])
def test_a_game_is_played_to_the_results_by_mouse_alone_or_keys_alone(game, by):
    screen = Screen(start(game, ["human", "easy"], seed=1, board=canyon(game)), by=by, size=SMALL)
    screen.play_on()
    assert isinstance(screen.scene, ResultsScene)
    assert screen.match.state.mongers[0].wells


@pytest.mark.parametrize(("cell", "way"), [("J8", "S"), ("H10", "E"), ("K13", "N"), ("M11", "W")])
def test_the_ghost_turns_itself_to_take_oil_from_the_cell_pointed_at(cell, way):
    screen = about_to_lay()
    screen.point(Cell.named(cell))
    assert way in ghost(screen)


def test_r_the_wheel_and_a_right_click_each_turn_the_ghost():
    screen = about_to_lay()
    screen.point(Cell.named("I8"))
    assert ghost(screen) == "SW"
    screen.press(pygame.K_r)
    assert ghost(screen) == "NW"
    screen.click((0, 0), button=pygame.BUTTON_RIGHT)
    assert ghost(screen) == "NE"
    screen.send(Event(pygame.MOUSEWHEEL, x=0, y=1))
    assert ghost(screen) == "NW"


def test_the_keypad_picks_a_pipe_as_the_digits_do():
    screen = about_to_lay()
    screen.press(pygame.K_KP2)
    assert screen.table.aim.slot == 1


def test_a_pipe_that_a_person_has_turned_stays_so_and_is_refused_with_a_reason():
    screen = about_to_lay()
    screen.press(pygame.K_2)
    screen.point(Cell.named("J8"))
    screen.press(pygame.K_r)
    screen.choose(Cell.named("K8"))
    assert screen.notice == "Turn the pipe so that it opens towards the refinery."


def test_a_cell_of_the_wrong_colour_is_refused_with_a_reason():
    screen = about_to_lay(TYRANNICAL, "draw tee tee tee tee tee", "flip heads")
    screen.choose(Cell.named("K8"))
    assert screen.notice == "The coin shows heads, so this pipe goes on a grey cell."


def test_the_keyboard_starts_at_the_head_of_the_line():
    screen = about_to_lay(SUPREME, "draw straight straight tee", "lay J8 NS", by="keys")
    screen.press(pygame.K_SPACE)
    assert screen.match.log[-1] == "lay J7 NS"


def test_the_last_pipe_of_a_turn_can_be_taken_back_until_the_next_draw():
    match = drilled()
    turn(match, "J8 NS", "J7 NS", "J6 NS")
    screen = Screen(match, size=SMALL)
    screen.press(pygame.K_z, mod=pygame.KMOD_CTRL)
    assert match.log[-1] == "lay J7 NS"
    assert screen.table.aim


def test_a_hint_picks_and_turns_the_pipe_so_that_one_key_lays_it():
    screen = about_to_lay(by="keys")
    screen.press(pygame.K_h)
    screen.wait(0.1)
    hinted = screen.game.session.hint.move
    screen.press(pygame.K_SPACE)
    assert screen.match.log[-1] == hinted


@pytest.mark.parametrize(
    ("wells", "outlays", "words"),
    [
        ((0b11, 0b1), (9, 4), "2 wells tapped, which is more than anybody else."),
        ((0b1, 0b10), (9, 4), "Level on 1 well. Fewer pipes break the tie: 4 against 9."),
        ((0b1, 0b10), (4, 4), "Level on 1 well, and on the pipes that it took."),
    ],
)
def test_the_verdict_says_what_settled_the_game(wells, outlays, words):
    match = drilled(SUPREME)
    scores = zip(match.state.mongers, wells, outlays, strict=True)
    mongers = tuple(replace(each, wells=tapped, outlay=laid) for each, tapped, laid in scores)
    over = replace(match.state, mongers=mongers, phase=Phase.OVER)
    assert verdict(over, match.rules.ask(over).winners) == words
