from collections import Counter
from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from engine.rules.asks import Chance
from games.four_tile.bots import levels
from games.four_tile.bots.deals import acceptable
from games.four_tile.rules.events import Answered
from games.four_tile.rules.state import Phase
from tests.games.four_tile.positions import MAGPIE, POND, SLING, roll, table
from tests.matches import CATALOGUE, play, played, start

FAMILY = CATALOGUE["four-tile"].presets[0].options


def choice(match):
    return levels.normal(match.rules, match.state, match.ask, Random(0))


def haggle(match):
    while (move := choice(match)) != "go":
        match.play(move)
        if move == "offer":
            return True
    return False


def test_normal_offers_a_spare_token_for_one_that_it_lacks():
    match = table((5, 0, 2, 2), (0, 5, 2, 2), target=(3, 3, 3, 3))
    assert haggle(match)
    assert match.state.deal.give[0] and match.state.deal.want[1]
    assert choice(match) == "accept"


def test_normal_leaves_a_rival_in_peace_after_a_refusal():
    match = table((5, 0, 2, 2), (0, 5, 2, 2), target=(3, 3, 3, 3))
    haggle(match)
    match.play("refuse")
    assert not haggle(match)


def test_normal_does_not_ask_for_what_a_rival_cannot_spare():
    assert not haggle(table((5, 0, 2, 2), (2, 1, 2, 2), target=(3, 3, 3, 3)))


def test_normal_finds_its_way_from_any_half_made_deal():
    match = table((5, 0, 2, 2), (0, 5, 2, 2), target=(3, 3, 3, 3))
    play(match, "give white", "ask 2 blue")
    assert haggle(match)
    assert not match.state.deal.give[3]


@pytest.mark.parametrize(
    ("asker", "rival"),
    [((5, 0, 1, 1), (4, 2, 1, 1)), ((4, 2, 3, 3), (0, 6, 1, 1))],
    ids=["it would lose by it", "it hands the rival the game"],
)
def test_normal_refuses_a_bad_deal(asker, rival):
    match = table(asker, rival, target=(3, 3, 3, 3))
    play(match, "give green", "ask 2 red", "offer")
    assert choice(match) == "refuse"


def test_normal_aims_at_the_leader_and_takes_what_it_lacks():
    racks = (5, 5, 0, 5), (1, 1, 1, 1), (5, 5, 5, 4)
    assert choice(roll(table(*racks, before=SLING))) == "aim 3"
    assert choice(roll(table(*racks, before=MAGPIE))) == "take blue"


def test_every_offer_that_normal_makes_is_one_that_it_would_take():
    matches = (played("four-tile", ["normal"] * 3, seed=seed) for seed in range(8))
    events = (e for match in matches for p in match.positions for e in p.events)
    answers = [event.accepted for event in events if isinstance(event, Answered)]
    assert len(answers) >= 8
    assert all(answers)


def test_hard_keeps_to_one_deal_while_it_puts_it_together():
    match = table((6, 0, 3, 2), (0, 6, 1, 1), (2, 2, 2, 2), target=(3, 3, 3, 3))
    for luck in range(8):
        if match.ask.seat == 0:
            match.play(levels.hard(match.rules, match.state, match.ask, Random(luck)))
    assert match.log[-1] == "offer"
    assert "cancel" not in match.log


def test_normal_makes_one_offer_in_a_turn_though_another_would_pay():
    match = table((9, 0, 9, 0), (0, 9, 0, 9), target=(4, 4, 4, 4))
    assert haggle(match)
    match.play("accept")
    assert not haggle(match)


def test_whoever_refuses_everything_is_asked_at_most_once_in_two_rounds():
    asked = []
    match = start("four-tile", 4, FAMILY, board=POND, seed=1)
    while not match.ending:
        if isinstance(match.ask, Chance):
            match.play(match.ask.outcome(match.luck))
        elif match.state.phase is Phase.ANSWER and match.ask.seat == 0:
            asked.append(match.state.turns)
            match.play("refuse")
        else:
            match.play(choice(match))
    assert len(asked) > 1
    assert min(later - earlier for earlier, later in pairwise(asked)) >= 8


def test_normal_haggles_over_an_offer_that_one_more_token_would_make_fair():
    match = table((6, 0, 2, 2), (0, 4, 2, 2), target=(3, 3, 3, 3), haggling="on")
    play(match, "give green", "ask 2 red", "ask 2 red", "offer")
    match.play(choice(match))
    assert match.state.phase is Phase.HAGGLE
    assert acceptable(match.state, match.state.deal)


def test_normal_pays_no_demand_that_hands_over_the_game():
    match = table((5, 0, 5, 0), (2, 6, 2, 3), target=(3, 3, 3, 3), haggling="on")
    play(match, "give green", "ask 2 red", "ask 2 red", "offer", "demand blue")
    assert choice(match) == "refuse"


def test_a_family_game_between_computers_has_several_offers_and_some_haggling():
    logs = [played("four-tile", ["normal"] * 3, FAMILY, board=POND, seed=s).log for s in range(8)]
    verbs = Counter(entry.split()[0] for log in logs for entry in log)
    assert verbs["offer"] >= 4 * len(logs)
    assert verbs["demand"]


@pytest.mark.parametrize(
    ("asker", "rival", "deal"),
    [
        ((2, 2, 3, 1), (2, 3, 2, 2), ("give red", "ask 2 green")),
        ((0, 2, 2, 2), (1, 1, 2, 2), ("give blue", "ask 2 red")),
    ],
)
def test_hard_refuses_a_lopsided_deal_however_often_it_is_offered(asker, rival, deal):
    match = table(asker, rival, target=(4, 4, 4, 4))
    play(match, *deal, "offer")
    for turn in range(20):
        view = replace(match.state, turns=turn)
        assert levels.hard(match.rules, view, match.ask, Random(turn)) == "refuse"


@pytest.mark.parametrize(("greens", "answer"), [(3, "accept"), (1, "demand green")])
def test_hard_takes_a_deal_that_favours_it_and_haggles_over_one_that_nearly_does(greens, answer):
    match = table((9, 1, 1, 2), (0, 5, 3, 2), target=(3, 3, 3, 3), haggling="on")
    play(match, *["give green"] * greens, "ask 2 red", "ask 2 red", "offer")
    assert levels.hard(match.rules, match.state, match.ask, Random(0)) == answer
