"""games/liars_dice/bots/habits.py for many rounds at once. A test keeps the two in step."""

import numpy as np

from games.liars_dice.bots.habits import PATIENCE, SLIPS
from training.liars_dice.rounds import Array, shares
from training.liars_dice.situations import Situations


def by_habit(now: Situations, rows: Array, styles: Array, turn: int) -> Array:
    """The mixes of the seats in these rows, which have a style for each part of a turn."""
    each, allowed = np.arange(len(styles)), now.allowed[rows]
    sure, unseen = now.sure[rows], now.unseen[rows]
    bids, quantities = allowed[:, 2:].reshape(-1, 6, 4), now.quantities[rows].reshape(-1, 6, 4)
    legal, lowest = bids[..., 0], quantities[..., 0]

    above = (now.wanted[rows] - unseen / 6) / (0.5 + 0.37 * np.sqrt(unseen))
    urge = 2 * (above - np.take(PATIENCE, styles[:, 3]))
    call = np.where(legal.any(1), allowed[:, 0] * (0.5 + 0.5 * urge / np.sqrt(1 + urge**2)), 1)

    likings = np.stack([-now.held[rows], 0 * sure, sure - lowest, 0 * sure + (np.arange(6) == 0)])
    liking = np.where(legal, likings[styles[:, min(turn, 1)], each], -99)
    favourites = legal & (liking == liking.max(1, keepdims=True))
    faces = SLIPS * shares(legal) + (1 - SLIPS) * shares(favourites)

    likely = np.where(styles[:, 2:3], sure + unseen[:, None] // 6, 0)
    aims = sum(quantities == np.maximum(lowest, likely + more)[..., None] for more in (0, 1))
    sizes = shares(bids * (SLIPS / 4 + (1 - SLIPS) * np.asarray(aims) / 2))
    raises = (1 - call[:, None]) * (faces[..., None] * sizes).reshape(-1, 24)
    return np.column_stack([call, 0 * call, raises])
