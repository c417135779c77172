"""Approaches an equilibrium of the rounds that are too many to tabulate.

One network plays every seat and follows the policy gradient, with a reward for mixing its moves
that fades as it learns. Some seats have a reputation. Some of those play up to it, and the rest
know of it and play to win, so the network learns to punish a habit no further than is safe.
"""

from collections.abc import Iterable

import numpy as np
from msgspec import Struct
from numpy.random import Generator

from training.liars_dice.habits import by_habit
from training.liars_dice.network import Network
from training.liars_dice.rounds import SEATS, Array, Rounds, deal, payoffs, pick, place_bid, shares
from training.liars_dice.situations import situations

WIDTHS = (122, 96, 64, 27)  # the outputs are two calls, 24 bids and the seat's prospects
_ROUNDS = 1024  # for each step
_RATES = (3e-3, 1e-4)  # at the start and at the end
_MIXING = (0.1, 0.02)
_TREMBLE = 0.04  # how often any bid at all is tried
_SET_IN_WAYS = 0.85  # how many of its moves a seat with a habit makes by it
_UNLIKELY = 0.15  # a line of play is followed past every call until it is this unlikely


class Turn(Struct, frozen=True):
    """The same turn of all the rounds that lasted so long."""

    signals: list[Array]
    seats: Array
    reach: Array  # how much each round counts, or 0 for a seat that is not learning
    mix: Array
    calls: Array  # what each call would pay to each seat
    guesses: Array  # of each bid's worth, which make the estimates less noisy
    going_on: Array  # the rounds in which a bid was tried
    tried: Array  # which move that was
    likelihood: Array  # that it would be tried


def train(steps: Iterable[float], *, second: bool) -> Network:
    """Each step says how far the training has come, from 0 to 1."""
    rng = np.random.default_rng(0)
    network = Network(rng, WIDTHS)
    for done in steps:
        turns = _play(network, deal(rng, _ROUNDS, second=second), rng, second=second)
        mixing = _MIXING[0] * (_MIXING[1] / _MIXING[0]) ** done
        by_layer = zip(*(turn.signals for turn in turns), strict=True)
        rate = (_RATES[0] + (_RATES[1] - _RATES[0]) * done) * min(1, 0.05 + 50 * done)
        network.climb([np.vstack(each) for each in by_layer], _slopes(turns, mixing), rate)
    return network


def _play(network: Network, rounds: Rounds, rng: Generator, *, second: bool) -> list[Turn]:
    turns: list[Turn] = []
    reach = np.ones(len(rounds.players), np.float32)
    while size := len(reach):
        turn, rows = len(turns), np.arange(size)
        seats, now = turn % rounds.players, situations(rounds, turn, second=second)
        signals = network.forward(now.inputs)
        scores = np.where(now.allowed, signals[-1][:, :-1], -1e9)
        mix = np.exp(np.maximum(scores - scores.max(1, keepdims=True), -30)) * now.allowed
        mix = shares(mix)
        habitual = rounds.habitual[rows, seats]
        habit = by_habit(now, habitual, rounds.styles[rows, seats][habitual], turn)
        mix[habitual] += _SET_IN_WAYS * (habit - mix[habitual])

        bidding = mix[:, 2:].sum(1)
        persists = np.where(reach >= _UNLIKELY, bidding > 1e-4, bidding)
        going_on = np.flatnonzero(rng.random(size) < persists)
        tries = (1 - _TREMBLE) * shares(mix[going_on, 2:])
        tries += _TREMBLE * shares(now.allowed[going_on, 2:].astype(np.float32))
        bids = pick(rng, tries)
        true = np.take_along_axis(rounds.total, now.faces, 1).repeat(4, 1) >= now.quantities
        turns.append(
            Turn(
                signals,
                seats,
                reach * ~habitual,
                mix,
                payoffs(rounds, turn, second=second),
                signals[-1][:, -1:] + 0.6 * (true - now.chances),
                going_on,
                bids + 2,
                persists[going_on] * tries[np.arange(len(bids)), bids],
            )
        )
        reach = reach[going_on] * bidding[going_on] / persists[going_on]
        rounds = rounds.only(going_on)
        quantity, face = now.quantities[going_on, bids], now.faces[going_on, bids // 4]
        place_bid(rounds, turn, quantity, face, second=second)
    return turns


def _slopes(turns: list[Turn], mixing: float) -> Array:
    """How each output should move, found by carrying the payoffs back from the last turn."""
    slopes, later = [], np.zeros((0, SEATS), np.float32)
    for turn in reversed(turns):
        rows, on, mix = np.arange(len(turn.seats)), turn.going_on, turn.mix
        worth = np.hstack([turn.calls[rows, :, turn.seats], turn.guesses])
        surprise = later[np.arange(len(on)), turn.seats[on]] - worth[on, turn.tried]
        worth[on, turn.tried] += surprise / turn.likelihood
        error = (mix * worth).sum(1) - turn.signals[-1][:, -1]
        worth -= mixing * np.log(mix + 1e-20)
        advantage = worth - (mix * worth).sum(1, keepdims=True)
        slopes.append(np.column_stack([mix * advantage, 0.2 * error]) * turn.reach[:, None])
        outcome = turn.calls[:, 0] * mix[:, :1] + turn.calls[:, 1] * mix[:, 1:2]
        outcome[on] += later * (mix[on, turn.tried] / turn.likelihood)[:, None]
        later = outcome
    return np.vstack(slopes[::-1], dtype=np.float32)
