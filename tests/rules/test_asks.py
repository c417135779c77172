import math
from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.rules.asks import Race, Timed, draw, flip, pips, roll

luck = st.floats(0, 1, exclude_max=True)


@given(
    luck,
    st.sampled_from([roll(), roll(5), roll(9), flip(), draw(("a", "a", "b"), 3), draw(("a",))]),
)
def test_chance_allows_its_own_outcomes(number, chance):
    assert chance.allows(chance.outcome(number))


@pytest.mark.parametrize("dice", [1, 2, 5, 6, 9, 10, 11, 30])
def test_every_face_of_every_die_is_as_likely(dice):
    rng, chance = Random(0), roll(dice)
    throws = [pips(chance.outcome(rng.random())) for _ in range(3000)]
    for position in (0, -1):
        faces = Counter(throw[position] for throw in throws)
        assert all(420 < faces[face] < 580 for face in range(1, 7))


def test_every_throw_of_six_dice_has_an_equal_share_of_luck():
    throws = {roll(6).outcome((n + 0.5) / 6**6) for n in range(6**6)}
    assert len(throws) == 6**6
    assert pips(roll(10).outcome(math.nextafter(1, 0))) == (6,) * 10


def test_a_card_cannot_be_drawn_more_often_than_the_pile_holds_it():
    assert draw(("fig", "fig", "pear"), 2).allows("draw fig fig")
    assert not draw(("fig", "fig", "pear"), 2).allows("draw pear pear")


@pytest.mark.parametrize(
    "entry", ["@99", "@1001", "@1000 p1 go", "@500 p2 go", "@500 p0 go", "@0500"]
)
def test_a_race_refuses_what_is_early_late_or_not_on_offer(entry):
    race = Race((("go",), ()), now=100, until=1000)
    assert race.allows(str(Timed(500, 0, "go")))
    assert not race.allows(entry)


def test_a_race_hides_other_seats_moves():
    assert Race((("trump",), ("trump",)), 0, 1).seen_by(frozenset({1})).moves == ((), ("trump",))
