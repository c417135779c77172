from random import Random

import pytest
from msgspec.structs import replace

from engine.lab.columns import COLUMNS, find_column
from engine.lab.comparison import Comparison, Result
from engine.lab.findings import Findings
from engine.lab.playtest import Playtest, Tally
from engine.lab.ranking import beyond_luck, rank
from engine.lab.statistics import share_of
from engine.lab.variants import Basis, Variant, make_variants
from tests.matches import CATALOGUE, start

WINS = find_column("first_player_wins")
SETUP = start("liars-dice").setup
BLANK = Findings.of(Playtest(SETUP, 1), Tally(games=1))


def result(wins, games=1000, **varied):
    found = replace(BLANK, games=games, wins=(wins, games - wins), lengths={5: games})
    return Result(Variant(varied, SETUP), found)


def marked(results):
    return [row.number for row in rank(results, 1000, WINS).rows if beyond_luck(row.changes)]


@pytest.mark.parametrize(("hits", "games"), [(0, 40), (1, 40), (20, 40), (999, 1000), (40, 40)])
def test_a_widened_share_is_wilsons_interval_at_that_width(hits, games):
    assert WINS.widen(share_of(hits, games), 3.3) == pytest.approx(share_of(hits, games, 3.3))


def test_a_difference_that_stands_out_among_two_is_luck_among_a_hundred():
    assert marked([result(500), result(570)]) == [1]
    assert marked([result(500), result(570), *[result(500)] * 98]) == []


def test_tables_of_equal_variants_seldom_have_a_mark():
    rng = Random(1)
    tables = ([result(rng.getrandbits(1000).bit_count()) for _ in range(20)] for _ in range(100))
    assert sum(bool(marked(table)) for table in tables) <= 5


def test_nothing_is_marked_on_a_handful_of_games():
    assert marked([result(0, 29), result(29, 29)]) == []
    assert marked([result(0, 30), result(30, 30)]) == [1]


def test_equal_figures_share_a_rank_and_an_unplayed_variant_comes_last():
    results = [Result(Variant({}, SETUP)), result(600), result(400), result(400)]
    rows = rank(results, 1000, WINS).rows
    assert [(row.number, row.rank) for row in rows] == [(2, 1), (3, 1), (1, 3), (0, 4)]


def test_an_effect_is_the_mean_change_over_every_setting_of_the_other_names():
    wins = {("off", "off"): 500, ("off", "on"): 510, ("on", "off"): 300, ("on", "on"): 330}
    results = [result(count, lives=lives, dime=dime) for (lives, dime), count in wins.items()]
    effects = rank(results, 1000, WINS).effects
    assert [(e.name, e.changes[WINS.name].value, beyond_luck(e.changes)) for e in effects] == [
        ("lives", pytest.approx(-0.19), [WINS.name]),
        ("dime", pytest.approx(0.02), []),
    ]


def test_variants_take_turns_so_that_a_run_cut_short_has_played_them_alike():
    basis = Basis(game=CATALOGUE["liars-dice"], kinds=("random",) * 2, presets=())
    steps = Comparison(make_variants(basis, {"players": ["2", "3", "4"]}), 10**9).run(jobs=1)
    for _ in range(6):
        results = next(steps)
    assert [each.games for each in results] == [50, 50, 50]
    assert rank(results, 10**9, COLUMNS[0]).partial
