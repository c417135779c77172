from random import Random

import pytest

from engine.lab.findings import Baseline, Findings
from engine.lab.statistics import mean_of, percentile, share_of


def findings(wins, games=None, draws=0, lengths=None):
    games = games or sum(wins) + draws
    return Findings(
        game="any",
        board="",
        fingerprint="",
        kinds=("normal",) * len(wins),
        options={},
        rotate=False,
        seed=0,
        games=games,
        draws=draws,
        moves=0,
        wins=tuple(wins),
        lengths=lengths or {10: games},
        visits={},
    )


@pytest.mark.parametrize("games", [1, 10, 1000])
@pytest.mark.parametrize("share", [0, 0.3, 1])
def test_the_ends_of_an_interval_are_where_the_sample_is_two_deviations_off(games, share):
    value, low, high = share_of(round(games * share), games)
    assert 0 <= low <= value <= high <= 1
    assert low < high
    for end in (low, high):
        assert (value - end) ** 2 == pytest.approx(1.96**2 * end * (1 - end) / games, 1e-3, 1e-12)


def test_the_interval_holds_the_true_share_about_95_times_in_100():
    random = Random(1)
    samples = (sum(random.random() < 0.3 for _ in range(150)) for _ in range(1000))
    assert 930 <= sum(not share_of(wins, 150).excludes(0.3) for wins in samples) <= 970


def test_lengths_have_a_mean_and_percentiles():
    lengths = {10: 5, 20: 4, 110: 1}
    assert mean_of(lengths).value == 24
    assert [percentile(lengths, share) for share in (0.5, 0.51, 0.95)] == [10, 20, 110]
    assert mean_of({}) is None
    assert percentile({}, 0.5) is None


@pytest.mark.parametrize(
    ("wins", "draws", "verdict"),
    [
        ((560, 440), 0, "A has the edge, with 56.0% of games where 50.0% is even."),
        ((515, 485), 0, "No seat has an edge"),
        ((380, 380, 240), 0, "C is at a disadvantage"),
        ((7, 3), 0, "Too few games"),
        ((2, 1, 0, 0, 0, 0, 0, 0), 0, "Too few games"),
        ((0, 0), 50, "Nobody won"),
        ((30, 5), 965, "A has the edge"),
    ],
)
def test_the_verdict_claims_no_more_than_the_games_show(wins, draws, verdict):
    assert findings(wins, draws=draws).fairness("ABC").startswith(verdict)


@pytest.mark.parametrize("seats", [2, 8])
def test_a_fair_game_is_seldom_called_unfair_however_many_play(seats):
    random, alarms = Random(seats), 0
    for _ in range(500):
        winners = random.choices(range(seats), k=400)
        alarms += findings([winners.count(seat) for seat in range(seats)]).outlier() is not None
    assert 10 <= alarms <= 40


def test_a_change_in_length_is_told_only_if_it_is_more_than_luck():
    before = Baseline("the last run", findings((50, 50), lengths={20: 50, 40: 50}))
    slight, marked = ({20: 48, 40: 52}, {10: 50, 30: 50})
    assert "about as long" in before.change_in_length(findings((50, 50), lengths=slight))
    assert "10.0 turns shorter" in before.change_in_length(findings((50, 50), lengths=marked))
