"""The tools make what the game reads, and train on the rounds that the game really plays."""

from math import prod
from random import Random

import msgspec
import numpy as np
import pytest

from games.liars_dice.bots import duels, network
from games.liars_dice.bots.reputation import chances_by_habit
from games.liars_dice.bots.situation import situation
from games.liars_dice.rules import moves, odds
from games.liars_dice.rules.state import Phase
from tests.benchmarks.attacks.dice_responses import best_response
from tests.games.liars_dice.positions import CLASSIC, SECOND, classic, second, seen_by
from tests.matches import play
from training.liars_dice import self_play
from training.liars_dice.duels import Duel
from training.liars_dice.habits import by_habit
from training.liars_dice.rounds import deal, payoffs, place_bid
from training.liars_dice.situations import situations


def a_round(game, rng):
    cups = ["".join(rng.choices("123456", k=rng.randint(1, 6))) for _ in range(rng.randint(2, 4))]
    if game == CLASSIC:
        blind, bared = (frozenset({seat} if rng.random() < 0.3 else ()) for seat in (0, 1))
        return classic(*cups, blind=blind, bared=bared)
    options = {
        "centre": rng.choice(["open", "covered"]),
        "raise": rng.choice(["strict", "face-resets"]),
    }
    return second(*cups, centre="".join(rng.choices("123456", k=5)), options=options)


def as_arrays(match):
    rules, state, view = match.rules, match.state, seen_by(match)
    rounds = deal(np.random.default_rng(0), 1, second=rules.faces_rank)
    public = odds.count_in_public(rules, view)
    rounds.held[:] = rounds.reputations[:] = rounds.habitual[:] = 0
    for seat, hand in enumerate(state.hands):
        if odds.secret_dice(rules, view, seat):
            rounds.held[0, seat] = [hand.count(face) for face in moves.FACES]
    rounds.players[0], rounds.in_play[0] = rules.players, rules.in_play(state)
    rounds.public[0], rounds.hidden[0] = public.sure[1:], public.unseen
    rounds.total[0] = odds.count(rules, state.hands, state.centre).sure[1:]
    rounds.fine[0], rounds.resets[0] = rules.fine, rules.face_resets
    return rounds


def turns(game):
    """Each turn of some random rounds, as the game has it and as training has it."""
    rng = Random(0)
    for _ in range(25):
        match = a_round(game, rng)
        rounds, ranked = as_arrays(match), match.rules.faces_rank
        for turn in range(5):
            yield match, rounds, situations(rounds, turn, second=ranked)
            lowest = match.rules.lowest_bids(match.state.bids, rounds.in_play[0])
            if not lowest:
                break
            face = rng.choice(list(lowest))
            quantity = min(lowest[face] + rng.choice([0, 0, 1, 4]), int(rounds.in_play[0]))
            play(match, moves.bid(quantity, face))
            place_bid(rounds, turn, np.array([quantity]), np.array([face - 1]), second=ranked)


@pytest.mark.parametrize("game", [CLASSIC, SECOND])
def test_the_network_is_trained_on_the_figures_and_moves_that_the_game_gives_it(game):
    for match, _, trained in turns(game):
        now = situation(match.rules, seen_by(match, match.ask.seat))
        figures = np.divide(now.figures, network.ONE)
        assert figures == pytest.approx(trained.inputs[0, : len(figures)], abs=0.02)
        bids = [bid for face in now.faces for bid in face.bids]
        allowed = np.flatnonzero(trained.allowed[0, 2:])
        spelled = (
            moves.bid(trained.quantities[0, n], trained.faces[0, n // 4] + 1) for n in allowed
        )
        assert bids == list(spelled)
        assert list(now.calls) == np.flatnonzero(trained.allowed[0, :2]).tolist()


@pytest.mark.parametrize("game", [CLASSIC, SECOND])
def test_a_call_pays_in_training_whoever_the_rules_say_wins(game):
    for match, rounds, _ in turns(game):
        pays = payoffs(rounds, len(match.state.bids), second=match.rules.faces_rank)[0]
        for call, pay in zip(match.rules.calls if match.state.bids else (), pays, strict=False):
            after = match.rules.apply(match.state, call)[0]
            assert after.phase is not Phase.BID
            lost = [now < before for now, before in zip(after.dice, match.state.dice, strict=True)]
            assert (pay[: len(lost)] < 0).tolist() == lost


@pytest.mark.parametrize("styles", [(0, 3, 0, 0), (1, 0, 1, 1), (2, 2, 1, 2)])
def test_the_habits_that_it_trains_against_are_those_that_the_game_looks_for(styles):
    for match, _, now in turns(SECOND):
        view = seen_by(match, match.ask.seat)
        mix = by_habit(now, np.array([True]), np.array([styles]), len(view.bids))[0]
        for n in np.flatnonzero(now.allowed[0, 2:]) if now.allowed[0, 5::4].all() else ():
            bid = moves.bid(now.quantities[0, n], now.faces[0, n // 4] + 1)
            parts = chances_by_habit(match.rules, view, bid)
            chance = prod(chances[styles[part]] for part, chances in parts.items())
            assert mix[2 + n] == pytest.approx(chance, abs=0.03)


def test_the_whole_numbers_of_the_game_give_what_the_network_would():
    file = (network.STRATEGIES / "classic.msgpack").read_bytes()
    trained = self_play.train([], second=False)
    trained.layers = [
        np.divide(rows, 2**network.WEIGHT_BITS) for rows in msgspec.msgpack.decode(file)
    ]
    for _, _, now in turns(CLASSIC):
        inputs = (now.inputs * network.ONE).round()
        outputs = network.run("classic", inputs[0].astype(int).tolist())
        assert outputs == pytest.approx(
            trained.forward(inputs / network.ONE)[-1][0] * network.ONE, abs=16
        )


def test_self_play_soon_learns_to_call_unlikely_bids_more_than_likely_ones():
    trained = self_play.train([0.1] * 25, second=False)
    rounds = deal(np.random.default_rng(1), 500, second=False)
    place_bid(rounds, 0, rounds.in_play // 4 + 1, np.zeros(500, int), second=False)
    now = situations(rounds, 1, second=False)
    scores = trained.forward(now.inputs)[-1]
    calling, doubtful = scores[:, 0] - scores[:, 2:-1].mean(1), now.wanted > now.unseen / 5
    assert calling[doubtful].mean() > calling[~doubtful].mean() + 1


@pytest.mark.parametrize(("iterations", "solved"), [(2, False), (150, True)])
def test_the_solver_makes_a_table_that_the_game_can_play_by(iterations, solved, monkeypatch):
    duel = Duel(1, 2)
    duel.solve(iterations)
    table = duel.table()
    monkeypatch.setattr(duels, "_table", lambda *dice: table)
    assert (best_response((1, 2), 0) + best_response((1, 2), 1) < 1.02) == solved


def test_the_strategies_take_at_most_three_megabytes():
    assert 0 < sum(file.stat().st_size for file in network.STRATEGIES.iterdir()) < 3_000_000
