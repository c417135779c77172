"""games/liars_dice/bots/situation.py for many rounds at once. A test keeps the two in step."""

from functools import cache
from math import comb

import numpy as np
from msgspec import Struct

from games.liars_dice.bots.habits import CALLS
from training.liars_dice.rounds import FACES, Array, Rounds, spread

_MOST_DICE = 160


class Situations(Struct, frozen=True):
    """Faces are in the order in which the network sees them, with four bids on each."""

    inputs: Array
    allowed: Array  # the two calls, and then the bids
    faces: Array
    held: Array
    sure: Array
    unseen: Array
    wanted: Array  # of the unseen dice, by the last bid
    quantities: Array
    chances: Array  # that each bid is true, by the odds alone


@cache
def _tails() -> Array:
    """By number of dice, the chance of at least 0, 1, 2... of one face."""
    dice = range(_MOST_DICE)
    exactly = np.array([[comb(n, k) * 5 ** max(0, n - k) / 6**n for k in dice] for n in dice])
    return exactly[:, ::-1].cumsum(1)[:, ::-1].astype(np.float32)


def _chance(dice: Array, wanted: Array) -> Array:
    return np.asarray(_tails().take(dice * _MOST_DICE + np.maximum(wanted, 0)))


def situations(rounds: Rounds, turn: int, *, second: bool) -> Situations:
    size = len(rounds.players)
    rows = np.arange(size)
    seat, before, after = ((turn + step) % rounds.players for step in (0, -1, 1))
    held, claimed = rounds.held[rows, seat], rounds.claims.sum(1)
    secret, secret_before, secret_after = (
        rounds.held[rows, whose].sum(1) for whose in (seat, before, after)
    )
    unseen, last = rounds.hidden - secret, rounds.face[:, None] == FACES
    rank = 2000 * last + 1000 * (rounds.lowest > 0) + 14 * (held + rounds.public)
    faces = np.argsort(-(rank + 7 * (claimed > 0) + FACES), 1)
    places = faces + 6 * rows[:, None]

    held, public, lowest, claimed = (
        by_face.take(places) for by_face in (held, rounds.public, rounds.lowest, claimed)
    )
    mine, theirs = (rounds.claims[rows, whose].take(places) for whose in (seat, before))
    sure, legal, width = held + public, lowest > 0, spread(rounds)[:, None]
    quantities = np.maximum(lowest, sure + (unseen // 6 - 2)[:, None])[..., None] + np.arange(4)
    quantities[..., 0] = lowest
    chances = _chance(unseen[:, None, None], quantities - sure[..., None])
    by_face = np.stack(
        [
            legal,
            held / 2,
            (faces + 1) / 6 * second,
            np.clip((lowest - public - rounds.hidden[:, None] / 6) / width / 2, -2, 2),
            np.clip((lowest - sure - unseen[:, None] / 6) / width / 2, -2, 2),
            *chances.transpose(2, 0, 1),
            mine,
            theirs,
            (claimed - mine - theirs) / 2,
            faces == rounds.opening[:, None],
        ],
        2,
        dtype=np.float32,
    )
    by_face *= legal[..., None]

    wanted = rounds.quantity - sure[:, 0]
    true = _chance(unseen, wanted)
    last_bid = [
        np.ones(size),
        true,
        true - _chance(unseen, wanted + 1),
        np.clip(wanted / 3, -1, 2),
        _chance(rounds.hidden, rounds.quantity - public[:, 0]),
        np.minimum(rounds.jump, 3) / 2,
        rounds.followed,
        np.full(size, min(turn, 6) / 3),
    ]
    heeds = ~rounds.habitual[rows, seat]
    table = [
        rounds.players == 2,
        rounds.players / 4,
        secret / 5,
        secret_before / 5,
        secret_after / 5,
        secret == 0,
        secret_before == 0,
        secret_after == 0,
        unseen / 15,
        2 / (1 + unseen),
        rounds.fine - 1,
        rounds.resets,
        *rounds.reputations[rows, before, : -len(CALLS)].T * heeds,
        *rounds.reputations[rows, after, -len(CALLS) :].T * heeds,
        *rounds.reputations[rows, seat].T * heeds,
    ]
    rest = np.array([*last_bid, *table], np.float32).T
    rest[:, : len(last_bid)] *= turn > 0

    bids = (legal[..., None] & (quantities <= rounds.in_play[:, None, None])).reshape(size, -1)
    bids &= (wanted <= unseen)[:, None]
    liar = (turn > 0) & ((wanted > 0) | ~bids.any(1))
    spot_on = (turn > 0 and not second) & (wanted >= 0) & (wanted <= unseen)
    return Situations(
        np.hstack([by_face.reshape(size, -1), rest]),
        np.column_stack([liar, spot_on, bids]),
        faces,
        held,
        sure,
        unseen,
        wanted,
        quantities.reshape(size, -1),
        chances.reshape(size, -1),
    )
