import pygame
import pytest

from engine.paths import MAPS
from engine.rules.asks import Decision
from engine.rules.match import Match
from engine.scenes.results.results import ResultsScene
from tests.games.race.positions import places, race
from tests.matches import play, played, start
from tests.screen import Screen

SIZE = 640, 360


def choosing(*entries, by="mouse", **board):
    match = race(**board)
    play(match, *entries)
    screen = Screen(match, by=by, size=SIZE, lessons=False)
    screen.wait(0.7, step=0.35)
    return screen


def label(screen, key):
    return screen.scene.focus.find(key).label


@pytest.mark.parametrize(("board", "by"), [("race-spiral", "mouse"), ("race-forks", "keys")])
def test_the_end_of_a_game_is_played_by_mouse_alone_or_by_keys_alone(board, by):
    path = MAPS / f"{board}.tmx"
    log = played("race", ["normal"] * 2, board=path, seed=1).log[:-12]
    match = start("race", ["human", "normal"], board=path, seed=1, log=log)
    screen = Screen(match, by=by, size=SIZE)
    screen.play_on()
    assert isinstance(screen.scene, ResultsScene)


def test_a_label_says_all_that_the_move_would_do():
    board = {"jumps": [(17, 31)], "spaces": {31: {"miss": 2}}, "meeting": "bump"}
    screen = choosing("roll 5", last=40, at=[[12, 0], [31, 0]], **board)
    assert label(screen, "move 12 to 17") == (
        "Token on 12: move to 17, then a ladder to 31, and bump Sky and miss 2 turns"
    )
    assert label(screen, "move start to 5") == "Token on the start: move to 5, in a rival’s reach"


def test_a_label_tells_of_a_bounce():
    screen = choosing("roll 5", finish="bounce", at=[[18, 0], [0, 0]])
    assert label(screen, "move 18 to 17") == "Token on 18: bounce back to 17"


@pytest.mark.parametrize("by", ["mouse", "keys"])
@pytest.mark.parametrize("origin", [17, 18, 19])
def test_tokens_that_can_reach_one_space_are_each_offered(by, origin):
    screen = choosing("roll 6", by=by, at=[[17, 18, 19], [0, 0, 0]])
    assert len(set(screen.labels)) == len(screen.labels)
    screen.choose(f"move {origin} to finish")
    assert places(screen.match)[0] == [20 if p == origin else p for p in (17, 18, 19)]


def test_a_click_on_a_token_moves_it_or_says_why_not():
    screen = choosing("roll 3", at=[[0, 4, 12], [0, 0, 0]], enter=6)
    screen.choose(("token", 0))
    assert isinstance(screen.match.ask, Decision)
    screen.choose(("token", 4))
    assert places(screen.match)[0] == [0, 7, 12]


def test_a_hint_points_at_where_to_go_and_enter_goes_there():
    screen = choosing("roll 2", last=40, jumps=[(5, 30)], at=[[3, 10], [0, 0]])
    screen.press(pygame.K_h)
    screen.wait(0.7)
    assert screen.scene.focus.key == "move 3 to 5"
    screen.press(pygame.K_RETURN)
    assert places(screen.match)[0] == [30, 10]


def test_a_click_on_the_pile_draws_and_the_card_can_be_read_afterwards():
    screen = choosing("roll 3", spaces={3: {"card": True}}, cards="text,move\nA tail wind,2")
    screen.choose("pile")
    screen.settle()
    assert places(screen.match)[0] == [5]
    assert label(screen, "last-card") == "The last card drawn: A tail wind"


def test_the_results_tally_dice_of_twenty_faces():
    whole = played("race", ["easy"] * 2, {"faces": "20"})
    screen = Screen(Match(whole.setup, whole.log), size=SIZE)
    screen.settle()
    before = screen.pixels()
    screen.choose("throws")
    assert screen.pixels() != before
