import pytest

from engine.errors import BadRequest
from engine.rules.help_page import help_page
from tests.games.liars_dice.positions import CLASSIC, SECOND, refusal, second, seen_by, throw
from tests.matches import play, setup_for, start


@pytest.mark.parametrize(("game", "in_play"), [(CLASSIC, 14), (SECOND, 19)])
def test_the_dice_each_set_the_roll_and_the_highest_bid(game, in_play):
    match = start(game, 2, {"dice": "7"}, log=["opener 1"])
    throw(match, "1" * in_play)
    assert match.state.dice == (7, 7)
    assert f"the {in_play} dice in play" in refusal(match, f"bid {in_play + 1} ones")
    play(match, f"bid {in_play} ones")


@pytest.mark.parametrize(("lives", "left"), [("off", 4), ("on", 3)])
def test_a_fine_is_paid_from_the_lives_that_each_was_given(lives, left):
    options = {"lives": lives, "costly-call": "on", "lives-each": "7", "fine": "3"}
    match = start(CLASSIC, 2, options, log=["opener 1"])
    throw(match, "11111", "22222")
    play(match, "bid 1 one", "liar")
    assert (match.state.lives, match.state.dice) == ((7, left), (5, 5))


@pytest.mark.parametrize("centre", ["", "66666666"])
def test_the_centre_holds_as_many_dice_as_the_option_says(centre):
    match = second("66", "12", centre=centre, options={"centre-dice": str(len(centre))})
    assert len(seen_by(match).centre) == len(centre)
    play(match, "bid 1 six", "challenge")
    assert match.state.verdict.count == 2 + len(centre)


@pytest.mark.parametrize(("before", "over"), [(1, False), (2, True)])
def test_a_short_game_lasts_as_many_rounds_as_the_option_says(before, over):
    match = second("111", "222", options={"length": "short", "rounds": "3"}, round=before)
    play(match, "bid 1 one", "challenge")
    assert bool(match.ending) == over


def test_a_full_game_with_too_many_dice_to_win_is_refused_with_the_cure():
    with pytest.raises(BadRequest, match="short length, or at most 5 dice each"):
        setup_for(SECOND, 7, {"dice": "6"})
    assert start(SECOND, 8, {"dice": "10", "length": "short"}).state.dice == (10,) * 8


def test_help_tells_what_a_lost_round_costs_in_this_game():
    setup = setup_for(CLASSIC, 2, {"dice": "1", "lives": "on", "lives-each": "3"})
    page = help_page(setup.game, setup.options)
    assert "starts with 1 die under a cup, and 3 lives." in page
    assert "loses a die" not in page
