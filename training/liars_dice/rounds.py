"""Thousands of rounds of either game at once, at all sorts of tables, as arrays.

Every array has a row for each round. Faces count from 0 here.
"""

from typing import Any, Self

import numpy as np
from msgspec import Struct
from msgspec.structs import astuple
from numpy.random import Generator
from numpy.typing import NDArray

from games.liars_dice.bots.habits import PARTS

Array = NDArray[Any]

SEATS = 8
FACES = np.arange(6)
_DIE = [1 / 6] * 6


class Rounds(Struct):
    players: Array
    held: Array  # by seat and face, the dice that only that seat has seen
    public: Array  # by face, the dice that everybody can count on
    total: Array  # by face, all that a call would find
    hidden: Array  # how many dice are not public
    in_play: Array
    fine: Array  # what a wrong Liar! costs, in lost rounds
    resets: Array  # whether a higher face may take any quantity
    reputations: Array  # by seat, the chance that it has each style of each part of a turn
    habitual: Array  # by seat, whether it really plays by habit
    styles: Array  # by seat and part, if it does
    claims: Array  # by seat and face, how bold its latest bid on that face was
    lowest: Array  # by face, the least quantity that may be bid, or 0
    quantity: Array  # of the last bid
    face: Array
    jump: Array  # how far the last bid was above the least
    followed: Array  # whether it kept to the face before it
    opening: Array  # the face of the first bid, or -1

    def only(self, rows: Array) -> Self:
        return type(self)(*(column[rows] for column in astuple(self)))


def deal(rng: Generator, size: int, *, second: bool) -> Rounds:
    """Seat 0 opens. The usual tables come up most, and every option now and then."""

    def sometimes(chance: float, *shape: int) -> Array:
        return rng.random((size, *shape)) < chance

    tables = (60, 14, 16, 4, 3, 1, 2) if second else (44, 20, 22, 6, 4, 2, 2)
    players = rng.choice(np.arange(2, SEATS + 1), size, p=np.divide(tables, 100))
    seated = np.arange(SEATS) < players[:, None]
    each = np.where(sometimes(0.75), 5, np.where(sometimes(0.4), 3, rng.integers(2, 11, size)))
    if second:
        fallen = sometimes(0.15) * rng.integers(0, 4, size)
        wealth = rng.gamma(3.5, size=(size, SEATS)) * seated
        wealth *= (each * (players + fallen) / wealth.sum(1))[:, None]
        dice = np.maximum(1, wealth.round().astype(int)) * seated
    else:
        left = rng.integers(1, each[:, None] + 1, (size, SEATS))
        dice = np.where(sometimes(0.35, 1), each[:, None], left) * seated
    hands = np.zeros((size, SEATS, 6), int)
    hands[seated] = rng.multinomial(dice[seated], _DIE)

    centre = np.zeros((size, 6), int)
    blind = bared = np.zeros((size, SEATS), bool)
    if second:
        centre = rng.multinomial(np.where(sometimes(0.85), 5, rng.integers(0, 11, size)), _DIE)
        _make_pairs(rng, hands, dice, centre)
        bared = dice == 1
        hands[bared] = 1
    else:
        blind, bared = sometimes(0.03, SEATS), sometimes(0.07, SEATS)
        bared &= ~blind
    covered = sometimes(0.12)
    public = (hands * bared[..., None]).sum(1) + centre * ~covered[:, None]
    reputations, habitual, styles = _characters(rng, seated)
    return Rounds(
        players=players,
        held=(hands * ~(blind | bared)[..., None]).astype(np.int8),
        public=public,
        total=hands.sum(1) + centre,
        hidden=(dice * ~bared).sum(1) + centre.sum(1) * covered,
        in_play=dice.sum(1) + centre.sum(1),
        fine=np.where(sometimes(0 if second else 0.08), rng.integers(2, 4, size), 1),
        resets=sometimes(0.12 if second else 0),
        reputations=reputations,
        habitual=habitual,
        styles=styles,
        claims=np.zeros((size, SEATS, 6), np.float32),
        lowest=np.ones((size, 6), int),
        quantity=np.zeros(size, int),
        face=np.full(size, -1),
        jump=np.zeros(size, int),
        followed=np.zeros(size, bool),
        opening=np.full(size, -1),
    )


