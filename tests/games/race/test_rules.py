from fractions import Fraction

import pytest
from msgspec.structs import replace

from engine.errors import BadRequest
from engine.rules.asks import Ending
from engine.rules.controller import PUBLIC
from engine.rules.help_page import help_page
from engine.rules.match import IllegalMove
from games.race.rules import events as ev
from games.race.rules.controller import MOST_GOES, advice, visits
from games.race.rules.odds import odds_of
from tests.games.race.maps import strip
from tests.games.race.positions import places, race
from tests.matches import play, played, setup_for, start

CARDS = "text,count,move,miss,again\nOn,1,3\nBack,2,-2\nNap,1,,1\nGo,1,,,yes\n"
CHUTES_AND_LADDERS = (
    "1-38 4-14 9-31 21-42 28-84 36-44 51-67 71-91 80-100 "
    "16-6 47-26 49-11 56-53 62-19 64-60 87-24 93-73 95-75 98-78"
)


def after(match, *entries):
    play(match, *entries)
    return places(match)


def test_chutes_and_ladders_takes_the_published_number_of_rolls():
    """Althoen, King and Schilling (1993) give 39.225. This solves the chain in fractions."""
    jumps = [tuple(map(int, jump.split("-"))) for jump in CHUTES_AND_LADDERS.split()]
    match = start("race", 2, {"finish": "exact"}, board=strip(100, jumps=jumps))
    rules, rows = match.rules, {}
    for place in range(100):  # rolls(place) = row["rolls"] + the sum of row[next] * rolls(next)
        state, row = replace(match.state, tokens=((place,), (0,))), {"rolls": Fraction(1)}
        for face in rules.ask(state).words:
            (end,), _ = rules.apply(state, f"roll {face}")[0].tokens
            row[end] = row.get(end, 0) + Fraction(1, 6)
        rows[place] = row
    for place in reversed(range(100)):
        leaves = 1 - rows[place].pop(place, 0)
        solved = {key: share / leaves for key, share in rows.pop(place).items()}
        for row in (row for row in rows.values() if place in row):
            weight = row.pop(place)
            row.update({key: row.get(key, 0) + weight * share for key, share in solved.items()})
    assert round(solved["rolls"], 3) == Fraction("39.225")
    assert odds_of(rules.course, rules.dice).turns[0] == pytest.approx(39.225, abs=0.1)


def test_all_tokens_begin_on_the_start_and_the_first_seat_begins():
    match = race(players=3, tokens=2)
    assert (places(match), match.ask.seat) == ([[0, 0]] * 3, 0)


def test_a_token_moves_by_the_total_of_the_dice_and_the_turn_passes():
    match = race(60, dice=3, faces=20)
    assert not match.ask.allows("roll 21 1 1")
    assert after(match, "roll 20 1 7") == [[28], [0]]
    assert match.ask.seat == 1


def test_the_player_chooses_among_tokens_that_stand_apart():
    match = race(at=[[0, 5, 5], [0, 0, 0]])
    play(match, "roll 2")
    assert match.ask.moves == ("move 5 to 7", "move start to 2")
    assert after(match, "move 5 to 7")[0] == [0, 7, 5]


def test_a_token_leaves_the_start_only_on_the_roll_that_enters_and_moves_by_it():
    match = race(enter=6, tokens=2)
    assert ev.Stuck(0) in play(match, "roll 5")
    assert after(match, "roll 6", "roll 1", "roll 2") == [[0, 0], [8, 0]]


def test_the_roll_that_gives_another_does_so_even_if_it_could_not_be_used():
    match = race(enter=1, again_on=6)
    play(match, "roll 6")
    assert (places(match), match.ask.seat, match.state.turn) == ([[0], [0]], 0, 1)


@pytest.mark.parametrize(("finish", "place"), [("past", 20), ("exact", 18), ("bounce", 17)])
def test_too_high_a_roll_finishes_or_cannot_be_used_or_is_counted_back(finish, place):
    assert after(race(finish=finish, at=[[18], [0]]), "roll 5")[0] == [place]


def test_a_bounce_stops_at_the_start():
    match = race(2, finish="bounce")
    assert after(match, "roll 6") == [[0], [0]]


def test_a_jump_is_a_ladder_if_it_leads_onward_and_a_slide_if_not():
    match = race(jumps=[(2, 9), (4, 1)])
    jumps = [e for e in play(match, "roll 2", "roll 4") if isinstance(e, ev.Jumped)]
    assert (places(match), [jump.ladder for jump in jumps]) == ([[9], [1]], [True, False])


def test_passing_over_a_space_sets_nothing_off():
    match = race(
        20, {1: {"miss": 1}, 2: {"move": 5}}, jumps=[(3, 9)], at=[[0], [2]], meeting="bump"
    )
    assert after(match, "roll 4") == [[4], [2]]
    assert match.state.misses == (0, 0)


