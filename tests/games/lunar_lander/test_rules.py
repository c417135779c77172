from collections import Counter

import pytest

from engine.errors import BadRequest
from engine.rules.controller import PUBLIC
from engine.rules.match import IllegalMove
from games.lunar_lander.rules.cards import NO_SHIP
from games.lunar_lander.rules.state import Phase
from tests.games.lunar_lander.positions import DECK, LANDINGS, RULES, ready, ship, table
from tests.matches import play, start

DEALS = ("deal hull-a hull-b dock-c gear-d gear-d", "deal gear-a gear-b dock-a dock-b hull-d")


def score(match):
    return match.state.open.crews[0].score


def test_there_are_96_parts_and_four_of_each_landing():
    assert len(DECK) == 96
    assert set(Counter(DECK).values()) == {6}
    assert Counter(LANDINGS) == {1: 4, 2: 4, 3: 4, 4: 4, 5: 4}
    assert [RULES.fuel.of(part) for part in ship("abcd")] == [80, 70, 60, 50]


def test_first_parts_are_chosen_in_secret_and_shown_together():
    match = start("lunar-lander", log=DEALS)
    assert match.ask.private
    match.play("open hull-a")
    assert match.view(PUBLIC) == start("lunar-lander", log=[*DEALS, "keep"]).view(PUBLIC)
    match.play("keep")
    assert [crew.ship for crew in match.state.open.crews] == [ship("a---"), NO_SHIP]
    assert list(map(len, match.state.hands)) == [4, 5]


def test_a_random_player_begins():
    match = start("lunar-lander", log=[*DEALS, "keep", "keep"])
    assert match.ask.words == ("1", "2")
    match.play("first 2")
    assert match.ask.seat == 1


def test_a_turn_is_a_draw_that_only_its_player_sees_and_then_one_part():
    match = table("hull-a", "")
    play(match, "draw", "deal gear-b")
    assert match.history(frozenset({0}))[-1].text == "Ruby draws landing gear B"
    assert match.history(frozenset({1}))[-1].text == "Ruby draws a part"
    assert match.ask.moves == ("fit gear-b", "fit hull-a", "pass")
    match.play("fit gear-b")
    assert (match.state.open.crews[0].ship, match.ask.seat) == (ship("---b"), 1)


def test_a_hand_has_no_limit():
    match = table(" ".join(DECK[:30]), "")
    play(match, "draw", "deal thruster-a", "pass")
    assert len(match.state.hands[0]) == 31


def test_a_replaced_part_goes_back_to_the_hand_where_the_table_remembers_it():
    match = ready("d---", "hull-a")
    match.play("fit hull-a")
    assert match.state.hands[0] == match.view(PUBLIC).open.crews[0].known == ("hull-d",)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("launch", "no docking system"),
        ("fit hull-a", "has hull A already"),
        ("fit gear-a", "no landing gear A in this hand"),
        ("draw", "Fit a part, launch or pass"),
    ],
)
def test_a_move_that_is_not_allowed_says_why(move, reason):
    with pytest.raises(IllegalMove, match=reason):
        ready("aa-b", "hull-a").play(move)


@pytest.mark.parametrize("before", ["aa-a", "aada"])
def test_a_ship_launches_only_on_a_turn_after_it_was_finished_or_changed(before):
    match = ready(before, "dock-a")
    match.play("fit dock-a")
    assert match.ask.seat == 1
    play(match, "draw", "deal gear-d", "pass", "draw", "deal gear-d")
    assert "launch" in match.ask.moves


@pytest.mark.parametrize(
    ("ranks", "landing", "options", "points"),
    [
        ("aabb", 1, {}, 250),
        ("aabb", 2, {}, 400),
        ("aabb", 3, {}, 450),
        ("aabb", 4, {}, 400),
        ("aaaa", 5, {}, 100),
        ("dddd", 5, {}, 20),
        ("dddd", 4, {}, 0),
        ("dddd", 4, {"exact_fuel": "crashes"}, 20),
        ("aabb", 5, {"five_cost": "200"}, 500),
        ("aabb", 2, {"two_cost": "250"}, 100),
        ("abcd", 1, {"fuel_a": "200", "fuel_d": "10"}, 290),
        ("dddd", 5, {"crash_divisor": "4"}, 50),
    ],
)
def test_a_landing_multiplies_the_fuel_left_and_a_crash_scores_a_tenth(
    ranks, landing, options, points
):
    match = ready(ranks, "hull-c", **options)
    play(match, "launch", f"landing {landing}")
    assert score(match) == points
    assert match.state.open.crews[0].ship == NO_SHIP
    assert len(match.state.pile) == 95


def test_the_landings_are_reshuffled_when_they_run_out():
    match = ready("aaaa", landings=(2, 3))
    play(match, "launch", "landing 3")
    assert match.state.open.landings == (2,)
    match = ready("aaaa", landings=(2,))
    play(match, "launch", "landing 2")
    assert match.state.open.landings == LANDINGS


@pytest.mark.parametrize(("before", "over"), [(1600, True), (1599, False)])
def test_the_first_to_2000_wins(before, over):
    match = ready("aabb", scores=[before])
    play(match, "launch", "landing 4")
    assert (match.ending and match.ending.winners) == ((0,) if over else None)


def test_up_to_two_parts_may_be_scrapped_after_the_landing_is_seen():
    match = ready("cccc", "hull-a gear-b dock-d", scrap="on")
    play(match, "launch", "landing 5", "scrap hull-a", "scrap gear-b")
    assert score(match) == (240 + 40 + 30 - 300) * 5
    assert (match.state.hands[0], len(match.state.pile)) == (("dock-d",), 95)


