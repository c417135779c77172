import pytest

from engine.rules.asks import Ending
from engine.rules.awards import awards, unrivalled
from engine.rules.controller import Feat, Scale, tallied
from engine.rules.course import Course, course_of, score_items, turning_point
from engine.rules.match import Position
from tests.matches import played, start


def ended(winners, *scores, game="four-tile"):
    """A game without events, which these seats won, and a course with these scores."""
    match = start(game, len(scores[0]))
    match.positions[-1] = Position(match.state, (), Ending(winners, len(scores) - 1))
    return match, Course(scores, "turn", Scale("Points"))


@pytest.mark.parametrize(
    ("winners", "scores", "step", "text"),
    [
        ((1,), [(0, 0), (2, 0), (2, 2), (2, 3), (2, 5)], 3, "Sky overtakes Ruby for good"),
        ((1,), [(0, 0), (0, 1), (2, 1), (2, 3)], 3, "Sky snatches it from Ruby"),
        ((0,), [(0, 0), (1, 0), (1, 1), (2, 1), (3, 1)], 3, "Ruby pulls clear for good"),
        ((), [(0, 0), (1, 0), (1, 1), (2, 2)], 2, "Ruby’s lead is gone"),
        ((1,), [(0, 0), (1, 0), (2, 0)], 1, "Ruby goes ahead, in vain"),
    ],
)
def test_the_turning_point_is_where_the_lead_changed_for_the_last_time(winners, scores, step, text):
    point = turning_point(*ended(winners, *scores))
    assert (point.step, point.text) == (step, text)


def test_a_game_that_was_always_level_has_no_turning_point():
    assert turning_point(*ended((), (0, 0), (1, 1))) is None


def test_a_game_with_one_loser_turns_where_they_fell_behind():
    scores = (-3, -3, -3), (-1, -3, -2), (0, -1, -2), (0, 0, -1)
    point = turning_point(*ended((0, 1), *scores, game="season-salad"))
    assert (point.step, point.text) == (2, "Goldie is left behind")


def test_the_course_has_the_scores_at_the_end_of_each_turn():
    log = ["roll 1 1", "enter", "roll 1 2"]
    match = start("line-of-sight", log=log)
    after_one_turn = tuple(each.score for each in start("line-of-sight", log=log[:2]).standings)
    match.stop()
    assert course_of(match).scores[:2] == ((0, 0), after_one_turn) != ((0, 0), (0, 0))


def test_rail_routes_scores_routes_tickets_and_the_bonus():
    items = score_items(played("rail-routes", ["easy"] * 2, seed=1))
    assert list(items) == ["Routes", "Tickets", "Bonus"]
    assert max(items["Bonus"]) == 10


def test_a_comeback_and_the_seat_that_led_until_then_are_honoured():
    scores = (0, 0), (3, 0), (9, 2), (9, 4), (9, 8), (9, 10)
    assert [(a.title, a.seat, a.text) for a in awards(*ended((1,), *scores), 3)] == [
        ("The comeback", 1, "Was 7 behind after turn 2, and won"),
        ("Pacemaker", 0, "Led for 4 of the 5 turns"),
    ]


@pytest.mark.parametrize(("slip", "titles"), [(1, ["Led all the way"]), (2, [])])
def test_to_lead_all_the_way_is_never_to_be_behind(slip, titles):
    scores = (0, 0), (1, slip), (4, 2), (6, 2), (9, 2)
    assert [award.title for award in awards(*ended((0,), *scores), 3)] == titles


def test_hot_dice_are_the_highest_average_that_a_seat_threw():
    match = start("line-of-sight", log=["roll 1 2", "roll 6 5"] * 3)
    match.stop()
    (hot,) = (each for each in awards(match, course_of(match), 9) if each.title == "Hot dice")
    assert (hot.seat, hot.text) == (1, "Averaged 5.5 over 6 dice")


def test_nobody_wins_an_award_that_another_seat_has_equalled():
    level = tallied("Level", [0, 1, 0, 1], "{} times")
    clear = tallied("Clear", [0, 1, 1, 0, 1], "{} times")
    once = tallied("Once", [0], "{} times")
    assert unrivalled([*level, *clear, *once]) == [Feat("Clear", 1, 3, "3 times")]
