from collections import Counter
from random import Random

import pytest

from games.liars_dice.bots import hints
from games.liars_dice.bots.levels import best_play, hard, normal
from tests.games.liars_dice.positions import CLASSIC, SECOND, WITH_BID, classic, second, seen_by
from tests.matches import play, playtest


def choices(level, match, tries=200):
    view = seen_by(match, match.ask.seat)
    return Counter(level(match.rules, view, match.ask, Random(n)) for n in range(tries))


@pytest.mark.parametrize("game", [CLASSIC, SECOND])
@pytest.mark.parametrize(("upper", "lower"), [("easy", "random"), ("normal", "easy")])
def test_each_level_beats_the_one_below(game, upper, lower):
    assert playtest(game, [upper, lower], 60, rotate=True).wins[0] >= 0.65 * 60


@pytest.mark.parametrize(("game", "games"), [(CLASSIC, 200), (SECOND, 60)])
def test_hard_beats_normal(game, games):
    assert playtest(game, ["hard", "normal"], games, rotate=True).wins[0] >= 0.57 * games


@pytest.mark.parametrize(
    ("game", "players", "median"), [(CLASSIC, 2, 6), (CLASSIC, 4, 16), (SECOND, 2, 15)]
)
def test_games_between_normal_players_last_about_as_long_as_expected(game, players, median):
    tally = playtest(game, ["normal"] * players, 40)
    assert tally.finished == 40
    assert tally.percentile(0.5) == pytest.approx(median, rel=0.3)


@pytest.mark.parametrize("level", [normal, hard])
def test_a_bid_that_cannot_be_true_is_called(level):
    match = classic("12", "345")
    play(match, "bid 3 sixes")
    assert set(choices(level, match)) == {"liar"}


@pytest.mark.parametrize("level", [normal, hard])
def test_what_the_centre_and_its_own_dice_prove_is_never_challenged(level):
    match = second("123", "445", centre="44123")
    play(match, "bid 4 fours")
    assert "challenge" not in choices(level, match)


def test_normal_mostly_bids_what_it_holds_and_sometimes_bluffs():
    bids = choices(normal, classic("55512", "12345"), 600)
    honest = sum(times for bid, times in bids.items() if "five" in bid)
    bluffs = sum(times for bid, times in bids.items() if "six" in bid or "four" in bid)
    assert honest > 360
    assert bluffs > 5


def test_normal_turns_a_die_to_make_a_pair_and_sometimes_only_pretends():
    turns = choices(normal, second("135", "11", centre="33124", keep=False))
    assert turns.most_common(1)[0][0] == "turn 1 to 3"
    assert {turn[-1] for turn in turns} <= set("135")
    assert set(choices(normal, second("115", "11", keep=False))) == {"keep", "pretend"}


def mix_in(match):
    return best_play(match.rules, seen_by(match, match.ask.seat), match.ask).mix


@pytest.mark.parametrize(
    "cups", [("12", "34"), ("12335", "12345", "12345")], ids=["table", "network"]
)
def test_hard_makes_each_move_as_often_as_its_mix_says(cups):
    match = classic(*cups)
    mix, made = mix_in(match), choices(hard, match, 1000)
    assert set(made) <= set(mix)
    assert max(mix.values()) < 0.9
    assert all(made[move] / 1000 == pytest.approx(mix[move], abs=0.05) for move in mix)


def test_hard_bluffs_on_every_face_that_it_lacks_alike():
    mix = mix_in(classic("55512", "12345", "12345"))
    bluffs = [sum(mix[bid] for bid in mix if face in bid) for face in ("three", "four", "six")]
    assert bluffs[0] > 0.01
    assert bluffs == pytest.approx([bluffs[0]] * 3)


def test_hard_bids_after_it_has_announced_a_change():
    match = second("11", "135", options=WITH_BID)
    play(match, "bid 9 twos", "turn 1 to 3")
    assert set(choices(hard, match, 20)) <= set(match.ask.moves)


def test_a_hint_says_how_often_to_make_a_move_that_is_drawn_by_lot():
    match = classic("12", "34")
    move, share = next(iter(mix_in(match).items()))
    words = hints.explain(match.rules, seen_by(match, 0), match.ask, move)
    assert words.endswith(f"To stay hard to read, do it {share:.0%} of the time.")
    assert "habit" not in words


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
