import pytest

from engine.errors import BadRequest
from engine.paths import MAPS
from engine.rules.asks import Decision, roll
from engine.rules.controller import PUBLIC
from games.pretentiousness_and_piracy.rules import events as ev
from games.pretentiousness_and_piracy.rules.state import Phase
from tests.games.pretentiousness_and_piracy.positions import (
    BENNETS,
    CATHERINE,
    DARCY,
    ESTATES,
    GAME,
    HEART,
    LOT,
    PRIME,
    cash,
    county,
)
from tests.matches import CATALOGUE, play, played, start

CHOICE, UNDERDOG = {"carriage": "choice"}, {"helm": "underdog"}


@pytest.mark.parametrize(("dice", "ways"), [("5 2", (2, 5, 7)), ("3 3", (3, 6))])
def test_a_suitor_may_go_by_either_die_or_by_the_total(dice, ways):
    match = county(options=CHOICE)
    play(match, f"roll {dice}")
    assert match.ask == Decision(0, tuple(f"go {steps}" for steps in ways))
    play(match, f"go {ways[0]}")
    assert (match.state.suitors[0].at, match.state.turns) == (ways[0], 1)


def test_the_salary_is_paid_only_if_the_chosen_way_reaches_home():
    for move, salaries in (("go 1", []), ("go 2", [50])):
        match = county(options=CHOICE, at=[HEART])
        events = play(match, "roll 1 2", move)
        assert [e.amount for e in events if isinstance(e, ev.Earned)] == salaries


@pytest.mark.parametrize(("purses", "last"), [([100, 500, 500], 0), ([100, 100, 500], 1)])
def test_whoever_is_last_steers_the_pirate_and_of_several_the_latest(purses, last):
    match = county(3, UNDERDOG, phase=Phase.PIRATE, cash=purses)
    play(match, "roll 1 3")
    assert match.ask == Decision(last, ("go 1", "go 3", "go 4"))


def test_the_underdog_keeps_the_loot_and_is_not_robbed():
    match = county(3, UNDERDOG, phase=Phase.PIRATE, cash=[900, 100, 300], at=[CATHERINE] * 3)
    play(match, "roll 1 3", "go 4")
    assert cash(match) == [400, 900, 0]
    assert match.ask == roll(2, by=0)


def test_the_pirate_burns_the_underdogs_gem_like_any_other():
    match = county(options=UNDERDOG, phase=Phase.PIRATE, cash=[900, 100], gems={7: (1,)})
    assert ev.Burned(1, 7) in play(match, "roll 1 3", "go 1")


@pytest.mark.parametrize(("owners", "hearts"), [((), 2), ((1,), 0)])
def test_only_the_first_gem_on_a_vacant_space_wins_hearts(owners, hearts):
    match = county(options={"new-estate": "2"}, gems={LOT: owners})
    play(match, "roll 2 3", "buy")
    assert match.state.suitors[0].hearts == hearts


@pytest.mark.parametrize("owners", [(0,), (0, 0)])
def test_with_safe_cottages_the_pirate_leaves_one_gem(owners):
    match = county(options={"safe-cottages": "on"}, phase=Phase.PIRATE, gems={9: owners})
    play(match, "roll 1 2")
    assert match.state.gems[9] == (0,)


def test_with_equal_turns_the_round_is_finished_once_the_county_is_full():
    gems = {step: (1,) for step in ESTATES if step not in (DARCY, LOT)}
    match = county(options={"equal-turns": "on"}, gems=gems)
    play(match, "roll 2 3", "buy")
    assert match.ask == roll(2, by=1)
    play(match, "roll 4 6")
    assert match.state.cause is ev.Cause.FULL


def test_suitors_and_the_pirate_roll_as_many_dice_as_are_set():
    match = county(options={"dice": "3"})
    play(match, "roll 1 1 3")
    assert match.history(PUBLIC)[-2].text == "Ruby rolls 1, 1 and 3"
    assert county(options={"dice": "3"}, phase=Phase.PIRATE).ask == roll(3)


def test_suitors_begin_with_as_many_gems_as_are_set_if_their_homes_have_room():
    assert county(options={"home-gems": "4"}).state.gems[DARCY] == (0,) * 4
    with pytest.raises(BadRequest, match="room for 4 gems"):
        start(GAME, 2, {"home-gems": "5"})


def test_a_visit_after_the_ball_wins_the_affection_times_the_charm():
    match = county(options={"affection": "2", "charm": "3"}, charmed=[True], gems={PRIME: (0,)})
    play(match, "roll 1 1")
    assert (match.state.suitors[0].at, match.state.suitors[0].hearts) == (BENNETS, 6)


@pytest.mark.parametrize("preset", CATALOGUE[GAME].presets, ids=lambda preset: preset.name)
def test_under_a_preset_the_county_usually_fills_and_nobody_is_ruined(preset):
    board = preset.map and MAPS / preset.map
    ends = [
        played(GAME, ["normal"] * 4, preset.options, seed=seed, board=board).state
        for seed in range(20)
    ]
    assert sum(end.cause is ev.Cause.FULL for end in ends) >= 15
    assert all(len(end.in_play) == 4 for end in ends)
