from collections import Counter

import pytest

from engine.boards.grid import Cell
from engine.rules.asks import Chance, Ending
from engine.rules.controller import PUBLIC
from games.oil_mongers.rules.events import Discarded, Monopolised, Retired, Tapped
from games.oil_mongers.rules.pipes import Shape
from tests.games.oil_mongers.positions import (
    SUPREME,
    WELLS,
    amend,
    build,
    drilled,
    field,
    hold,
    names,
    offered,
    turn,
)
from tests.matches import play, start

STRAIGHT, ELBOW, TEE, CROSS = Shape
TO_M3 = ("L8 NS", "L7 NS", "L6 NS", "L5 NS", "L4 NS")  # and then L3, opening to the east


def fed(match, seat=0):
    return names(match, match.state.mongers[seat].network.fed)


def tapped(match, seat=0):
    return names(match, match.state.mongers[seat].wells)


def test_players_take_turns_to_place_the_twelve_wells_and_that_counts_as_no_turn():
    match, seats = start(SUPREME, 3), []
    for name in WELLS:
        seats.append(match.ask.seat)
        match.play(f"well {name}")
    assert seats == [0, 1, 2] * 4
    assert (match.ask.verb, match.ask.seat, match.state.turns) == ("draw", 0, 1)


@pytest.mark.parametrize(
    ("cell", "reason"),
    [
        ("A1", "That block has its well already."),
        ("F5", "Two wells may not touch, not even at a corner."),
        ("F4", "Two wells may not touch, not even at a corner."),
        ("G7", "A well goes in the open field of one of the marked blocks."),
        ("J10", "Nothing may be built there. Choose a cell of the open field."),
    ],
)
def test_wells_go_one_to_a_block_and_do_not_touch(cell, reason):
    assert drilled(wells=["E5"]).objection(f"well {cell}") == reason


def test_a_block_that_is_left_with_no_site_goes_without_a_well():
    match = drilled(wells=["A1"], board=field("12..+#"))
    assert match.ask.verb == "draw"


def test_scattered_wells_are_dealt_by_chance_from_the_legal_sites():
    match = drilled(options={"wells": "scattered"}, wells=["E5"])
    assert isinstance(match.ask, Chance)
    assert match.ask.seat is None
    assert set(match.ask.words) == offered(drilled(wells=["E5"]))


def test_each_player_draws_from_150_pipes_of_their_own():
    match, whole = drilled(), {"straight": 45, "elbow": 45, "tee": 45, "cross": 15}
    turn(match, "J8 NS", "J7 NS", "J6 NESW")
    assert Counter(match.ask.words) == whole
    turn(match, "J13 NS", "J14 NS", "J15 NS")
    assert Counter(match.ask.words) == {**whole, "straight": 43, "cross": 14}


@pytest.mark.parametrize(("seats", "count"), [(2, 3), (3, 2), (4, 2)])
def test_a_turn_draws_three_pipes_or_two_with_more_players_and_lays_them_all(seats, count):
    match = drilled(seats=seats)
    assert match.ask.count == count
    turn(match, *TO_M3[:count])
    assert (match.ask.seat, match.state.mongers[0].hand) == (1, ())


def test_pipes_are_laid_in_any_order_and_turned_any_way():
    match = drilled()
    play(match, "draw tee elbow straight", "lay J8 NS")
    at_j7 = {move.split()[2] for move in match.ask.moves if " J7 " in move}
    assert at_j7 == {"NE", "ES", "SW", "NW", "NES", "ESW", "NSW", "NEW"}
    assert match.objection("lay J7 NESW") == "You hold no cross."


def test_the_first_pipe_goes_on_a_port_and_opens_towards_the_yard():
    match = hold(drilled(), STRAIGHT)
    assert offered(match) == names(match, match.rules.field.ports)
    assert match.objection("lay J8 EW") == "Turn the pipe so that it opens towards the refinery."
    assert match.objection("lay H8 NS").startswith("Your first pipe goes on a port")


