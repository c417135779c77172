import gc
import sys
from collections import Counter

import pytest

from engine.lab.playtest import Playtest, Tally
from engine.storage.saves import open_match
from tests.matches import CATALOGUE, setup_for

BOARD_GAMES = [game for game in CATALOGUE if game.workings.survey]


def total(test, jobs=1):
    tally = Tally()
    for batch in test.run(jobs):
        tally.add(batch)
    return tally


def test_a_seed_gives_the_same_figures_for_any_number_of_jobs():
    test = Playtest(setup_for("line-of-sight", ["easy", "random"], seed=7), 23, True, heat=True)
    alone = total(test)
    assert alone.games == 23
    assert total(test, 2) == total(test, 3) == alone
    other = Playtest(setup_for("line-of-sight", ["easy", "random"], seed=8), 23, True, heat=True)
    assert total(other) != alone


def test_counting_the_heat_changes_no_game():
    setup = setup_for("line-of-sight", ["easy", "easy"])
    plain, hot = total(Playtest(setup, 10)), total(Playtest(setup, 10, heat=True))
    assert not plain.visits
    assert (plain.moves, plain.wins, plain.lengths) == (hot.moves, hot.wins, hot.lengths)


@pytest.mark.parametrize("game", BOARD_GAMES, ids=lambda game: game.id)
def test_the_heat_is_what_the_game_says_was_visited(game, tmp_path):
    setup = setup_for(game.id, ["random"] * game.players[0])
    tally = total(Playtest(setup, 1, save_to=tmp_path, heat=True))
    match = open_match(next(tmp_path.glob("*.json")), CATALOGUE)
    board = setup.plan.board
    events = [event for position in match.positions for event in position.events]
    visited = Counter(t.place for e in events for t in game.workings.visits(match.rules, board, e))
    things = (*board.spaces, *board.links)
    assert visited
    assert {things[index].place: count for index, count in tally.visits.items()} == visited


def test_memory_does_not_grow_with_the_number_of_games():
    """tests/benchmarks/lab.py weighs whole processes over far more games."""
    test = Playtest(setup_for("tic-tac-foot", ["random", "random"]), 500, heat=True)
    tally, blocks = Tally(), {}
    for batch in test.run():
        tally.add(batch)
        if tally.games in (200, 500):
            gc.collect()
            blocks[tally.games] = sys.getallocatedblocks()
    assert blocks[500] - blocks[200] < 150, "one object kept for each game would be 300"


def test_a_huge_run_begins_at_once():
    batches = Playtest(setup_for("tic-tac-foot", ["random", "random"]), 10**15).run(2)
    assert next(batches).games
    batches.close()
