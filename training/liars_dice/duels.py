"""Solves a round of Liar's Dice between two by discounted counterfactual regret minimisation.

No face is special, so faces are numbered in the order in which they are first bid. That leaves
877 ways to bid up to six of a kind, few enough to remember every bid and follow every hand.
"""

from itertools import combinations_with_replacement
from math import factorial, prod

import numpy as np

from games.liars_dice.bots.duels import HIGHEST, Bidding, Table, spell
from training.liars_dice.rounds import Array

_TREMBLE = 0.0005  # any bid is made now and then, so that a foolish one gets a sound answer
_RAREST = 0.008  # a move that is rarer than this is left over from the first iterations


class Hands:
    """Every hand of so many dice."""

    def __init__(self, dice: int) -> None:
        hands = list(combinations_with_replacement(range(6), dice))
        place = {hand: at for at, hand in enumerate(hands)}
        self.counts = np.array([[hand.count(face) for hand in hands] for face in range(6)])
        ways = [factorial(dice) / prod(map(factorial, counts)) for counts in self.counts.T]
        self.chances = np.array(ways) / 6**dice
        self.holding = (self.counts.T[..., None] == np.arange(6)).reshape(-1, 36).astype(float)
        self.swapped = {
            (a, b): np.array(
                [place[tuple(sorted({a: b, b: a}.get(f, f) for f in hand))] for hand in hands]
            )
            for a in range(6)
            for b in range(a, 6)
        }


class Level:
    """All the ways to make the same number of bids. Those with one parent are neighbours."""

    def __init__(self, biddings: list[Bidding], parents: list[int]) -> None:
        self.biddings, self.parents = biddings, np.array(parents)
        self.raised, self.starts = np.unique(self.parents, return_index=True)
        self.quantities, self.faces = np.array([bids[-1] for bids in biddings]).T
        fresh = np.array([bids[-1][1] == _named(bids[:-1]) for bids in biddings])
        self.fresh = {face: np.flatnonzero(fresh & (self.faces == face)) for face in range(6)}

    def gather(self, values: Array, hands: Hands, parents: int) -> Array:
        """Sum over the bids that may follow each parent. A new face stands for all the new ones."""
        values = values.copy()
        for face, rows in self.fresh.items():
            if len(rows):
                some = values[rows]
                values[rows] = sum(some[:, hands.swapped[face, other]] for other in range(face, 6))
        sums = np.zeros((parents, values.shape[1]))
        sums[self.raised] = np.add.reduceat(values, self.starts)
        return sums

    def calls(self, mine: Hands, theirs: Hands, reach: Array) -> Array:
        """What Liar! and Spot on! pay the caller, by the hand on one side and over the other's."""
        rows = np.arange(len(reach))
        holding = (reach @ theirs.holding).reshape(-1, 6, 6)[rows, self.faces]
        over = np.add.outer(np.arange(6), np.arange(6)) - self.quantities[:, None, None]
        pays = ((2.0 * np.stack([over < 0, over == 0]) - 1) * holding[:, None]).sum(3)
        return np.asarray(pays[:, rows[:, None], mine.counts[self.faces]])


