import pytest

from engine.rules.asks import Decision, Ending, roll
from engine.rules.controller import PUBLIC
from engine.rules.match import IllegalMove
from games.donkey_kong.rules.controller import advice
from games.donkey_kong.rules.events import Climbed, Hit
from games.donkey_kong.rules.places import START
from games.donkey_kong.rules.state import State
from tests.matches import play, stage, start

GAME = "donkey-kong"


def position(climbers, barrels=(), *, turns=0, **options):
    """A game in which the first seat is about to roll. Rungs are given by name."""
    match = start(GAME, len(climbers), options)
    names = match.rules.site.names

    def places(given):
        return tuple(names.index(at) if isinstance(at, str) else at for at in given)

    return stage(match, State(places(climbers), places(barrels), turns=turns))


def climbing(climbers, barrels=(), **more):
    return position(climbers, barrels, ladders="climb", **more)


def named(match, places):
    return [match.rules.site.names[place] for place in places]


def test_the_shipped_site_has_48_spaces_and_nine_ladders():
    site = start(GAME).rules.site
    assert site.last == 48
    assert list(site.ladder_tops) == [4, 6, 8, 14, 16, 18, 26, 28, 30]
    assert list(site.ladder_tops.values()) == [21, 19, 17, 35, 33, 31, 47, 45, 43]


def test_the_highest_roll_starts_and_play_goes_clockwise():
    match = start(GAME, 3, log=["roll 2", "roll 1", "roll 5"])
    assert match.ask == roll(by=2)
    assert match.state.turns == 0
    play(match, "roll 1")
    assert match.ask == roll(by=0)


def test_only_those_tied_for_the_start_roll_again():
    match = start(GAME, 3, log=["roll 6", "roll 1", "roll 6", "roll 1"])
    assert match.ask == roll(by=2)
    play(match, "roll 2")
    assert (match.state.contest, match.ask) == (None, roll(by=2))


def test_a_climber_moves_by_the_die_past_barrels_and_ladders():
    match = position((2, START), (3,))
    play(match, "roll 5")
    assert match.state.climbers == (7, START)


def test_moving_past_the_last_space_wins_at_once_with_any_roll():
    match = position((46, 47), (48,), turns=9)
    play(match, "roll 6")
    assert match.ask == Ending((0,), 10)
    assert (match.state.climbers[1], match.state.barrels) == (47, (48,))


def test_stopping_on_the_last_space_does_not_win():
    match = position((46, START))
    play(match, "roll 2")
    assert match.ending is None


def test_a_climber_who_stops_at_a_foot_must_climb():
    match = position((START, START))
    assert Climbed(0, 21) in play(match, "roll 4")
    assert (match.state.climbers[0], match.ask) == (21, roll(by=1))


def test_nobody_climbs_down():
    match = position((20, START))
    play(match, "roll 1")
    assert match.state.climbers[0] == 21


def test_a_hit_sends_the_climber_to_the_start_and_the_barrel_to_the_top():
    match = position((9, START), (11,))
    assert Hit(11, (0,), (0,)) in play(match, "roll 2")
    assert match.state.climbers[0] == START
    assert match.state.barrels == (47,)  # from 48, since the barrels then roll


def test_a_barrel_at_the_foot_hits_before_the_climb():
    match = position((3, START), (4,))
    assert Climbed(0, 21) not in play(match, "roll 1")
    assert match.state.climbers[0] == START


def test_a_barrel_at_the_top_hits_after_the_climb():
    assert Hit(21, (0,), (0,)) in play(position((3, START), (21,)), "roll 1")


def test_every_barrel_rolls_one_space_and_hits_whoever_is_there():
    match = position((START, 10), (11, 25))
    play(match, "roll 1")
    assert (match.state.climbers, match.state.barrels) == ((1, START), (48, 24))


def test_a_barrel_that_leaves_space_1_spares_the_start_and_hits_on_the_last_space():
    events = play(position((9, START, 48), (1,)), "roll 1")
    assert [event for event in events if isinstance(event, Hit)] == [Hit(48, (2,), (0,))]


def test_a_barrel_is_added_after_each_round_until_there_are_four():
    match, counts = start(GAME, 2, log=["roll 1", "roll 2"]), []
    for _turn in range(12):
        play(match, "roll 1" if len(counts) < 6 else "roll 2")
        counts.append(len(match.state.barrels))
    assert counts == [0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 4, 4]


def test_a_new_barrel_hits_on_the_last_space():
    match = position((START, 48), turns=1)
    play(match, "roll 1")
    assert (match.state.climbers, match.state.barrels) == ((1, START), (48,))


def test_a_hit_takes_every_climber_and_every_barrel_on_the_space():
    match = position((9, 10, 10, 12), (11, 11, 40))
    assert Hit(10, (0, 1, 2), (0, 1)) in play(match, "roll 1")
    assert match.state.climbers == (START, START, START, 12)
    assert match.state.barrels == (48, 48, 39)


def test_the_barrel_of_one_hit_can_make_another_on_the_last_space():
    match = position((9, 48), (10,))
    play(match, "roll 1")
    assert match.state.climbers == (START, START)


def test_barrels_may_wait_for_the_end_of_the_round():
    match = start(GAME, 2, {"barrels": "every-round"})
    stage(match, State((START, START), (40,)))
    play(match, "roll 1")
    assert match.state.barrels == (40,)
    play(match, "roll 1")
    assert match.state.barrels == (39, 48)