@pytest.mark.parametrize("before", [1, 4])
def test_a_second_line_may_start_then_or_later_but_never_a_third(before):
    match = drilled()
    assert build(match, *TO_M3[:before], "H10 EW")[-1].line == 2
    assert "H10" in fed(match)
    assert match.objection("lay M10 EW").startswith("You have started both your lines")


def test_only_two_pipes_ever_draw_from_the_refinery():
    match = drilled()
    build(match, "I8 NS", "J8 NS", "K8 NS")
    assert fed(match) == {"I8", "J8"}


def test_a_pipe_on_a_port_that_is_turned_from_the_yard_starts_no_line():
    match = drilled()
    build(match, "I8 NS", "J8 EW")
    assert match.rules.field.spare_lines(match.state.mongers[0].network) == 1


def test_any_other_pipe_shares_a_side_with_one_of_your_own():
    match = drilled()
    build(match, "K8 NS", "K7 NS", seat=1)
    build(match, "J8 NS", "J7 NS")
    assert not match.objection("lay I7 NS")
    for cell in ("I6", "L7"):
        assert match.objection(f"lay {cell} NS").startswith("A pipe has to share a side")


def test_a_row_does_not_run_on_into_the_next():
    match = drilled(board=field("1..#+", ".....", "....."), wells=["A1"])
    build(match, "E1 EW")
    assert offered(match) == {"E2"}


@pytest.mark.parametrize(
    ("cell", "reason"), [("K8", "holds a pipe"), ("M3", "A well stands"), ("L9", "open field")]
)
def test_a_cell_holds_one_tile(cell, reason):
    match = drilled()
    build(match, "K8 NS", seat=1)
    build(match, *TO_M3, "L3 NS")
    assert reason in match.objection(f"lay {cell} NS")


def test_openings_need_not_meet_but_oil_flows_only_where_they_do():
    match = drilled()
    build(match, "J8 NS", "J7 EW", "I8 NE", "K7 EW")
    assert fed(match) == {"J8"}


def test_oil_runs_on_into_dry_pipes_when_the_gap_is_closed():
    match = drilled()
    build(match, "J8 NS", "I8 NE", "I7 ES")
    laid = build(match, "J7 SW")[0]
    assert names(match, laid.filled) == {"J7", "I7", "I8"}


def test_oil_does_not_pass_into_a_rivals_pipe():
    match = drilled()
    build(match, "K8 NS", "K7 EW", "J7 NESW", seat=1)
    build(match, "J8 NS", "I8 NE", "I7 ES")
    assert (fed(match), fed(match, 1)) == ({"J8"}, {"K8"})


def test_a_pipe_with_no_legal_cell_is_discarded():
    match = drilled(board=field("1+#+2"), wells=["A1", "E1"])
    build(match, "D1 EW", seat=1)
    events = play(hold(match, STRAIGHT, TEE, CROSS), "lay B1 EW")
    assert Discarded(0, (TEE, CROSS)) in events
    assert match.state.mongers[0].hand == ()


@pytest.mark.parametrize(("last", "wells"), [("ES", {"M3"}), ("NS", set()), ("NE", set())])
def test_a_well_is_tapped_by_an_unbroken_run_to_an_opening_that_faces_it(last, wells):
    match = drilled()
    events = build(match, *TO_M3, f"L3 {last}")
    assert tapped(match) == wells
    assert (Tapped(0, Cell.named("M3")) in events) == bool(wells)


def test_several_players_may_tap_one_well():
    match = drilled()
    build(match, *TO_M3, "L3 ES")
    build(match, "M9 NW", "M8 NS", "M7 NS", "M6 NS", "M5 NS", "M4 NS", seat=1)
    assert tapped(match, 0) == tapped(match, 1) == {"M3"}
    assert [s.text for s in match.rules.standings(match.state)] == ["1 well", "1 well"]


def test_oil_does_not_flow_through_a_well():
    match = drilled()
    build(match, *TO_M3, "L3 ES", "M4 NE")
    assert "M4" not in fed(match)


