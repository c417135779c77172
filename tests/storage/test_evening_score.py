import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from engine.rules.cast import CAST
from engine.storage.evening_score import points_for, score_of
from engine.storage.evenings import new_evening
from tests.evenings import FAMILY, result

EVENING = new_evening(FAMILY, ())


def score(*games, evening=EVENING):
    return score_of(evening, {f"{n}.json": result(evening, g) for n, g in enumerate(games)})


@pytest.mark.parametrize(
    ("places", "points"),
    [
        ((1, 2), (2, 0)),
        ((2, 4, 1, 3), (4, 0, 6, 2)),
        ((1, 1, 3, 4), (5, 5, 2, 0)),  # a shared win
        ((1, 1, 1, 4), (4, 4, 4, 0)),  # one loser
        ((1, 1, 1), (2, 2, 2)),  # a draw
        ((1, None, 2), (3, 2, 1)),  # the second sat out
    ],
)
def test_points(places, points):
    assert points_for(places) == points


@given(st.lists(st.none() | st.integers(1, 8), min_size=2, max_size=8))
def test_every_game_gives_out_as_much_and_sitting_out_gives_the_average(places):
    points, seats = points_for(places), len(places)
    assert sum(points) == seats * (seats - 1)
    assert {p for p, place in zip(points, places, strict=True) if place is None} <= {seats - 1}


def test_the_last_picks_and_the_latest_game_decides_between_two():
    assert score().picker is None
    assert score((1, 2, 4, 3)).picker.name == "Cy"
    assert score((1, 2, 4, 3), (1, 2, 3, 4)).picker.name == "Sprocket"
    assert score((1, 2, 3, 4), (1, 2, 4, 3)).picker.name == "Cy"


def test_wins_break_a_tie_and_otherwise_the_crown_is_shared():
    by_wins = score((1, 2, 3, 4), (3, 2, 4, 1))
    assert by_wins.totals[:2] == (8, 8)
    assert by_wins.verdict(crowned=True) == "Ann is the champion"
    shared = score((1, 2, 3, 4), (2, 1, 3, 4))
    assert shared.verdict(crowned=True) == "Ann and Bob share the crown"


def test_seats_are_followed_through_any_order_of_play_and_a_stand_in_is_passed_over():
    evening = new_evening(FAMILY[:2], ())
    ann, bob = evening.seats
    game = result(evening, (2, 1, 3), seats=(bob, CAST[3].seated("normal", "pink"), ann))
    (played,) = score_of(evening, {"a.json": game}).rounds
    assert (played.points, played.won) == ((0, 2), (False, False))


def test_only_its_own_games_count():
    other = replace(EVENING, id="20260101-200000-abcdef")
    results = {name: result(EVENING, (1, 2, 3, 4)) for name in ("a.json", "b.json")}
    results["c.json"] = result(other, (4, 3, 2, 1))
    assert score_of(replace(EVENING, set_aside=("b.json",)), results).totals == (6, 4, 2, 0)