def test_with_climb_each_foot_on_the_way_is_a_choice():
    match = climbing((3, START))
    play(match, "roll 4")
    assert match.ask == Decision(0, ("move 21", "move 6a", "move 7"))
    play(match, "move 21")
    assert match.state.climbers[0] == 21


def test_with_climb_stopping_at_a_foot_does_nothing_until_the_next_turn():
    match = climbing((START, START))
    play(match, "roll 4", "roll 1", "roll 1")
    assert set(match.ask.moves) == {"move 4a", "move 5"}


def test_a_climber_may_stop_on_a_rung_and_goes_on_upwards():
    match = climbing((4, START))
    play(match, "roll 2", "move 4b", "roll 1", "roll 2")
    assert match.state.climbers[0] == 22


@pytest.mark.parametrize(("die", "place"), [(1, "20"), (3, "20"), (4, "4b"), (6, "4b")])
def test_a_barrel_at_the_top_of_a_ladder_takes_it_on_four_or_more(die, place):
    match = climbing((START, START), (21, 40))
    play(match, "roll 1")
    assert match.ask == roll(1)
    play(match, f"roll {die}")
    assert named(match, match.state.barrels) == [place, "39"]


def test_each_barrel_at_a_top_has_its_own_die():
    match = climbing((START, START), (21, 21, 47))
    play(match, "roll 1", "roll 6 1 5")
    assert named(match, match.state.barrels) == ["4b", "20", "26b"]


def test_a_barrel_comes_down_one_rung_a_move_and_hits_whoever_is_there():
    match = climbing((START, "4a"), ("4b", "6b", "8a"))
    play(match, "roll 1")
    assert match.state.climbers[1] == START
    assert named(match, match.state.barrels) == ["48", "6a", "8"]


def test_with_jump_barrels_ignore_ladders():
    match = position((START, START), (21,))
    play(match, "roll 1")
    assert match.state.barrels == (20,)


def test_a_refusal_names_the_places_that_the_roll_allows():
    match = climbing((4, START))
    play(match, "roll 2")
    with pytest.raises(IllegalMove, match=r"A roll of 2 cannot end there. Choose 4b or 6\."):
        match.play("move 9")


def test_the_history_and_the_standings_tell_of_a_hit():
    match = position((9, 10, 22), (11,))
    play(match, "roll 1")
    assert match.history(PUBLIC)[-1].text == "A barrel knocks Ruby and Sky down"
    standings = match.rules.standings(match.state)
    assert [each.text for each in standings] == ["At the start", "At the start", "Space 22 of 48"]
    assert standings[2].score > standings[0].score


def test_with_climb_the_standings_count_the_shortest_way_left():
    match = climbing((3, 14, "26b"))
    low, high, rung = match.rules.standings(match.state)
    assert (low.text, high.text, rung.text) == ("14 steps to go", "17 steps to go", "3 steps to go")
    assert rung.score > low.score > high.score


@pytest.mark.parametrize(("most", "barrels"), [("0", ()), ("1", (30,)), ("2", (30, 48))])
def test_the_ape_stops_at_the_most_barrels(most, barrels):
    match = position((START, START), (31,) * len(barrels[:1]), turns=1, **{"most-barrels": most})
    play(match, "roll 1")
    assert match.state.barrels == barrels


@pytest.mark.parametrize(
    ("fall", "hit_on", "lands_on"),
    [("1", 34, "16"), ("1", 33, "16"), ("1", "26a", "26"), ("1", 16, "start"), ("2", 44, "4")],
)
def test_a_short_fall_ends_at_the_foot_of_a_ladder_behind(fall, hit_on, lands_on):
    barrel = "26b" if hit_on == "26a" else hit_on + 1
    match = climbing((START, hit_on), (barrel,), fall=fall)
    play(match, "roll 1")
    if match.state.teetering:
        play(match, "roll 1")
    assert named(match, match.state.climbers) == ["1", lands_on]


def test_a_climber_who_falls_on_a_barrel_is_hit_again():
    match = position((START, 33), (34, 17), fall="1")
    play(match, "roll 1")
    assert (match.state.climbers, match.state.barrels) == ((1, START), (48, 48))


def test_a_climber_who_falls_to_a_foot_does_not_jump_back_up():
    match = position((3, START), (21,), fall="1")
    play(match, "roll 1")
    assert match.state.climbers[0] == 4


def test_a_fast_barrel_hits_only_where_it_stops_and_stops_on_the_last_space():
    match = position((START, 10, 20), (11, 23, 2), **{"barrel-steps": "3"})
    play(match, "roll 1")
    assert (match.state.climbers, match.state.barrels) == ((1, 10, START), (8, 48, 48))


@pytest.mark.parametrize(("rungs", "stop"), [("1", "22"), ("3", "4c"), ("4", "4c")])
def test_a_ladder_is_as_long_as_its_rungs(rungs, stop):
    match = climbing((4, START), rungs=rungs)
    play(match, "roll 3")
    assert f"move {stop}" in match.ask.moves


@pytest.mark.parametrize(("die", "place"), [(5, "20"), (6, "4b")])
def test_a_barrel_needs_the_chosen_roll_to_take_a_ladder(die, place):
    match = climbing((START, START), (21,), **{"tips-on": "6"})
    play(match, "roll 1", f"roll {die}")
    assert named(match, match.state.barrels) == [place]


def test_a_crowd_of_barrels_gets_a_warning_only_if_they_roll_every_turn():
    def tip(barrels):
        options = {"ladders": "climb", "most-barrels": "8", "barrels": barrels}
        return advice(start(GAME, 4, options).setup.terms)

    assert "very long game" in tip("every-turn")
    assert tip("every-round") == ""
