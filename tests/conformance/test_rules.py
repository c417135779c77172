"""What holds for every game in the catalogue."""

import os
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from random import Random

import pytest

from engine.bots.seats import decide
from engine.lab.playout import play_out
from engine.rules.asks import Decision
from engine.rules.controller import PUBLIC
from engine.rules.match import IllegalMove, Match
from engine.storage.saves import open_match, write_save
from tests.conformance.cases import every_table, has_secrets, invariants, some_tables
from tests.faces import reactions
from tests.matches import CATALOGUE, played, setup_for

NONSENSE = ("", " ", "move", "roll 7", "roll", "take 99 99", "@5 p9 x", "é\0", "-1")


@pytest.mark.parametrize(("game", "players", "options"), every_table())
def test_random_play_keeps_the_rules(game, players, options):
    match = played(game.id, ["random"] * players, options, seed=players, limit=1500)
    check = invariants(game).check
    for position in match.positions:
        check(match.rules, position.state)
        hash((position.state, position.events))  # only immutable values can be hashed
        if isinstance(ask := position.ask, Decision):
            assert ask.seat in range(players)
            assert len(set(ask.moves)) == len(ask.moves) > 0
    assert all(entry.isascii() and entry.isprintable() and len(entry) < 600 for entry in match.log)


@pytest.mark.parametrize(("game", "players", "options"), some_tables())
def test_a_game_between_computer_players_ends_and_replays(game, players, options, tmp_path):
    kinds = ["normal", "easy"] * players
    match = played(game.id, kinds[:players], options, seed=1)
    assert match.ending, "the game was cut off"
    assert match.ending.turns > 0
    assert set(match.ending.winners) <= set(range(players))
    invariants(game).check(match.rules, match.state)

    history = match.history(PUBLIC)
    assert history
    assert not any(word.lower() in ("you", "your") for r in history for word in r.text.split())
    for at in range(0, len(match.positions), 7):
        assert len(match.rules.standings(match.view(PUBLIC, at))) == players

    write_save(tmp_path / "save.json", match.setup, match.log, finished=True)
    assert open_match(tmp_path / "save.json", CATALOGUE).positions == match.positions


@pytest.mark.parametrize(("game", "players", "options"), some_tables())
def test_only_listed_moves_are_accepted(game, players, options):
    whole = played(game.id, ["random"] * players, options, seed=2, limit=150)
    match, rng = Match(whole.setup), Random(0)
    for entry in whole.log:
        before = match.state
        strays = [*NONSENSE, f"{entry} x", *rng.choices(whole.log, k=4)]
        for stray in strays:
            ask = match.ask
            if stray in ask.moves if isinstance(ask, Decision) else ask.allows(stray):
                continue
            with pytest.raises(IllegalMove, match=r"\w+.*[.!?]$"):
                match.play(stray)
            assert match.state is before
        match.play(entry)


@pytest.fixture(scope="module")
def elsewhere():
    """Another process, in which sets of words come out in another order."""
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("PYTHONHASHSEED", "2" if os.getenv("PYTHONHASHSEED") == "1" else "1")
            assert process.submit(hash, "word").result() != hash("word")
        yield process


@pytest.mark.parametrize(("game", "players", "options"), some_tables())
def test_a_seed_gives_the_same_game_in_another_process(game, players, options, elsewhere):
    kinds = ["normal", "random", "easy"] * players
    setup = setup_for(game.id, kinds[:players], options, seed=3)
    theirs = elsewhere.submit(play_out, setup, setup.make_rules(), 120)
    assert theirs.result() == play_out(setup, setup.make_rules(), 120)


@pytest.mark.parametrize(
    ("game", "players", "options"), some_tables(filter(has_secrets, CATALOGUE))
)
def test_a_secret_changes_nothing_that_another_seat_sees_or_does(game, players, options):
    whole = played(game.id, ["easy"] * players, options, seed=4, limit=200)
    rng, twins = Random(0), 0
    for at in range(1, len(whole.log), max(1, len(whole.log) // 12)):
        match = Match(whole.setup, whole.log[:at])
        seat = match.ask.seat if isinstance(match.ask, Decision) else rng.randrange(players)
        log = invariants(game).twin(match, seat, rng)
        if log is None:
            continue
        twin = Match(whole.setup, log)
        assert len(log) == at
        assert twin.log != match.log
        twins += twin.state != match.state
        for eyes in (frozenset({seat}), PUBLIC):
            assert twin.view(eyes) == match.view(eyes)
            for step in range(at + 1):
                assert twin.events(eyes, step) == match.events(eyes, step)
        assert reactions(twin) == reactions(match)
        assert twin.undo_point() == match.undo_point()
        for mine, theirs in zip(match.positions, twin.positions, strict=True):
            assert outwardly(mine.ask, seat) == outwardly(theirs.ask, seat)
        if isinstance(match.ask, Decision):
            for level in ("easy", "normal"):  # test_search.py has `hard`, which is slow
                moves = {
                    decide(game, m.rules, level, m.view(frozenset({seat})), m.ask, m.luck)
                    for m in (match, twin)
                }
                assert len(moves) == 1
    everything = frozenset(range(players))
    if any(whole.view(everything, at) != whole.view(PUBLIC, at) for at in range(len(whole.log))):
        assert twins >= 2, "twin() found too few positions to prove anything"


def outwardly(ask, seat):
    """What the room can tell of an ask: who is asked, and their choices unless private."""
    if isinstance(ask, Decision):
        return ask.seat, ask.private, None if ask.private and ask.seat != seat else ask.moves
    return type(ask), getattr(ask, "seat", None)