def _make_pairs(rng: Generator, hands: Array, dice: Array, centre: Array) -> None:
    """Whoever may change a die turns their lowest into a pair that the centre favours."""
    rows, seats = np.nonzero((hands.max(2) == 1) & (dice > 1))
    held = hands[rows, seats]
    new = (held * (1 + centre[rows] + FACES / 4 + 2 * rng.random(held.shape))).argmax(1)
    old = (held * (new[:, None] != FACES)).argmax(1)
    hands[rows, seats, new] += 1
    hands[rows, seats, old] -= 1


def _characters(rng: Generator, seated: Array) -> tuple[Array, Array, Array]:
    """A reputation is a little less often deserved than it claims."""
    seats = seated.sum()
    suspicion = np.clip(rng.uniform(-0.9, 1.25, seats), 0, 1)
    vagueness = rng.choice([0.5, 2, 10], (seats, 1))
    beliefs = [shares(rng.gamma(vagueness * usual)) for usual in PARTS]
    reputations = np.zeros((*seated.shape, sum(map(len, PARTS))), np.float32)
    habitual, styles = np.zeros_like(seated), np.zeros((*seated.shape, len(PARTS)), np.int8)
    reputations[seated] = np.hstack(beliefs) * suspicion[:, None]
    habitual[seated] = rng.random(seats) < 0.85 * suspicion
    styles[seated] = np.column_stack([pick(rng, belief) for belief in beliefs])
    return reputations, habitual, styles


def shares(weights: Array) -> Array:
    return np.asarray(weights / (weights.sum(-1, keepdims=True) + 1e-30))


def pick(rng: Generator, chances: Array) -> Array:
    """One place in each row."""
    return np.asarray((chances / rng.standard_exponential(chances.shape).clip(1e-12)).argmax(1))


def spread(rounds: Rounds) -> Array:
    return np.asarray(0.5 + 0.37 * np.sqrt(rounds.hidden), np.float32)


def place_bid(rounds: Rounds, turn: int, quantity: Array, face: Array, *, second: bool) -> None:
    rows = np.arange(len(face))
    excess = quantity - rounds.public[rows, face] - rounds.hidden / 6
    boldness = np.clip(1 + excess / spread(rounds) / 2, 0.25, 2)
    rounds.claims[rows, turn % rounds.players, face] = boldness
    rounds.jump, rounds.followed = quantity - rounds.lowest[rows, face], face == rounds.face
    rounds.quantity, rounds.face = quantity, face
    if not turn:
        rounds.opening = face
    lowest = np.repeat(quantity[:, None] + 1, 6, 1)
    if second:
        higher = np.where(rounds.resets, 1, quantity)[:, None]
        lowest = np.where(face[:, None] < FACES, higher, lowest * (face[:, None] == FACES))
    rounds.lowest = lowest * (lowest <= rounds.in_play[:, None])


def payoffs(rounds: Rounds, turn: int, *, second: bool) -> Array:
    """By call and seat, what each would gain on the others if the call were made now."""
    seats, players = np.arange(SEATS), rounds.players[:, None]
    caller, bidder = seats == turn % players, seats == (turn - 1) % players
    over = (rounds.total[np.arange(len(players)), rounds.face] - rounds.quantity)[:, None]
    if second:
        gain = np.where(over < 0, 1, -1) * (caller * 1.0 - bidder)
        return np.stack([gain, gain], 1).astype(np.float32)
    liar = np.where(over < 0, bidder, caller * rounds.fine[:, None])
    spot_on = np.where(over == 0, (seats < players) & ~caller, caller)
    losses = np.stack([liar, spot_on], 1).astype(np.float32)
    others = (losses.sum(2, keepdims=True) - losses) / (players[..., None] - 1)
    return np.asarray(others - losses, np.float32)
