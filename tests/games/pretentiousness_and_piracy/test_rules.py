from statistics import median

import pytest
from msgspec.structs import replace

from engine.lab.playout import play_out
from engine.rules.asks import Decision, Ending, roll
from engine.rules.controller import PUBLIC
from games.pretentiousness_and_piracy.rules import events as ev
from games.pretentiousness_and_piracy.rules.layout import Site
from games.pretentiousness_and_piracy.rules.state import Phase
from tests.games.pretentiousness_and_piracy.positions import (
    BENNETS,
    BINGLEY,
    CATHERINE,
    COLLINS,
    DARCY,
    ESTATES,
    GAME,
    HEART,
    LOT,
    MONEY,
    PRIME,
    cash,
    county,
)
from tests.matches import play, played, setup_for, start, with_bots

ALL_BUT_ONE = {step: (1,) for step in ESTATES if step not in (DARCY, LOT)}


def test_the_loop_has_sixteen_spaces_with_prime_lots_beside_the_bennets():
    plots = start(GAME).rules.plots
    names = [p.suitor or ("prime" if p.prime else p.site.value) for p in plots]
    assert " ".join(names) == (
        "darcy prime bennets prime bingley lot money lot "
        "collins lot catherine lot wickham lot heart lot"
    )
    for plot in plots:
        terms = (4, 1000, 500) if plot.prime else (4, 250, 125)
        estate = plot.site in (Site.HOME, Site.LOT)
        assert (plot.room, plot.price, plot.value) == (terms if estate else (0, 0, 0))


def test_each_player_starts_on_the_chosen_home_with_500_and_a_gem():
    match = start(GAME, log=["suitor collins", "suitor bingley"])
    assert [(s.home, s.at, s.cash) for s in match.state.suitors] == [(8, 8, 500), (4, 4, 500)]
    assert [match.state.holdings(seat) for seat in (0, 1)] == [[COLLINS], [BINGLEY]]
    assert match.state.pirate == MONEY
    assert match.ask == roll(2, by=0)


@pytest.mark.parametrize(("first", "second"), [("darcy", "collins"), ("wickham", "bingley")])
def test_the_second_of_two_players_is_offered_the_opposite_corner_first(first, second):
    match = start(GAME, log=[f"suitor {first}"])
    assert match.ask.moves[0] == f"suitor {second}"
    assert "spoken for" in match.objection(f"suitor {first}")


def test_an_unused_home_is_a_plain_lot():
    match = county(gems={COLLINS: (0,)})
    play(match, "roll 4 4", "buy")
    assert cash(match) == [250, 500]
    assert match.state.gems[COLLINS] == (0, 0)


@pytest.mark.parametrize(
    ("throw", "salary"), [("roll 1 1", 0), ("roll 1 2", 100), ("roll 6 6", 100)]
)
def test_passing_or_reaching_home_pays_for_each_own_gem_there(throw, salary):
    match = county(at=[13], gems={DARCY: (0, 0)})
    play(match, throw)
    assert cash(match)[0] == 500 + salary


def test_leaving_home_pays_nothing():
    match = county()
    play(match, "roll 2 3")
    assert cash(match)[0] == 500


@pytest.mark.parametrize(("before", "after"), [(700, 200), (300, 0)])
def test_sharing_the_pirates_space_costs_500_or_all_there_is(before, after):
    match = county(cash=[before], pirate=LOT, gems={LOT: (0,)})
    play(match, "roll 2 3")
    assert cash(match)[0] == after
    assert match.state.gems[LOT] == (0,)


def test_salary_comes_before_the_pirate_the_pirate_before_rent_and_rent_before_the_space():
    match = county(at=[15], cash=[725], pirate=LOT, gems={LOT: (1,)})
    events = play(match, "roll 3 3")
    assert [type(event) for event in events[2:]] == [ev.Earned, ev.Robbed, ev.PaidRent]
    assert cash(match) == [250, 525]
    assert match.ask == Decision(0, ("buy", "pass"))


def test_each_rival_gets_25_for_each_gem():
    match = county(3, gems={LOT: (2, 0, 1, 2)})
    play(match, "roll 2 3")
    assert cash(match) == [425, 525, 550]


def test_short_of_rent_a_player_chooses_among_the_cheapest_gems():
    match = county(cash=[10], gems={PRIME: (0,), LOT: (1,), 9: (0,)})
    play(match, "roll 2 3")
    assert match.ask == Decision(0, ("sell 1", "sell 10"))
    assert "cheapest" in match.objection("sell 2")
    assert "your own" in match.objection("sell 6")
    play(match, "sell 10")
    assert cash(match) == [110, 525]
    assert match.state.holdings(0) == [DARCY, PRIME]


