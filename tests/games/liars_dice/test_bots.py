from collections import Counter
from random import Random

import pytest

from games.liars_dice.bots import beliefs, hints
from games.liars_dice.bots.levels import normal
from tests.games.liars_dice.positions import CLASSIC, SECOND, classic, second, seen_by
from tests.matches import play, playtest


def choices(level, match, tries=200):
    view = seen_by(match, match.ask.seat)
    return Counter(level(match.rules, view, match.ask, Random(n)) for n in range(tries))


@pytest.mark.parametrize("game", [CLASSIC, SECOND])
@pytest.mark.parametrize("seats", [["easy", "random"], ["normal", "easy"]], ids="-".join)
def test_each_level_beats_the_one_below(game, seats):
    assert playtest(game, seats, 100, rotate=True).wins[0] >= 75


@pytest.mark.parametrize("game", [CLASSIC, SECOND])
def test_hard_beats_normal(game):
    assert playtest(game, ["hard", "normal"], 20, rotate=True).wins[0] >= 14


def test_hard_reads_a_bold_opening_as_a_strong_hand():
    match = classic("44412", "12356")
    play(match, "bid 3 fours")
    belief = beliefs.read(match.rules, seen_by(match, 1), 0, Random(0))
    assert sum(beliefs.spread(belief, 4)[2:]) > 0.4  # one hand in five, before the bid
    assert sum(beliefs.spread(belief, 1)[2:]) < 0.2


@pytest.mark.parametrize(
    ("game", "players", "median"), [(CLASSIC, 2, 6), (CLASSIC, 4, 16), (SECOND, 2, 19)]
)
def test_games_between_normal_players_last_about_as_long_as_expected(game, players, median):
    tally = playtest(game, ["normal"] * players, 100)
    assert tally.finished == 100
    assert tally.percentile(0.5) == pytest.approx(median, rel=0.3)


def test_normal_calls_a_bid_that_cannot_be_true():
    match = classic("12", "345")
    play(match, "bid 3 sixes")
    assert set(choices(normal, match)) == {"liar"}


def test_normal_never_challenges_what_the_centre_and_its_own_dice_prove():
    match = second("123", "445", centre="44123")
    play(match, "bid 4 fours")
    assert "challenge" not in choices(normal, match)


def test_normal_mostly_bids_what_it_holds_and_sometimes_bluffs():
    bids = choices(normal, classic("55512", "12345"))
    honest = sum(times for bid, times in bids.items() if "five" in bid)
    bluffs = sum(times for bid, times in bids.items() if "six" in bid or "four" in bid)
    assert honest > 120
    assert bluffs > 5


def test_normal_believes_a_bid_more_when_other_rivals_have_named_its_face():
    calls = []
    for first, then in (("1 four", "2 fours"), ("1 one", "2 twos")):
        match = classic("11111", "11111", "11111", "41235")
        play(match, f"bid {first}", f"bid {then}", "bid 5 fours")
        calls.append(choices(normal, match)["liar"])
    assert calls[0] < calls[1]


def test_normal_turns_a_die_to_make_a_pair_and_sometimes_only_pretends():
    assert set(choices(normal, second("135", "11", centre="33124", keep=False))) == {"turn 1 to 3"}
    assert set(choices(normal, second("115", "11", keep=False))) == {"keep", "pretend"}


@pytest.mark.parametrize(
    ("move", "figure"),
    [
        ("liar", "needs 1 of the 2 dice out of sight. By the odds alone it fails 69%"),  # 25 in 36
        ("spot on", "exactly 2 fours is 28%"),  # 10 in 36
        ("bid 3 sixes", "needs 2 of the 2 dice out of sight: 3%"),  # 1 in 36
    ],
)
def test_a_hint_gives_the_true_odds(move, figure):
    match = classic("11", "46")
    play(match, "bid 2 fours")
    assert figure in hints.explain(match.rules, seen_by(match, 1), match.ask, move)
