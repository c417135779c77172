"""Each level of computer player against the one below, as rows for docs/computer-players.md.

    python -m tests.benchmarks.levels [GAME...]

The upper level takes one seat of the smallest table and the lower level the rest, rotated.
"""

import math
import sys
import time

from tests.matches import CATALOGUE, playtest

PAIRS = (("easy", "random"), ("normal", "easy"), ("hard", "normal"))
GAMES = (400, 400, 200)  # for each pair
OTHER_COUNTS = {
    "supreme-oil-monger": (60, 60, 60),  # slow, and decided by skill
    "tyrannical-oil-monger": (40, 40, 40),
    "donkey-kong": (400, 400, 800),  # so close that fewer games show nothing
    "pretentiousness-and-piracy": (400, 400, 800),
    "four-tile": (400, 400, 800),
}
WITH_CHOICES = {"donkey-kong": {"ladders": "climb"}, "tic-tac-foot": {"line": "4"}}


def interval(wins, games):
    """Wilson's 95% interval."""
    share, spread = wins / games, 1.96**2 / games
    half = math.sqrt(spread * (share * (1 - share) + spread / 4))
    return [(share + spread / 2 + side * half) / (1 + spread) for side in (-1, 1)]


def main(*wanted):
    for game in (game for game in CATALOGUE if not wanted or game.id in wanted):
        cells, seats = [], game.players[0]
        for (upper, lower), games in zip(PAIRS, OTHER_COUNTS.get(game.id, GAMES), strict=True):
            games -= games % seats
            started, kinds = time.process_time(), [upper, *[lower] * (seats - 1)]
            tally = playtest(game.id, kinds, games, WITH_CHOICES.get(game.id), rotate=True)
            low, high = interval(tally.wins[0], games)
            other = sum(tally.wins[seat] for seat in range(1, seats)) / (seats - 1) / games
            share = tally.wins[0] / games
            cells.append(
                f"{share:.0%} ({low * 100:.0f}–{high * 100:.0f}) to {other:.0%}, n={games}"
            )
        seconds = (time.process_time() - started) / games
        print(f"| {game.title} | {' | '.join(cells)} | {seconds:.1f} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
