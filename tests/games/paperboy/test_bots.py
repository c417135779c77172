import pytest
from msgspec.structs import replace

from engine.bots.seats import decide
from engine.rules.controller import PUBLIC
from games.paperboy.bots.hints import explain
from tests.games.paperboy.positions import (
    ENDS,
    NEARLY,
    ODDS,
    ROUTE,
    TRUMPS,
    claiming,
    dealt,
    racing,
    with_deck,
)
from tests.matches import play, playtest, stage


def move(match, level="normal"):
    view = match.view(PUBLIC | {match.ask.seat})
    return decide(match.setup.game, match.rules, level, view, match.ask, 0.5)


def hint(match):
    view = match.view(PUBLIC | {match.ask.seat})
    return explain(match.rules, view, match.ask, move(match, "hard"))


def test_normal_completes_its_set_with_its_spare_card():
    assert move(dealt(NEARLY, ODDS, ENDS, seconds=0)) == "take fence 1 give 4"


def test_normal_leaves_a_whole_set_alone():
    assert move(dealt(ROUTE, ODDS, ENDS, centre="trump dog car man", seconds=0)) == "pass"


def test_normal_picks_up_a_trump_when_it_has_room():
    match = dealt("house bike bike dog", ODDS, ENDS, centre="car trump car car", seconds=0)
    assert move(match).startswith("take trump 2")


def test_normal_does_not_put_down_the_card_that_a_rival_is_known_to_need():
    mine, centre = "car tree fence dog", "window window window window"
    for rival, spare in ((NEARLY, 4), ("rock hydrant man bike", 3)):
        match = dealt(mine, rival, ENDS, centre=centre, seconds=0, hands="open")
        assert move(match) == f"take window 1 give {spare}"


def test_normal_keeps_its_set_from_a_trump_that_it_saw_taken_until_the_last_round():
    match = racing(ROUTE, ODDS, ENDS, centre="trump dog dog dog")
    play(match, "@500 p2 take trump 1 give 1", "@10000")
    assert (move(match), move(match, "easy")) == ("pass", "claim")
    assert move(with_deck(match, "dog dog")) == "claim"


def test_normal_knows_nothing_of_a_trump_that_was_dealt():
    assert move(claiming(ROUTE, TRUMPS, ENDS)) == "claim"


def test_normal_gives_up_on_a_set_whose_last_card_is_used_up():
    match = dealt(NEARLY, ODDS, ENDS, centre="dog man car car", seconds=0)
    assert move(match) == "pass"
    stage(match, replace(match.state, trash=("fence",) * 12))
    assert move(match).split()[1] in ("dog", "man")
    assert hint(match).endswith("lacks only the fence: 0 of 12 are unseen.")


def test_hard_takes_a_card_that_a_rival_is_collecting_when_it_costs_nothing():
    rival, centre = "rock dog car bike", "man bike bike bike"
    match = dealt("house bike bike man", rival, ROUTE, centre=centre, seconds=0, hands="open")
    assert move(match, "normal") == "pass"
    assert move(match, "hard").startswith("take man")


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        (NEARLY, "Take the fence for your rock. That completes the Route set."),
        (ROUTE, "Pass. You already hold a whole set."),
    ],
)
def test_a_hint_names_the_move_and_the_reason(cards, words):
    assert hint(dealt(cards, ODDS, ENDS, seconds=0)) == words


def test_each_level_beats_the_one_below():
    for better, worse in (("normal", "easy"), ("easy", "random")):
        tally = playtest("paperboy", [better, worse, worse], 18, rotate=True)
        assert tally.wins[0] >= 12