def test_each_space_that_a_token_is_carried_to_applies_in_the_same_way():
    match = race(20, {3: {"move": 2}, 9: {"repeat": True}, 12: {"move": -1}}, jumps=[(5, 9)])
    assert after(match, "roll 3")[0] == [11]


def test_a_token_rests_where_it_has_already_stopped_during_this_roll():
    match = race(20, {2: {"move": 2}, 4: {"move": 3}, 7: {"move": -3}})
    assert after(match, "roll 2")[0] == [4]
    assert after(match, "roll 1", "roll 3")[0] == [7], "where it began this roll does not count"


@pytest.mark.parametrize(("finish", "place"), [("past", 20), ("exact", 18), ("bounce", 17)])
def test_being_carried_obeys_the_rule_for_the_finish(finish, place):
    match = race(20, {18: {"move": 5}}, finish=finish, at=[[16], [0]])
    assert after(match, "roll 2")[0] == [place]


def test_being_carried_never_takes_a_token_behind_the_start():
    assert after(race(20, {2: {"move": -9}}), "roll 2")[0] == [0]


def test_the_mover_chooses_a_way_at_a_fork():
    match = race(branches=[(2, 3, 10)])
    assert after(match, "roll 2", "roll 4", "move start to A2") == [[2], ["A2"]]
    play(match, "roll 5")
    assert match.ask.moves == ("move 2 to 11", "move 2 to 7")


def test_two_ways_to_one_space_are_no_choice():
    assert after(race(branches=[(1, 2, 4)]), "roll 5")[0] == [5]


@pytest.mark.parametrize("carrier", [{"move": 3}, {"card": True}])
def test_the_mover_chooses_at_a_fork_while_being_carried_too(carrier):
    match = race(20, {1: carrier, "A2": {"miss": 1}}, branches=[(2, 3, 10)], cards=CARDS)
    play(match, "roll 1", *["draw 1"] * ("card" in carrier))
    assert match.ask.moves == ("move 1 to A2", "move 1 to 4")
    assert after(match, "move 1 to A2")[0] == ["A2"]
    assert match.state.misses == (1, 0)


def test_backwards_a_token_keeps_to_the_way_that_it_is_on():
    spaces = {"A3": {"move": -4}, 11: {"move": -3}}
    match = race(20, spaces, branches=[(2, 3, 10)], at=[["A2"], ["A2"]])
    assert after(match, "roll 1", "roll 3") == [[1], [8]]


def test_a_token_that_bounces_off_the_end_of_a_branch_goes_back_along_it():
    match = race(finish="bounce", branches=[(12, 3, 20)], at=[["A3"], [0]])
    assert after(match, "roll 3")[0] == ["A2"]


@pytest.mark.parametrize(("meeting", "place"), [("share", 7), ("bump", 0), ("swap", 2)])
def test_rivals_stay_or_go_to_the_start_or_to_where_the_mover_stood(meeting, place):
    match = race(jumps=[(4, 7)], at=[[2, 7], [7, 7], [7, 4]], meeting=meeting)
    assert after(match, "roll 2", "move 2 to 4") == [[7, 7], [place, place], [place, 4]]


@pytest.mark.parametrize("meeting", ["bump", "swap"])
@pytest.mark.parametrize(("roll", "place"), [(1, 0), (2, 20), (3, 8)])
def test_nobody_is_met_on_the_start_or_the_finish_or_a_safe_space(meeting, roll, place):
    spaces, jumps = {8: {"safe": True}}, [(6, 0), (7, 20)]
    match = race(20, spaces, jumps=jumps, at=[[5, 5], [place, 1]], meeting=meeting)
    assert after(match, f"roll {roll}") == [[place, 5], [place, 1]]


def test_a_token_that_is_swapped_sets_nothing_off():
    match = race(20, {3: {"move": 9, "miss": 2}}, at=[[3], [5]], meeting="swap")
    assert after(match, "roll 2") == [[5], [3]]
    assert match.state.misses == (0, 0)


def test_a_space_costs_turns_which_are_missed_one_at_a_time_and_count_as_turns():
    match = race(20, {1: {"miss": 2}})
    play(match, "roll 1", "roll 2", "miss", "roll 2")
    assert match.ask.moves == ("miss",)
    play(match, "miss", "roll 2")
    assert (match.ask.verb, match.ask.seat, match.state.turn) == ("roll", 0, 7)


def test_only_the_space_where_a_token_rests_costs_a_turn_or_gives_a_roll_or_a_card():
    match = race(20, {1: {"move": 1, "miss": 1, "again": True, "card": True}}, cards=CARDS)
    play(match, "roll 1")
    assert (match.state.misses, match.ask.verb, match.ask.seat) == ((0, 0), "roll", 1)


def test_two_reasons_earn_one_roll_within_the_same_turn():
    match = race(20, {6: {"again": True}}, again_on=6)
    assert after(match, "roll 6", "roll 1") == [[7], [0]]
    assert (match.ask.seat, match.state.turn) == (1, 2)


