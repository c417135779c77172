import pytest

from games.oil_mongers.rules.events import Forfeited, Retired
from games.oil_mongers.rules.pipes import Shape
from tests.games.oil_mongers.positions import (
    TYRANNICAL,
    amend,
    build,
    drilled,
    field,
    hold,
    names,
    offered,
)
from tests.matches import play

STRAIGHT, ELBOW, TEE, CROSS = Shape
FIVE = "draw straight cross straight tee straight"
UP_J = ("flip tails", "lay J13 NS", "flip heads", "lay J14 NS", "flip tails", "lay J15 NS")


def test_the_field_is_chequered_and_a1_is_grey():
    field = drilled(TYRANNICAL).rules.field
    ground = field.cells(field.ground)
    assert field.cells(field.grey) == [cell for cell in ground if sum(cell) % 2 == 0]
    assert field.cells(field.grey)[0].name == "A1"


@pytest.mark.parametrize(("seats", "drawn", "laid"), [(2, 5, 3), (3, 4, 2), (4, 4, 2)])
def test_a_turn_draws_up_to_five_and_lays_three_or_four_and_two(seats, drawn, laid):
    match = drilled(TYRANNICAL, seats)
    assert match.ask.count == drawn
    play(match, "draw" + " straight" * drawn, *UP_J[: 2 * laid])
    assert (match.ask.verb, match.ask.seat) == ("draw", 1)


def test_the_pipes_not_chosen_stay_in_an_open_hand_which_the_next_draw_fills():
    match = drilled(TYRANNICAL)
    play(match, FIVE, *UP_J, FIVE)
    assert match.view(frozenset({1})).mongers[0].hand == (CROSS, TEE)
    play(match, "flip heads", "lay J8 NS", "flip tails", "lay J7 NS", "flip heads", "lay J6 NS")
    assert (match.ask.seat, match.ask.count) == (0, 3)


@pytest.mark.parametrize(("side", "good", "bad"), [("heads", "J8", "K8"), ("tails", "K8", "J8")])
def test_heads_allows_only_grey_and_tails_only_white(side, good, bad):
    match = drilled(TYRANNICAL)
    play(match, FIVE, f"flip {side}")
    assert good in offered(match)
    assert match.objection(f"lay {bad} NS").startswith(f"The coin shows {side}")


def test_the_coin_is_flipped_before_every_pipe():
    match = drilled(TYRANNICAL)
    play(match, FIVE)
    assert (match.ask.verb, match.ask.seat) == ("flip", None)
    play(match, *UP_J[:2])
    assert (match.ask.verb, match.ask.seat) == ("flip", 0)


def only_a_white_port():
    return drilled(TYRANNICAL, board=field("#+..1", game=TYRANNICAL), wells=["E1"])


def test_with_no_legal_cell_of_that_colour_the_placement_is_lost_and_the_pipe_kept():
    match = only_a_white_port()
    assert play(match, FIVE, "flip heads")[-1] == Forfeited(0, heads=True)
    play(match, "flip heads", "flip tails", "lay B1 EW")
    assert len(match.state.mongers[0].hand) == 4
    assert match.state.turns == 2


def test_a_full_hand_draws_nothing():
    match = only_a_white_port()
    play(match, *[FIVE, "flip heads", "flip heads", "flip heads"] * 2)
    assert (match.ask.verb, match.ask.seat) == ("flip", 0)


def test_the_last_pipes_are_played_from_the_hand_before_a_player_retires():
    match = amend(drilled(TYRANNICAL), 0, stock=(0, 0, 0, 0), hand=(STRAIGHT,))
    play(hold(match, STRAIGHT, heads=True), "lay J8 NS")
    assert Retired(0, out_of_pipes=True) in play(match, FIVE, *UP_J)


@pytest.mark.parametrize("corner", ["H8", "M8", "H13", "M13"])
@pytest.mark.parametrize("pipe", ["NE", "ES", "SW", "NW"])
def test_a_pipe_at_a_corner_of_the_yard_is_fed_whichever_way_it_faces(corner, pipe):
    match = drilled(TYRANNICAL)
    assert build(match, f"{corner} {pipe}")[0].line == 1
    assert names(match, match.state.mongers[0].network.fed) == {corner}


def test_a_corner_port_is_one_of_the_two_lines():
    match = drilled(TYRANNICAL)
    build(match, "M13 NS", "I8 NS", "H8 NS")
    assert names(match, match.state.mongers[0].network.fed) == {"M13", "I8"}


def test_a_pipe_may_touch_at_a_corner_which_carries_no_oil_until_the_gap_is_filled():
    match = drilled(TYRANNICAL)
    build(match, "J8 NS", "K7 EW")
    assert names(match, match.state.mongers[0].network.fed) == {"J8"}
    assert hold(match, STRAIGHT).objection("lay K5 EW").endswith("at a side or a corner.")
    build(match, "J7 ES")
    assert names(match, match.state.mongers[0].network.fed) == {"J8", "J7", "K7"}
