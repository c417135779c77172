import pygame
import pytest

from engine.draw.canvas import Canvas
from engine.paths import MAPS
from engine.scenes.results.results import ResultsScene
from games.tic_tac_foot.table import pieces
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


@pytest.fixture
def faint(monkeypatch):
    """The marks that are drawn in less than full chalk."""
    drawn = []

    def draw_mark(canvas, mark, box, ink, alpha=1):
        drawn.extend([mark] * (alpha < 1))

    monkeypatch.setattr(pieces, "draw_mark", draw_mark)
    return drawn


@pytest.mark.parametrize("by", ["mouse", "keys"])
def test_no_mark_is_faint_until_somebody_points_at_a_cell(faint, by):
    screen = at_the_board("XA1 OB1 OA2 OB2", "tails", by=by)
    first = screen.scene.focus.key
    screen.wait(0.2)
    assert not faint
    for key in ("mark E5", first):
        screen.point(key)
        assert faint
        faint.clear()


def test_a_hint_shows_its_mark_even_where_the_keys_began(faint):
    screen = at_the_board("", "tails")
    assert not faint
    screen.table.suggest(screen.scene.focus.key)
    screen.resize(SMALL)
    assert faint


@pytest.mark.parametrize(
    ("coin", "words"),
    [
        ("tails", "An X on C1 helps 1 of your lines, and blocks 2 of Sky’s."),
        ("heads", "An O on C1 helps 2 of Sky’s lines, and blocks 1 of yours."),
    ],
)
def test_blocked_lines_are_counted_in_words_and_never_struck_through(monkeypatch, coin, words):
    screen, dashes = at_the_board("OC3 XE5", coin), []
    monkeypatch.setattr(Canvas, "line", lambda *_, dash=0, **__: dashes.append(dash))
    screen.point("mark C1")
    assert screen.game._controls.caption == words
    assert dashes
    assert all(dashes)


def test_a_coin_that_flips_itself_does_so_in_the_name_of_whoever_draws_next():
    match = start(GAME, 2, {"coin": "by-itself"}, log=[*marks("OC3"), "flip tails"])
    presenter = Screen(match, size=SMALL).game.presenter
    for at, seat in ((0, 0), (2, 1)):
        presenter.jump(at)
        assert presenter.actor == seat
