from statistics import median, quantiles

import pytest

from engine.errors import BadRequest
from engine.lab.playout import play_out
from engine.rules.asks import Chance
from engine.rules.controller import PUBLIC
from engine.rules.match import IllegalMove
from games.four_tile.rules.tokens import COLOURS, NO_DEAL, NOTHING, Deal
from tests.games.four_tile.positions import FUMBLE, MAGPIE, POND, QUAKE, SLING, roll, table
from tests.games.four_tile.test_layout import RIM, small_map
from tests.matches import play, setup_for, start

GREEN_FOR_RED = ("give green", "ask 2 red", "offer")


def test_the_board_is_56_tiles_with_a_cross_at_each_corner_and_middle():
    tiles = start("four-tile").rules.layout.tiles
    assert tiles[::7] == ("fumble", "quake", "sling", "magpie") * 2
    assert tuple(tile for step, tile in enumerate(tiles) if step % 7) == COLOURS * 12


def test_four_dice_set_one_target_for_everybody():
    match = start("four-tile", 3, log=["roll 1 6 3 2"])
    assert match.state.target == (1, 6, 3, 2)
    assert {s.text for s in match.rules.standings(match.state)} == {"0 of 12 tokens"}


def test_any_corner_may_be_shared_has_no_effect_and_the_first_seat_begins():
    match = start("four-tile", 3, log=["roll 1 6 3 2"])
    assert match.ask.moves == ("start 1", "start 15", "start 29", "start 43")
    play(match, "start 15", "start 15", "start 1")
    assert (match.state.pawns, match.state.tokens) == ((14, 14, 0), (NOTHING,) * 3)
    assert (match.ask.verb, match.ask.count, match.ask.seat) == ("roll", 1, 0)


def test_a_coloured_tile_gives_one_token_and_the_turn_passes():
    match = roll(table(NOTHING, NOTHING, before=0), 4)
    assert match.state.pawns[0] == 3
    assert match.state.tokens[0] == (0, 0, 1, 0)
    assert (match.state.seat, match.state.turns) == (1, 1)


def test_the_supply_never_runs_out():
    assert roll(table((0, 99, 0, 0), NOTHING)).state.tokens[0] == (0, 100, 0, 0)


def test_a_fumble_costs_one_of_every_colour_but_never_goes_below_zero():
    match = roll(table((2, 0, 1, 3), (1, 1, 1, 1), before=FUMBLE))
    assert match.state.tokens == ((1, 0, 0, 2), (1, 1, 1, 1))


def test_the_sling_hits_a_rival_of_the_players_choice():
    match = roll(table(*[(2, 2, 2, 2)] * 3, before=SLING))
    assert match.ask.moves == ("aim 2", "aim 3")
    match.play("aim 3")
    assert match.state.tokens == ((2, 2, 2, 2), (2, 2, 2, 2), (1, 1, 1, 1))


def test_a_quake_hits_every_other_player():
    match = roll(table(*[(2, 2, 2, 2)] * 3, before=QUAKE))
    assert match.state.tokens == ((2, 2, 2, 2), (1, 1, 1, 1), (1, 1, 1, 1))


def test_the_magpie_takes_a_colour_of_the_takers_choice_from_each_rival_who_has_any():
    match = roll(table(NOTHING, (1, 1, 0, 0), NOTHING, (0, 0, 2, 1), before=MAGPIE))
    assert (match.ask.seat, match.ask.moves) == (0, ("take green", "take red"))
    play(match, "take red", "take blue")
    assert match.state.tokens == ((0, 1, 1, 0), (1, 0, 0, 0), NOTHING, (0, 0, 1, 1))
    assert match.state.seat == 1


def test_reaching_at_least_the_target_in_every_colour_wins():
    assert roll(table((3, 0, 1, 1), NOTHING, target=(1, 1, 1, 1))).ending.winners == (0,)
    assert not roll(table((0, 9, 9, 9), NOTHING, target=(1, 1, 1, 1))).ending


def test_the_win_comes_at_once_even_with_rivals_still_to_rob():
    match = roll(table((0, 1, 1, 1), *[(1, 0, 0, 0)] * 2, target=(1, 1, 1, 1), before=MAGPIE))
    match.play("take green")
    assert match.ending.winners == (0,)


def test_an_accepted_deal_swaps_the_tokens_and_the_player_still_rolls():
    match = table((2, 0, 1, 0), (0, 2, 0, 0))
    play(match, "give green", "give green", "give blue", "ask 2 red", "offer")
    assert (match.ask.seat, match.ask.moves) == (1, ("accept", "refuse"))
    match.play("accept")
    assert match.state.tokens == ((0, 1, 0, 0), (2, 1, 1, 0))
    assert (match.ask.seat, match.state.turns) == (0, 0)
    assert match.history(PUBLIC)[0].text == "Ruby offers Sky 2 green and 1 blue for 1 red"


def test_three_offers_are_the_most_in_a_turn_and_refusals_change_no_rack():
    match = table((1, 0, 0, 0), (0, 1, 0, 0))
    play(match, *(*GREEN_FOR_RED, "refuse") * 3)
    assert match.state.tokens == ((1, 0, 0, 0), (0, 1, 0, 0))
    assert isinstance(match.ask, Chance)
    assert "give red" in roll(match).ask.moves