@pytest.mark.parametrize(("part", "points"), [("hull-c", 26), ("hull-d", 25)])
def test_scrap_counts_in_a_crash_and_may_stop_at_one_part(part, points):
    match = ready("cccc", f"{part} gear-a", scrap="on")
    play(match, "launch", "landing 5", f"scrap {part}", "descend")
    assert score(match) == points


def test_a_completed_trade_swaps_any_number_of_parts_and_ends_the_turn():
    match = table("hull-a", "gear-d gear-d dock-c dock-a")
    play(match, "show hull-a", "look", "add gear-d", "add gear-d", "add dock-a", "drop dock-a")
    play(match, "add dock-c", "offer", "accept")
    assert match.state.hands == (("dock-c", "gear-d", "gear-d"), ("dock-a", "hull-a"))
    assert (match.ask.seat, match.state.open.phase) == (1, Phase.SUPPLY)


def test_rivals_are_asked_clockwise_and_with_no_trade_the_player_draws_as_usual():
    match = table("hull-a", "gear-d", "", "dock-c")
    play(match, "show hull-a", "look", "add gear-d", "offer", "refuse")
    assert match.ask.seat == 3
    play(match, "decline", "deal dock-b")
    assert (match.ask.seat, match.state.open.phase) == (0, Phase.BUILD)
    assert match.state.hands[:2] == (("dock-b", "hull-a"), ("gear-d",))


def test_an_offer_is_at_least_one_part_and_is_secret_until_it_is_made():
    match = table("hull-a", "gear-d dock-a")
    play(match, "show hull-a", "look")
    before = match.view(frozenset({0}))
    with pytest.raises(IllegalMove, match="at least one part"):
        match.play("offer")
    match.play("add gear-d")
    assert match.view(frozenset({0})) == before


def test_only_picking_parts_for_an_offer_needs_a_look():
    match = table("hull-a", "gear-d")
    looks = []
    for move in ("show hull-a", "look", "add gear-d", "offer"):
        match.play(move)
        looks.append(match.ask.private)
    assert looks == [False, True, True, False]


def test_an_empty_pile_gives_nothing():
    match = table("hull-a", "", pile=())
    match.play("draw")
    assert match.ask.moves == ("fit hull-a", "pass")


@pytest.mark.parametrize(("scores", "winners"), [((10, 30), (1,)), ((30, 30), (0, 1))])
def test_a_still_round_with_an_empty_pile_goes_to_the_highest_score(scores, winners):
    match = table("hull-a", "gear-a", pile=("dock-a",), scores=scores)
    play(match, "draw", "deal dock-a", "pass", "draw", "pass", "draw", "fit hull-a", "draw", "pass")
    assert not match.ending
    play(match, "draw", "pass")
    assert match.ending.winners == winners


def test_the_hand_and_both_piles_are_as_large_as_the_options_say():
    match = start("lunar-lander", 2, {"hand": "9", "part-copies": "3", "landing-copies": "1"})
    assert (match.ask.count, len(match.ask.words)) == (9, 48)
    assert match.state.open.landings == (1, 2, 3, 4, 5)


def test_the_goal_is_the_one_in_force():
    match = ready("aabb", goal="400")
    play(match, "launch", "landing 4")
    assert match.ending.winners == (0,)


def test_the_landing_follows_as_soon_as_the_most_parts_are_scrapped():
    match = ready("cccc", "hull-a gear-b", scrap="on", most_scrap="1")
    play(match, "launch", "landing 1", "scrap hull-a")
    assert score(match) == 230


def test_a_goal_that_would_take_all_night_is_refused_with_the_cure():
    with pytest.raises(BadRequest, match=r"more than 60 landings\. Lower the goal"):
        start("lunar-lander", 2, {f"fuel-{rank}": "10" for rank in "abcd"})


def test_any_part_boosts_a_whole_ship_which_swaps_none():
    match = ready("abcd", "hull-a gear-a", boosters="2")
    assert match.ask.moves == ("boost gear-a", "boost hull-a", "launch", "pass")
    assert "swaps no parts" in match.objection("fit gear-a")
    assert "whole ship" in ready("abc-", "hull-a", boosters="2").objection("boost hull-a")


@pytest.mark.parametrize(("risk", "roll"), [("1", 2), ("3", 4)])
def test_a_booster_that_holds_ends_the_turn_and_adds_its_fuel_to_the_landing(risk, roll):
    match = ready("aabb", "gear-c", boosters="1", risk=risk)
    play(match, "boost gear-c", f"roll {roll}")
    assert match.ask.seat == 1
    play(match, "draw", "deal gear-d", "pass", "draw", "deal gear-d")
    assert "no room" in match.objection("boost gear-d")
    play(match, "launch", "landing 4")
    assert score(match) == (360 - 200) * 4
    assert len(match.state.pile) == 94


@pytest.mark.parametrize(("risk", "roll"), [("1", 1), ("3", 3)])
def test_a_low_roll_blows_the_ship_up_and_it_scores_as_a_crash(risk, roll):
    match = ready("aabb", "gear-c", boosters="4", risk=risk)
    play(match, "boost gear-c", f"roll {roll}")
    assert (score(match), match.state.open.crews[0].ship) == (36, NO_SHIP)
    assert (match.state.pile, match.state.open.landings) == (DECK, LANDINGS)


def test_drawing_launching_and_passing_need_no_look():
    assert table("hull-a", "gear-a").open_moves(0) == ("draw",)
    assert ready("aaaa", "hull-b").open_moves(0) == ("launch", "pass")
    assert ready("aaa-", "gear-b").open_moves(0) == ("pass",)
