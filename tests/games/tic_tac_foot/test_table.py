import pygame
import pytest

from engine.paths import MAPS
from engine.scenes.results import ResultsScene
from tests.games.tic_tac_foot.positions import grid, marks
from tests.matches import start
from tests.screen import Screen

GAME = "tic-tac-foot"
SMALL = (640, 360)


def at_the_board(text, coin, **more):
    return Screen(start(GAME, log=[*marks(text), f"flip {coin}"]), size=SMALL, **more)


@pytest.mark.parametrize("by", ["mouse", "keys"])
@pytest.mark.parametrize("board", [None, grid("..####..", "########", "###..###", "########")])
def test_a_game_is_played_to_the_results(by, board):
    match = start(GAME, ["human", "normal"], {"line": "4"}, seed=1, board=board)
    screen = Screen(match, by=by, size=SMALL)
    screen.play_on()
    assert isinstance(screen.scene, ResultsScene)


def test_the_keys_reach_the_far_corner_of_the_big_board():
    match = start(GAME, log=["flip tails"], board=MAPS / "tic-tac-foot-big.tmx")
    Screen(match, by="keys", size=SMALL).choose("mark H7")
    assert match.log[-1] == "mark H7"


def test_clicking_the_coin_flips_it():
    screen = Screen(start(GAME), size=SMALL)
    screen.choose("coin")
    assert screen.match.log[0].startswith("flip")


def test_choosing_a_full_cell_says_why_not():
    screen = at_the_board("OC3", "tails")
    screen.choose("mark C3")
    assert screen.notice == "C3 already holds an O. Choose an empty cell."


def test_it_is_plain_whose_mark_must_be_drawn():
    def prompt(coin):
        screen = at_the_board("", coin)
        return screen.table.prompt(screen.match.ask)

    assert prompt("tails").startswith("Draw your X")
    assert prompt("heads").startswith("You must draw Sky’s O")


@pytest.mark.parametrize("coin", ["heads", "tails"])
def test_a_mark_is_drawn_bit_by_bit(coin):
    screen = at_the_board("", coin, speed="normal")
    screen.wait(1)
    cell = next(spot.area for spot in screen.spots if spot.key == "mark C3")
    screen.choose("mark C3")
    stages = set()
    for _frame in range(10):
        screen.wait(1 / 30)
        stages.add(pygame.image.tobytes(screen.shell.screen.subsurface(cell), "RGB"))
    assert len(stages) >= 6


def test_undo_takes_back_a_mark_but_not_the_flip():
    screen = at_the_board("OC3", "tails")
    screen.choose("mark A1")
    screen.settle()
    for _twice in range(2):
        screen.press(pygame.K_z, mod=pygame.KMOD_CTRL)
    assert screen.match.log == [*marks("OC3"), "flip tails"]


def test_a_coin_that_flips_itself_leaves_one_press_for_each_turn():
    screen = Screen(start(GAME, 2, {"coin": "by-itself"}), by="keys", size=SMALL)
    for _turn in range(3):
        screen.settle()
        screen.tap(pygame.K_SPACE)
    assert screen.match.state.turns == 3
