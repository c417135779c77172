"""People at one screen: cups stay down, and a showdown stays for all to see."""

import pygame
import pytest

from engine.draw.canvas import Canvas
from engine.rules.controller import PUBLIC
from engine.scenes.setup.setup import SetupScene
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
        (SECOND, {}, ["keep", "keep", "bid 2 fours", "challenge"]),
        (SECOND, WITH_BID, ["bid 2 fours", "challenge"]),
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
        "Sky: “Challenge!” Found 3 sixes in Ruby’s wild die, Sky’s 1 2 4 and the centre’s 1 2 3 6 6"
    )


@pytest.fixture
def written(monkeypatch):
    """All the words that have been drawn."""
    words = []

    def noting(draw):
        def noted(canvas, text, *more, **named):
            words.append(text)
            return draw(canvas, text, *more, **named)

        return noted

    for name in ("text", "paragraph"):
        monkeypatch.setattr(Canvas, name, noting(getattr(Canvas, name)))
    return words


def prompt(screen):
    return screen.table.prompt(screen.game.session.open_ask)


def glance(screen):
    screen.look()
    screen.choose("Hide (F)")


def tap_space(screen, times):
    for _ in range(times):
        screen.wait(1, step=0.5)
        screen.press(pygame.K_SPACE)


@pytest.mark.parametrize(("game", "options"), [(CLASSIC, {"penny": "on"}), (SECOND, WITH_BID)])
def test_space_starts_on_a_bid_only_after_a_look_at_this_rounds_dice(game, options):
    screen = sit(game, "bid 3 ones", options=options, by="keys")
    tap_space(screen, 3)
    assert (len(screen.match.log), screen.scene.focus.spot) == (3, None)
    assert prompt(screen).startswith("Look")
    glance(screen)
    assert prompt(screen).startswith("Beat")
    tap_space(screen, 2)
    assert screen.match.log[3].startswith("bid")
    screen.make(screen.match.rules.calls[0])
    screen.play_on(entries=6)
    screen.make("bid 1 one")
    screen.settle()
    assert prompt(screen).startswith("Look")


def test_a_penny_stays_in_hand_through_a_look_and_says_who_will_see():
    match = start(CLASSIC, 3, {"penny": "on"}, log=["opener 1", "roll" + " 1" * 15])
    screen = Screen(match, size=(640, 360), by="keys")
    screen.choose("Spend the penny")
    for step in (screen.look, lambda: screen.choose("Hide (F)")):
        step()
        assert "Everybody will see" in prompt(screen)
    screen.choose("penny 3")
    screen.settle()
    assert "cup" not in prompt(screen)


@pytest.mark.parametrize(("options", "log"), [({}, ["keep"]), (WITH_BID, ["bid 1 one"])])
def test_a_pretence_needs_the_cup_up_as_a_real_change_does(options, log):
    screen = sit(SECOND, *log, options=options)
    screen.tap(pygame.K_p)
    assert (screen.match.log[2:], screen.notice[:13]) == (log, "Lift your cup")
    screen.look()
    screen.tap(pygame.K_p)
    assert screen.match.log[-1] == "pretend"


def test_the_rule_of_a_change_is_told_wherever_a_pretence_is_offered(written):
    screen = sit(SECOND, "bid 1 one", options=WITH_BID)
    assert "all differ" in prompt(screen)
    screen.look()
    assert "To turn one, all must differ" in written


def test_the_last_showdown_says_who_is_out_and_who_has_won(written):
    screen = sit(CLASSIC, "bid 9 sixes", options={"lives": "on", "lives-each": "1"})
    screen.make("liar")
    screen.settle()
    assert screen.game.presenter.holding
    assert any(text.endswith("Ruby is out.\nSky wins the game!") for text in written)
    assert any(text.startswith("The game is over.") for text in written)


@pytest.mark.parametrize(
    ("hand", "change", "exposed"),
    [
        ("22334", ["pretend"], True),
        ("22234", ["pretend"], True),
        ("22345", ["pretend"], False),
        ("12345", ["turn 1 to 2"], False),
        ("22334", [], False),
    ],
)
def test_a_showdown_exposes_a_pretence_only_if_the_dice_prove_it(hand, change, exposed):
    roll = " ".join(["roll", *hand, *"1134566666"])
    match = start(SECOND, 2, WITH_BID, log=["opener 1", roll, *change, "bid 2 fours"])
    screen = Screen(match, size=(640, 360))
    screen.make("challenge")
    screen.settle()
    assert [panel.bluffed for panel in screen.table._panels] == [exposed, False]


def test_l_challenges_as_it_calls_liar_in_the_other_game():
    screen = sit(SECOND, "bid 2 fours", options=WITH_BID)
    screen.tap(pygame.K_l)
    assert screen.match.log[-1] == "challenge"


def test_faker_is_reported_by_its_name_and_leaves_the_centre_lying(written):
    screen = sit(SECOND, "pretend", "bid 2 fours", options=WITH_BID)
    screen.make("faker")
    screen.settle()
    assert any(text.startswith("Sky called “Faker!” on Ruby’s change.") for text in written)
    assert screen.match.history(PUBLIC)[-2].text.startswith("Sky calls Ruby a faker")
    assert [die.face for die in screen.table._area.dice] == [6] * 5


@pytest.mark.parametrize(
    ("game", "caption"), [(CLASSIC, "All dice count"), (SECOND, "A last die is wild")]
)
def test_the_pictures_on_the_setup_screen_have_their_captions(game, caption, written):
    screen = Screen()
    screen.app.stack.push(SetupScene(screen.app, start(game, 2).setup.game))
    screen.wait(1, step=0.5)
    assert caption in written