def test_a_player_who_is_out_of_pipes_retires():
    match = amend(drilled(), 0, stock=(1, 0, 0, 0))
    turn(match, "J8 NS")
    assert Retired(0, out_of_pipes=True) in turn(match, "J13 NS", "J14 NS", "J15 NS")
    turn(match, "J16 NS", "J17 NS", "J18 NS")
    assert match.ask.seat == 1
    assert match.history(PUBLIC)[-4].text == "Ruby retires, out of pipes"


def test_a_player_with_no_open_end_and_no_line_to_start_retires():
    match = drilled()
    turn(match, "I8 ES", "J8 SW", "I7 NS")
    assert Retired(0, out_of_pipes=False) in turn(match, "J13 NS", "J14 NS", "J15 NS")


def test_a_port_that_may_still_be_used_keeps_a_player_in():
    match = drilled()
    turn(match, "J8 NS", "J7 EW", "J6 EW")
    turn(match, "J13 NS", "J14 NS", "J15 NS")
    assert match.ask.seat == 0


def test_a_player_who_is_walled_off_from_every_well_retires():
    match = drilled(board=field("1..+^", "^.+#+", "^^^+."), wells=["A1"])
    events = turn(match, "C2 EW", "D1 SW", "B2 NE")
    assert Retired(1, out_of_pipes=False) in events


@pytest.mark.parametrize(("plug", "stays"), [("NS", True), ("EW", False)])
def test_a_way_to_a_well_may_lead_through_your_own_dry_pipes(plug, stays):
    match = drilled(board=field("^1^^", "..^^", "..^^", "+.^^", "#+^^"), wells=["B1"])
    build(match, "A4 ES", "A3 NS", "A2 NS", f"B2 {plug}")
    assert match.rules.in_the_running(match.state, match.state.mongers[0]) == stays


def race():
    """One well, two pipes from the upper port and three from the lower."""
    return drilled(board=field("....", "1.+#", "...+", "...."), wells=["A2"])


def test_the_game_ends_with_the_round_in_which_someone_has_every_well():
    match = race()
    assert Monopolised(0) in turn(match, "C2 EW", "B2 EW", "B1 EW")
    assert match.ask.seat == 1
    turn(match, "D3 NW", "C3 EW", "B3 EW")
    assert match.ending == Ending((0,), 2)


def test_the_game_ends_when_all_have_retired_and_no_wells_each_is_a_shared_win():
    match = drilled()
    turn(match, "I8 ES", "J8 SW", "I7 NS")
    turn(match, "I13 NE", "J13 NW", "I14 NS")
    assert match.ending == Ending((0, 1), 2)


def test_a_tie_goes_to_whoever_had_laid_fewer_pipes_on_reaching_the_total():
    match = drilled(board=field("#+.1.+#", "^^...^^"), wells=["D1"])
    turn(match, "B1 EW", "C1 SW", "C2 NE")
    build(match, "D2 NW")
    build(match, "F1 EW", "E1 EW", seat=1)
    play(hold(match, CROSS, seat=1), "lay E2 NESW")
    assert match.ending.winners == (1,)
    first, second = match.rules.standings(match.state)
    assert first.score < second.score


def test_a_tie_in_wells_and_in_pipes_is_shared():
    match = drilled(board=field("#+.1.+#", "^^...^^"), wells=["D1"])
    turn(match, "B1 EW", "C1 EW", "C2 NE")
    turn(match, "F1 EW", "E1 EW", "E2 NE")
    assert match.ending.winners == (0, 1)


def test_most_wells_wins_however_many_pipes_that_took():
    match = drilled(board=field("#+.1+#", "^^.^^^", "^^2^^^"), wells=["D1", "C3"])
    turn(match, "B1 EW", "C1 ESW", "C2 NS")
    play(match, "draw straight tee tee", "lay E1 EW")
    assert match.ending.winners == (0,)


def test_with_must_join_a_new_pipe_meets_an_opening_or_starts_a_line():
    match = drilled(options={"must-join": "on"})
    build(match, "J8 NS")
    assert not match.objection("lay J7 NS")
    assert not match.objection("lay H10 EW")
    assert match.objection("lay J7 EW") == "The pipe has to meet an opening of one of your own."
    build(match, "H10 EW")
    assert set(match.ask.moves) == {"lay J7 NS", "lay G10 EW"}
