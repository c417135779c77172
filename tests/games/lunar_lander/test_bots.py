from random import Random

import pytest

from engine.rules.asks import Decision
from games.lunar_lander.bots import levels
from games.lunar_lander.rules.state import Phase
from tests.games.lunar_lander.invariants import check
from tests.games.lunar_lander.positions import ready, table
from tests.matches import CATALOGUE, play, played, playtest


def choice(match):
    view = match.view(frozenset({match.ask.seat}))
    return levels.normal(match.rules, view, match.ask, Random(0))


def test_normal_fills_a_gap_before_it_refits():
    assert choice(ready("d-dd", "hull-a thruster-d thruster-b")) == "fit thruster-b"


def test_normal_counts_the_landing_cards_before_it_launches():
    assert choice(ready("aabc", "gear-a")) == "launch"
    assert choice(ready("abcd", "gear-a", landings=(4, 4))) == "fit gear-a"


def test_normal_shows_a_part_only_when_it_is_stuck_and_a_rival_has_a_use_for_it():
    rival = "gear-a gear-b"
    assert choice(table("hull-a", rival, ships=["aaa-", "-aaa"])) == "show hull-a"
    assert choice(table("hull-a gear-d", rival, ships=["aaa-", "-aaa"])) == "draw"
    assert choice(table("hull-a", rival, ships=["aaa-", "aaa-"])) == "draw"


def test_normal_does_not_ask_again_in_its_next_turn():
    match = table("hull-a", "gear-a gear-b", ships=["aaa-", "-aaa"])
    play(match, "show hull-a", "decline", "deal dock-d", "pass", "draw", "deal dock-d", "pass")
    assert choice(match) == "draw"


def test_normal_bids_what_the_seller_needs_and_it_can_spare():
    match = table("hull-a", "gear-a gear-b dock-d", ships=["aaa-", "-aaa"])
    match.play("show hull-a")
    while match.ask.seat == 1:
        match.play(choice(match))
    assert match.state.open.market.bid == ("gear-b",)
    assert choice(match) == "accept"


@pytest.mark.parametrize(
    ("bid", "scores"),
    [("dock-a", [0, 0]), ("gear-d", [0, 0]), ("gear-a", [0, 1900])],
    ids=[
        "it has no use for the part",
        "the price is too low",
        "it would finish the leader's last ship",
    ],
)
def test_normal_refuses_a_bad_deal(bid, scores):
    match = table("hull-a", bid, ships=["aaa-", "-aaa"], scores=scores)
    play(match, "show hull-a", "look", f"add {bid}", "offer")
    assert choice(match) == "refuse"


def test_normal_scraps_to_win_and_keeps_its_parts_when_they_would_be_wasted():
    match = ready("aabb", "hull-a", scrap="on", scores=[1450])
    play(match, "launch", "landing 4")
    assert choice(match) == "scrap hull-a"
    match = ready("dddd", "hull-a", scrap="on")
    play(match, "launch", "landing 5")
    assert choice(match) == "descend"


def test_normal_beats_easy():
    tally = playtest("lunar-lander", ["normal", "easy"], 100, rotate=True)
    assert tally.wins[0] > 1.4 * tally.wins[1]


def test_hard_lets_a_ready_rival_take_the_last_bad_landing():
    match = table("", "", ships=["cccc", "cccc"], landings=(5,), phase=Phase.BUILD)
    view = match.view(frozenset({0}))
    assert choice(match) == "launch"
    assert levels.hard(match.rules, view, match.ask, Random(0)) == "pass"


def test_an_imagined_world_has_every_card_and_looks_the_same_to_its_seat():
    match = played("lunar-lander", ["random"] * 3, {"scrap": "on"}, limit=300)
    for at, position in enumerate(match.positions):
        if isinstance(position.ask, Decision):
            eyes = frozenset({position.ask.seat})
            world = levels.imagine(match.rules, match.view(eyes, at), position.ask.seat, Random(at))
            check(match.rules, world)
            assert match.rules.view(world, eyes) == match.view(eyes, at)


def test_normal_risks_a_booster_on_a_small_ship_and_not_against_bad_odds():
    assert choice(ready("bbbb", "hull-b hull-c", boosters="4")).startswith("boost")
    assert choice(ready("bbbb", "hull-b hull-c", boosters="4", risk="3")) == "launch"


def test_normal_risks_no_booster_when_the_ship_has_enough_to_win():
    assert choice(ready("aaaa", "hull-a", boosters="4", goal="500", scores=[400])) == "launch"


def test_in_the_family_game_it_pays_to_know_when_to_launch():
    """`easy` launches as soon as it can."""
    family = next(p for p in CATALOGUE["lunar-lander"].presets if p.name == "family")
    tally = playtest("lunar-lander", ["normal", "easy"], 60, dict(family.options), rotate=True)
    assert tally.wins[0] > 3 * tally.wins[1]
