import pygame
import pytest

from engine.draw.canvas import Canvas
from engine.scenes.results.results import ResultsScene
from games.liars_dice.rules.events import CRIES
from games.liars_dice.table import style
from tests.games.liars_dice.positions import CLASSIC, SECOND, WITH_BID
from tests.matches import start
from tests.screen import Screen

SMALL = (640, 360)
HOUSE_RULES = dict.fromkeys(["costly-call", "blind-caller", "penny", "dime"], "on")


def sit(game, hands, *log, options=None, players=2, **more):
    """The first seat is a person's, and opens. `hands` holds every die that is rolled."""
    roll = " ".join(["roll", *hands.replace(" ", "")])
    match = start(game, ["human"] + ["easy"] * (players - 1), options, log=["opener 1", roll, *log])
    return Screen(match, size=SMALL, **more)


@pytest.mark.parametrize(
    ("game", "seats", "options", "by"),
    [
        (CLASSIC, ["human"] * 3, HOUSE_RULES, "keys"),
        (CLASSIC, ["human", "normal", "easy"], HOUSE_RULES, "mouse"),
        (SECOND, ["human"] * 2, {"length": "short", "centre": "covered"}, "mouse"),
        (SECOND, ["human", "normal", "easy"], {"length": "short", "raise": "face-resets"}, "keys"),
        (SECOND, ["human"] * 3, WITH_BID | {"length": "short", "dice": "3"}, "keys"),
    ],
)
def test_a_game_is_played_to_the_results(game, seats, options, by):
    screen = Screen(start(game, seats, options, seed=1), by=by, size=SMALL)
    screen.play_on()
    assert isinstance(screen.scene, ResultsScene)


def test_a_bid_takes_two_clicks():
    screen = sit(CLASSIC, "12345 12345")
    screen.choose(("quantity", 3))
    screen.choose(("face", 4))
    assert screen.match.log[2] == "bid 3 fours"


@pytest.mark.parametrize(
    ("keys", "bid"),
    [
        ([pygame.K_3, pygame.K_4], "bid 3 fours"),
        ([pygame.K_KP0, pygame.K_KP6], "bid 10 sixes"),
        ([pygame.K_3, pygame.K_BACKSPACE, pygame.K_2, pygame.K_1], "bid 2 ones"),
    ],
)
def test_a_bid_takes_two_keys(keys, bid):
    screen = sit(CLASSIC, "12345 12345")
    screen.press(*keys)
    assert screen.match.log[2] == bid


@pytest.mark.parametrize("by", ["mouse", "keys"])
def test_the_highest_bid_at_the_fullest_table_is_within_reach(by):
    screen = sit(CLASSIC, "12345" * 8, players=8, by=by)
    screen.make("bid 40 sixes")
    assert screen.match.log[2] == "bid 40 sixes"


@pytest.mark.parametrize(
    ("game", "log", "spot", "reason"),
    [
        (CLASSIC, [], "liar", "no bid to call"),
        (CLASSIC, ["bid 1 one", "bid 3 twos"], ("quantity", 2), "higher quantity than 3"),
        (SECOND, [], ("die", 1, 0), "only when all the dice differ"),
        (SECOND, ["keep", "keep", "bid 1 one", "bid 3 fours"], ("face", 2), "below fours"),
    ],
)
def test_what_is_not_allowed_says_why_and_changes_nothing(game, log, spot, reason):
    screen = sit(game, "11345 12345" + " 12345" * (game == SECOND), *log)
    screen.choose(spot)
    assert reason in screen.notice
    assert screen.match.log[2:] == log


@pytest.mark.parametrize("by", ["mouse", "keys"])
def test_a_die_is_changed_by_picking_it_and_then_a_face(by):
    screen = sit(SECOND, "12345 11111 66666", by=by)
    screen.make("turn 2 to 5")
    assert screen.match.log[2] == "turn 2 to 5"


@pytest.mark.parametrize("by", ["mouse", "keys"])
def test_a_penny_is_aimed_at_one_of_several_leaders(by):
    screen = sit(CLASSIC, "12345" * 3, options={"penny": "on"}, players=3, by=by)
    screen.make("penny 3")
    assert screen.match.log[2] == "penny 3"


@pytest.mark.parametrize(
    ("game", "hands"),
    [(CLASSIC, "66666 12345"), (SECOND, "12345 11111 66666")],
    ids=["a bid", "a change"],
)
def test_after_a_hint_one_key_makes_the_hinted_move(game, hands):
    screen = sit(game, hands)
    screen.press(pygame.K_h)
    screen.wait(0.1)
    move = screen.game.session.hint.move
    screen.press(pygame.K_SPACE)
    assert screen.match.log[2] == move


def test_a_call_counts_the_matching_dice_one_by_one():
    screen = sit(CLASSIC, "44123 41235", "bid 1 one", "bid 4 fours", speed="normal")
    screen.press(pygame.K_l)
    screen.wait(4, step=0.1)
    assert [name[-1] for name in screen.heard if "count" in name] == ["1", "2", "3"]


def test_the_caller_leaves_the_seat_before_the_cups_are_lifted():
    log = ["opener 1", "roll 1 2 3 4 5 1 2 3 4 5", "bid 9 ones"]
    screen = Screen(start(CLASSIC, 2, log=log), size=SMALL, speed="normal")
    screen.look()
    assert screen.table.sitting.eyes == {1}
    screen.choose("liar")
    assert screen.table.sitting.eyes == set()


@pytest.mark.parametrize(
    ("game", "key", "call"), [(CLASSIC, pygame.K_l, "liar"), (SECOND, pygame.K_c, "challenge")]
)
@pytest.mark.parametrize("opened", [False, True], ids=["no bid", "a bid"])
def test_a_call_is_lit_exactly_when_its_key_makes_it(game, key, call, opened, monkeypatch):
    screen = Screen(start(game, 2, seed=1), size=SMALL)
    screen.settle()
    while chr(key) not in [s.hotkey for s in screen.spots] or opened > len(screen.match.state.bids):
        screen.act()
        screen.settle()
    colours, text = {}, Canvas.text

    def noted(canvas, words, at, size, colour, **more):
        colours[words] = colour
        return text(canvas, words, at, size, colour, **more)

    monkeypatch.setattr(Canvas, "text", noted)
    screen.press(pygame.K_TAB)
    lit, entries = colours[CRIES[call]] != style.DULL, len(screen.match.log)
    screen.tap(key)
    assert lit == (call in screen.match.log[entries:]) == opened