def test_a_prime_gem_sells_for_500():
    match = county(cash=[0], gems={DARCY: (), PRIME: (0,), LOT: (1,)})
    play(match, "roll 2 3", "sell 2")
    assert cash(match) == [475, 525]


def test_with_nothing_to_sell_rivals_get_what_there_is_clockwise_and_the_player_is_out():
    match = county(3, seat=1, at=[0, 0], cash=[500, 60], gems={BINGLEY: (), LOT: (0, 0, 2, 2)})
    events = play(match, "roll 2 3")
    assert cash(match) == [510, 0, 550]
    assert ev.Ruined(1) in events
    play(match, "roll 1 1", "roll 4 6")
    assert match.ask == roll(2, by=2)


def test_one_gem_may_be_bought_on_a_visit_even_at_a_rivals_home():
    match = county(cash=[2000])
    play(match, "roll 2 2", "buy")
    assert match.state.gems[BINGLEY] == (1, 0)
    assert cash(match) == [1725, 525]
    assert match.ask == roll(2, by=1)


def test_passing_buys_nothing():
    match = county()
    play(match, "roll 2 3", "pass")
    assert (match.state.gems[LOT], cash(match)) == ((), [500, 500])


@pytest.mark.parametrize(("purse", "owners"), [(500, (0, 0, 0, 0)), (249, ())])
def test_no_gem_is_offered_without_room_or_cash(purse, owners):
    match = county(cash=[purse], gems={LOT: owners})
    play(match, "roll 2 3")
    assert match.ask == roll(2, by=1)


def test_a_prime_gem_costs_1000():
    match = county(cash=[1000])
    play(match, "roll 1 2", "buy")
    assert cash(match)[0] == 0


def test_lady_catherine_gives_500_in_time_to_save_a_player_robbed_there():
    match = county(pirate=CATHERINE, gems={DARCY: ()})
    play(match, "roll 5 5")
    assert cash(match)[0] == 500
    assert match.state.in_play == [0, 1]


def test_double_money_pays_100_for_each_own_gem_at_home():
    match = county(pirate=LOT, gems={DARCY: (0, 1, 0, 0)})
    play(match, "roll 3 3")
    assert cash(match)[0] == 800


def test_a_guest_of_the_bennets_misses_a_turn_and_then_gains_a_point():
    match = county()
    play(match, "roll 1 1", "stay", "roll 3 3")
    assert match.state.suitors[0].hearts == 0
    assert match.ask == Decision(0, ("wait",))
    play(match, "wait")
    assert (match.state.suitors[0].hearts, match.state.turns) == (1, 3)
    play(match, "roll 2 2")
    assert match.ask == roll(2, by=0)


def test_a_caller_whom_the_pirate_has_ruined_is_not_asked_to_stay():
    match = county(pirate=BENNETS, gems={DARCY: ()})
    play(match, "roll 1 1")
    assert match.ending.winners == (1,)


def test_a_caller_who_leaves_gains_and_spends_nothing():
    match = county(charmed=[True])
    play(match, "roll 1 1", "leave", "roll 3 3")
    assert (match.state.suitors[0].hearts, match.state.suitors[0].charmed) == (0, True)
    assert match.ask == roll(2, by=0)


def test_a_gem_on_a_prime_lot_wins_the_point_at_once():
    match = county(gems={PRIME: (0,)})
    play(match, "roll 1 1", "roll 3 3")
    assert match.state.suitors[0].hearts == 1
    assert match.ask == roll(2, by=0)


@pytest.mark.parametrize("already", [False, True])
def test_double_heart_does_not_stack_and_is_spent_when_used(already):
    match = county(at=[HEART - 2], charmed=[already])
    play(match, "roll 1 1", "roll 3 3", "roll 2 2", "stay", "roll 2 2", "wait")
    assert (match.state.suitors[0].hearts, match.state.suitors[0].charmed) == (2, False)


@pytest.mark.parametrize("every", [6, 3, 1])
def test_the_pirate_moves_two_dice_after_every_so_many_rounds(every):
    match = played(GAME, ["normal"] * 3, {"pirate-every": str(every)}, limit=120)
    raids = [p.state for p in match.positions if p.state.phase is Phase.PIRATE]
    assert [state.round for state in raids[:3]] == [every, 2 * every, 3 * every]
    after = match.rules.apply(raids[0], "roll 6 5")[0]
    assert (after.pirate, after.round, after.seat) == (PRIME, every + 1, 0)


