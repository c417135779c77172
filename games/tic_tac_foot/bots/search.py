"""What a mark is worth, at once and a few flips ahead.

The coin has two sides, so averaging over both is exact and cheap. Sampled play-outs are too noisy
to tell the best few cells apart.
"""

from games.tic_tac_foot.rules.controller import TicTacFoot

COMPLETE = 10**6
_GROWTH = 3  # how much more a line is worth for each mark in it
_WIDTH = 3  # the cells that are tried for each later flip


def weigh(rules: TicTacFoot, move: str, same: int, other: int) -> tuple[int, int]:
    """What the mark on the cells `same` gains by this move, in lines built and lines blocked."""
    builds = blocks = 0
    for line in rules.squares[move].lines:
        if not line & other:
            count = (line & same).bit_count()
            builds += COMPLETE if count + 1 == rules.length else (_GROWTH - 1) * _GROWTH**count
        if not line & same:
            blocks += _GROWTH ** (line & other).bit_count()
    return builds, blocks


def gains(rules: TicTacFoot, mine: int, theirs: int, *, own: bool) -> dict[str, int]:
    """For each empty cell, what a player gains by drawing their own mark there, or the rival's."""
    sign, same, other = (1, mine, theirs) if own else (-1, theirs, mine)
    empty = (move for move, square in rules.squares.items() if not square.bit & (mine | theirs))
    return {move: sign * sum(weigh(rules, move, same, other)) for move in empty}


class Search:
    """One search. `mine` and `theirs` are the cells of the player to move and of the rival."""

    def __init__(self, rules: TicTacFoot) -> None:
        self._rules = rules
        self._close: float = 1.5 * _GROWTH ** (rules.length - 1)  # a lead that is half a win
        self._known: dict[tuple[int, int, int], float] = {}

    def outlooks(
        self, mine: int, theirs: int, marks: int, width: int, *, own: bool
    ) -> dict[str, float]:
        """The likeliest moves, best guess first, each from -1 (lost) to 1 so many marks on."""
        gain, outlooks = gains(self._rules, mine, theirs, own=own), {}
        for move in sorted(gain, key=gain.__getitem__, reverse=True)[:width]:
            if gain[move] >= COMPLETE:
                return {move: 1}
            bit = self._rules.squares[move].bit
            after = (theirs, mine | bit) if own else (theirs | bit, mine)
            lost = gain[move] <= -COMPLETE
            outlooks[move] = -1 if lost else -self._before_the_flip(*after, marks - 1)
        return outlooks

    def _before_the_flip(self, mine: int, theirs: int, marks: int) -> float:
        if (mine | theirs).bit_count() == len(self._rules.cells):
            return 0
        if marks == 0:
            lead = self._worth(mine, theirs) - self._worth(theirs, mine)
            return lead / (abs(lead) + self._close)
        if (mine, theirs, marks) not in self._known:
            width = _WIDTH if marks > 1 else 1
            lucky, unlucky = (
                max(self.outlooks(mine, theirs, marks, width, own=own).values())
                for own in (True, False)
            )
            self._known[mine, theirs, marks] = (lucky + unlucky) / 2
        return self._known[mine, theirs, marks]

    def _worth(self, same: int, other: int) -> int:
        lines = self._rules.lines
        return sum(_GROWTH ** (line & same).bit_count() for line in lines if not line & other)