def test_a_deal_can_be_changed_or_dropped_before_it_is_offered_at_no_cost():
    match = table((2, 0, 0, 0), (0, 2, 0, 0), (0, 0, 1, 0))
    play(match, "give green", "give green", "drop green", "ask 2 red", "ask 3 blue")
    assert match.state.deal == Deal((1, 0, 0, 0), (0, 0, 1, 0), 2)
    match.play("cancel")
    assert (match.state.deal, match.state.offers) == (NO_DEAL, 0)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("offer", "both sides"),
        ("give green", "no green token left"),
        ("ask 2 green", "green on both sides"),
        ("ask 2 white", "no white token"),
        ("ask 1 red", "one of the rivals"),
    ],
)
def test_a_deal_that_cannot_be_says_why(move, reason):
    match = table((1, 0, 0, 0), (1, 1, 0, 0))
    match.play("give green")
    with pytest.raises(IllegalMove, match=reason):
        match.play(move)


@pytest.mark.parametrize(("white", "winner"), [(1, 0), (0, 1)])
def test_a_trade_can_win_for_the_rival_but_the_player_in_turn_wins_a_tie(white, winner):
    match = table((2, 0, 1, white), (0, 2, 1, 1), target=(1, 1, 1, 1))
    play(match, *GREEN_FOR_RED, "accept")
    assert match.ending.winners == (winner,)


def test_with_trading_off_a_turn_is_just_a_roll():
    assert isinstance(table((1, 0, 0, 0), (0, 1, 0, 0), trading="off").ask, Chance)


@pytest.mark.parametrize(
    ("cross", "aim", "losers"), [(FUMBLE, [], [0]), (SLING, ["aim 3"], [2]), (QUAKE, [], [1, 2])]
)
def test_a_gentle_cross_costs_one_token_of_the_losers_choice(cross, aim, losers):
    match = roll(table(*[(2, 2, 0, 2)] * 3, before=cross, gentle="on"))
    play(match, *aim)
    for loser in losers:
        assert (match.ask.seat, match.ask.moves) == (
            loser,
            ("lose green", "lose red", "lose white"),
        )
        match.play("lose red")
    assert [rack[1] for rack in match.state.tokens] == [2 - (s in losers) for s in range(3)]
    assert match.state.seat == 1


def test_a_steady_target_is_that_many_of_every_colour_and_is_not_rolled():
    match = start("four-tile", 3, {"target": "4"})
    assert match.state.target == (4, 4, 4, 4)
    assert match.ask.moves[0] == "start 1"


def test_a_steady_target_is_refused_where_tokens_break_faster_than_they_come(tmp_path):
    board = small_map(tmp_path, [RIM[0], *(row.replace("w", "F") for row in RIM[1:])])
    with pytest.raises(BadRequest, match="white tokens break faster"):
        start("four-tile", 2, {"target": "4"}, board=board)
    assert start("four-tile", 2, {"target": "4", "gentle": "on"}, board=board).ask


def test_the_offers_in_a_turn_are_an_option():
    match = table((1, 0, 0, 0), (0, 1, 0, 0), offers="1")
    play(match, *GREEN_FOR_RED, "refuse")
    assert isinstance(match.ask, Chance)


def test_the_magpie_takes_its_haul_from_each_rival_or_all_that_they_have():
    match = roll(table(NOTHING, (1, 0, 0, 0), (0, 3, 0, 0), before=MAGPIE, haul="2"))
    play(match, "take green", "take red", "take red")
    assert (match.state.tokens, match.state.seat) == (((1, 2, 0, 0), NOTHING, (0, 1, 0, 0)), 1)


def offered(**options):
    match = table((1, 1, 2, 0), (0, 1, 0, 0), **options)
    play(match, *GREEN_FOR_RED)
    return match


def test_only_with_haggling_may_a_rival_demand_one_more_token_that_could_join_the_deal():
    assert offered().ask.moves == ("accept", "refuse")
    assert offered(haggling="on").ask.moves == ("accept", "refuse", "demand blue")
    with pytest.raises(IllegalMove, match="red on both sides"):
        offered(haggling="on").play("demand red")


@pytest.mark.parametrize(
    ("answer", "rack", "told"),
    [("accept", (0, 2, 1, 0), "Ruby pays up"), ("refuse", (1, 1, 2, 0), "Ruby calls the deal off")],
)
def test_whoever_made_the_offer_has_the_last_word_on_a_demand(answer, rack, told):
    match = offered(haggling="on")
    match.play("demand blue")
    assert (match.ask.seat, match.ask.moves) == (0, ("accept", "refuse"))
    assert match.rules.turn_number(match.state) == 1
    match.play(answer)
    assert (match.state.tokens[0], match.state.offers, match.ask.seat) == (rack, 1, 0)
    assert match.history(PUBLIC)[-1].text == told


def test_each_bank_of_the_pond_has_one_colour():
    tiles = start("four-tile", board=POND).rules.layout.tiles
    banks = [set(tiles[first : first + 10]) & set(COLOURS) for first in range(0, 40, 10)]
    assert banks == [{colour} for colour in COLOURS]


def lengths(players, games, **options):
    setup = setup_for("four-tile", ["random"] * players, {"trading": "off", **options})
    rules = setup.make_rules()
    return [play_out(setup.rotated(0, seed), rules)[1].turns for seed in range(games)]


def test_random_games_for_two_last_73_turns_and_144_at_the_95th_percentile():
    turns = lengths(2, 2500)
    assert median(turns) == pytest.approx(73, abs=2.5)
    assert quantiles(turns, n=20)[-1] == pytest.approx(144, abs=8)


def test_gentle_roughly_halves_a_game_for_four():
    assert 0.4 < median(lengths(4, 200, gentle="on")) / median(lengths(4, 200)) < 0.7