class Duel:
    """Whoever makes the bids of level `at` is player `at % 2`, and the other may call them."""

    def __init__(self, opener: int, other: int) -> None:
        self.hands = Hands(opener), Hands(other)
        self.highest = min(opener + other, HIGHEST)
        self.levels = _levels(self.highest)
        sizes = [len(hands.chances) for hands in self.hands]
        shapes = [
            ((len(level.biddings), sizes[at % 2]), (2, len(level.biddings), sizes[1 - at % 2]))
            for at, level in enumerate(self.levels)
        ]
        # For each level, an array for its bids and one for the calls of them.
        self._regrets = [[np.zeros(shape) for shape in pair] for pair in shapes]
        self._played = [[np.zeros(shape) for shape in pair] for pair in shapes]

    def solve(self, iterations: int) -> None:
        for done in range(1, iterations + 1):
            for player in (0, 1):
                self._improve(player, done)

    def _mix(self, weights: list[list[Array]]) -> tuple[list[Array], list[Array]]:
        """The chance of every bid and of every call, in proportion to the positive weights."""
        bids, calls = ([np.maximum(pair[n], 0) + 1e-30 for pair in weights] for n in (0, 1))
        for at, level in enumerate(self.levels):
            whole = level.gather(bids[at], self.hands[at % 2], calls[at - 1].shape[1] if at else 1)
            if at:
                whole += calls[at - 1].sum(0)
                calls[at - 1] /= whole
            bids[at] /= whole[level.parents]
        calls[-1] /= calls[-1].sum(0)
        return bids, calls

    def _reaches(self, bids: list[Array], player: int, tremble: float) -> list[Array]:
        """For each level, how likely this player is to do their part in it with each hand."""
        reaches = [np.ones((1, len(self.hands[player].chances)))]
        for at, level in enumerate(self.levels):
            reach = reaches[-1][level.parents]
            reaches.append(reach * (bids[at] + tremble) if at % 2 == player else reach)
        return reaches[1:]

    def _improve(self, player: int, done: int) -> None:
        mine, theirs = self.hands[player], self.hands[1 - player]
        bids, calls = self._mix(self._regrets)
        own, rival = (self._reaches(bids, who, _TREMBLE) for who in (player, 1 - player))

        def learn(at: int, kind: int, regret: Array, played: Array) -> None:
            regrets = self._regrets[at][kind]
            regrets += regret
            regrets *= np.where(regrets > 0, 1 - 1 / (1 + done**1.5), 0.5)
            self._played[at][kind] += done**2 * played

        def learn_bids(at: int, worths: Array, instead: Array, reach: Array) -> None:
            parents = self.levels[at].parents
            learn(at, 0, worths - instead[parents], reach[parents] * bids[at])

        later = np.zeros(0)
        for at, level in reversed(list(enumerate(self.levels))):
            reach, rows = rival[at] * theirs.chances, len(level.biddings)
            following = self.levels[at + 1 : at + 2]
            if at % 2 == player:
                worths = -sum(level.calls(mine, theirs, reach * calls[at][n])[n] for n in (0, 1))
                worths += sum(each.gather(later, mine, rows) for each in following)
            else:
                pays = level.calls(mine, theirs, reach)
                worths = (pays * calls[at]).sum(0)
                worths += sum(each.gather(later * bids[at + 1], mine, rows) for each in following)
                learn(at, 1, pays - worths, own[at] * calls[at])
                if following:
                    learn_bids(at + 1, later, worths, own[at])
            later = np.asarray(worths)
        if player == 0:
            worth = self.levels[0].gather(later * bids[0], mine, 1)
            learn_bids(0, later, worth, np.ones_like(worth))

    def table(self) -> Table:
        """The average of all that was played, as games/liars_dice/bots/duels.py reads it."""
        bids, calls = self._mix(self._played)
        chances = {
            bidding: bids[at][row]
            for at, level in enumerate(self.levels)
            for row, bidding in enumerate(level.biddings)
        }
        kept = [np.where(chance < _RAREST / 2, 0, chance) for chance in bids]
        reaches = [self._reaches(kept, player, 0) for player in (0, 1)]
        table = {spell(()): self._rows((), np.zeros((2, len(bids[0][0]))), chances).tobytes()}
        for at, level in enumerate(self.levels):
            for row, bidding in enumerate(level.biddings):
                reached = reaches[1 - at % 2][at][row] > 0
                rows = self._rows(bidding, calls[at][:, row], chances) * reached[:, None]
                if rows.any():
                    table[spell(bidding)] = rows.tobytes()
        return table

    def _rows(self, bidding: Bidding, calls: Array, chances: dict[Bidding, Array]) -> Array:
        hands, named = self.hands[len(bidding) % 2], _named(bidding)
        bids = [
            chances[*bidding, (quantity, min(face, named))][hands.swapped[min(face, named), face]]
            for quantity in _raises(bidding, self.highest)
            for face in range(6)
        ]
        rows = np.array([*calls, *bids]).T
        return np.asarray(np.where(rows < _RAREST, 0, 200 * rows).round(), np.uint8)


def _named(bidding: Bidding) -> int:
    return len({face for _, face in bidding})


def _raises(bidding: Bidding, highest: int) -> range:
    return range(bidding[-1][0] + 1 if bidding else 1, highest + 1)


def _levels(highest: int) -> list[Level]:
    levels: list[Level] = []
    for _ in range(highest):
        found = [
            (parent, (*bidding, (quantity, face)))
            for parent, bidding in enumerate(levels[-1].biddings if levels else [()])
            for quantity in _raises(bidding, highest)
            for face in range(min(6, _named(bidding) + 1))
        ]
        levels.append(Level([bidding for _, bidding in found], [parent for parent, _ in found]))
    return levels