def test_a_turn_to_miss_cancels_another_roll():
    match = race(20, {6: {"miss": 1}}, again_on=6)
    play(match, "roll 6")
    assert match.ask.seat == 1


@pytest.mark.parametrize(
    ("card", "place", "misses", "seat"), [(1, 7, 0, 1), (2, 2, 0, 1), (3, 4, 1, 1), (4, 4, 0, 0)]
)
def test_a_card_is_obeyed(card, place, misses, seat):
    match = race(20, {4: {"card": True}}, cards=CARDS)
    assert after(match, "roll 4", f"draw {card}")[0] == [place]
    assert (match.state.misses[0], match.ask.seat) == (misses, seat)


def test_a_card_is_obeyed_as_a_space_is_but_draws_no_second_card():
    spaces = {4: {"card": True}, 12: {"card": True, "miss": 1}}
    match = race(20, spaces, jumps=[(7, 12)], cards=CARDS, at=[[0], [4], [12]], meeting="bump")
    assert after(match, "roll 4") == [[4], [0], [12]], "the meeting comes before the card"
    assert after(match, "draw 1") == [[12], [0], [0]]
    assert (match.state.misses[0], match.ask.verb) == (1, "roll")


def test_the_pile_is_reshuffled_when_it_runs_out():
    match = race(20, {place: {"card": True} for place in (1, 2)}, cards="text,count\nA,2\nB,1")
    play(match, "roll 1", "draw 2", "roll 1")
    with pytest.raises(IllegalMove):
        match.play("draw 2")
    assert ev.Reshuffled() in play(match, "draw 1", "roll 1", "draw 1")
    assert match.state.pile == ("1", "1", "2")


def test_the_first_player_with_every_token_on_the_finish_wins():
    match = race(at=[[19, 19], [20, 18]])
    play(match, "roll 1")
    assert not match.ending
    play(match, "roll 2")
    assert match.ask == Ending((1,), 2)


def test_time_is_called_on_rivals_who_can_only_bump_each_other():
    board = strip(12, jumps=[(1, 5), (2, 5)], faces=2, meeting="bump")
    match = played("race", ["normal"] * 2, board=board)
    assert (len(match.log), match.ending.winners, places(match)) == (MOST_GOES, (1,), [[0], [5]])
    assert f"{MOST_GOES:,}" in help_page(match.setup.game, match.setup.options)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("move finish", "is home"),
        ("move start", "roll of 6 to leave"),
        ("move 9 to 10", "roll of 2 cannot end there"),
    ],
)
def test_a_token_that_cannot_move_says_why(move, reason):
    match = race(at=[[20, 0, 9, 4], [0] * 4], enter=6)
    play(match, "roll 2")
    assert reason in match.rules.objection(match.state, 0, move)


def test_the_history_tells_a_whole_roll():
    spaces = {4: {"card": True}, 12: {"again": True}}
    match = race(20, spaces, jumps=[(7, 12)], cards=CARDS, at=[[0], [12]], meeting="bump")
    play(match, "roll 4", "draw 1")
    assert [remark.text.removeprefix("Ruby ") for remark in match.history(PUBLIC)] == [
        "rolls 4",
        "moves to 4",
        "draws a card: go on 3",
        "goes on 3, to 7",
        "climbs to 12",
        "bumps Sky",
        "earns another roll",
    ]


def test_the_heat_map_counts_each_space_where_a_token_stops():
    match = race(jumps=[(2, "A2")], branches=[(3, 2, 9)])
    board = match.setup.plan.board
    stops = [s for event in play(match, "roll 2") for s in visits(match.rules, board, event)]
    assert [space.place.item for space in stops] == ["object 3", "object 23"]


def test_options_under_which_the_finish_is_out_of_reach_are_refused_with_the_cure():
    with pytest.raises(BadRequest, match=r'A token on 19 can never .* Set "finish" to past'):
        setup_for("race", 2, {"dice": "2", "finish": "exact"}, board=strip(20))


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({}, "dice decide"),
        ({"again-on": "7"}, "none gives another"),
        ({"faces": "2", "tokens": "4"}, "very long"),
    ],
)
def test_the_setup_screen_gets_a_tip(options, words):
    assert words in advice(setup_for("race", 2, options, board=strip(100)).terms)


def test_the_help_page_is_headed_by_the_map_and_tells_only_of_the_rules_in_force():
    words = {"title": "Mud Run", "blurb": "Get muddy.", "story": "It rained.\n\nAnd rained."}
    setup = setup_for("race", board=strip(20, {3: {"miss": 1}}, dice=2, meeting="swap", **words))
    page = help_page(setup.game, setup.options, setup.plan.board)
    assert page.startswith("# Mud Run\n\n**Get muddy.**\n\nIt rained.\n\nAnd rained.\n\n# The aim")
    assert all(words in page for words in ("Roll 2 dice", "**swap**", "**hourglass**"))
    assert not any(words in page for words in ("ladder", "fork", "card", "**bump**", "shield"))