def test_the_pirate_robs_everyone_where_he_stops_and_destroys_one_gem():
    match = county(3, phase=Phase.PIRATE, at=[9, 9, 8], cash=[800, 100], gems={9: (2, 2)})
    play(match, "roll 1 2")
    assert cash(match) == [300, 0, 500]
    assert (match.state.gems[9], match.state.gems[COLLINS]) == ((2,), (2,))


def test_the_lowest_of_several_owners_loses_a_gem_and_ties_roll_again():
    match = county(3, phase=Phase.PIRATE, gems={9: (2, 0, 1, 2)})
    play(match, "roll 1 2")
    assert match.ask == roll(3)
    play(match, "roll 5 2 2")
    assert match.ask == roll(2)
    play(match, "roll 6 3")
    assert sorted(match.state.gems[9]) == [0, 1, 2]


@pytest.mark.parametrize(
    ("safe", "out", "left"), [("on", False, (0,)), ("off", False, ()), ("on", True, ())]
)
def test_safe_homes_spares_the_gems_at_the_home_of_a_suitor_in_play(safe, out, left):
    changes = {"phase": Phase.PIRATE, "at": [COLLINS], "out": [False, False, out]}
    match = county(3, {"safe-homes": safe}, gems={COLLINS: (0,)}, **changes)
    play(match, "roll 1 1")
    assert (match.state.gems[COLLINS], cash(match)[0]) == (left, 0)


def test_the_last_player_left_wins_at_once_whatever_the_hearts():
    match = county(phase=Phase.PIRATE, pirate=HEART, hearts=[9])
    play(match, "roll 1 1")
    assert match.ending.winners == (1,)


def test_nobody_wins_if_the_pirate_ruins_everyone():
    match = county(phase=Phase.PIRATE, pirate=HEART, at=[DARCY, DARCY], gems={BINGLEY: ()})
    play(match, "roll 1 1")
    assert match.ending.winners == ()


def test_filling_the_board_ends_the_game_and_gems_become_cash_and_cash_hearts():
    match = county(cash=[1400, 0], hearts=[2], gems=ALL_BUT_ONE)
    events = play(match, "roll 2 3", "buy")
    assert events[-5:] == [
        ev.Ended(ev.Cause.FULL),
        ev.CashedIn(0, 2, 250),
        ev.CashedIn(1, 10, 2000),
        ev.Converted(0, 2, 400),
        ev.Converted(1, 4, 0),
    ]
    assert match.ask == Ending((0,), 1)
    texts = [standing.text for standing in match.rules.standings(match.view(PUBLIC))]
    assert texts == ["4 hearts, $400 left", "4 hearts, $0 left"]


@pytest.mark.parametrize(("purse", "winners"), [(1000, (0, 1)), (1025, (0,)), (975, (1,))])
def test_equal_points_go_to_the_cash_left_over_and_are_then_shared(purse, winners):
    match = county(round=100, seat=1, cash=[purse, 0], hearts=[0, 1])
    play(match, "roll 3 3")
    assert match.ending.winners == winners


@pytest.mark.parametrize(
    ("day", "now", "over"), [(100, 100, True), (100, 99, False), (40, 40, True), (0, 100, False)]
)
def test_the_wedding_ends_the_game_before_the_pirate_moves_or_a_stay_is_over(day, now, over):
    options = {"wedding-day": str(day), "pirate-every": "1"}
    match = county(2, options, round=now, seat=1, at=[BENNETS], staying=[True])
    play(match, "roll 3 3")
    assert match.state.phase is (Phase.OVER if over else Phase.PIRATE)
    assert match.state.suitors[0].hearts == 0


def builder(rules, view, ask, rng):
    """Builds at home and on every vacant space."""
    occupied = view.phase is Phase.BUY and view.gems[view.mover.at]
    return "pass" if occupied and view.mover.at != view.mover.home else ask.moves[0]


@pytest.mark.parametrize(("players", "usual"), [(2, 147), (4, 166)])
def test_players_who_always_build_fill_the_board_in_the_usual_number_of_turns(players, usual):
    setup = setup_for(GAME, ["easy"] * players, {"wedding-day": "0"})
    setup = replace(setup, game=with_bots(setup.game, easy=builder))
    rules = setup.make_rules()
    turns = [play_out(replace(setup, seed=seed), rules)[1].turns for seed in range(150)]
    assert median(turns) == pytest.approx(usual, rel=0.1)
