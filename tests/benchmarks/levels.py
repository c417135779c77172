"""Each level of computer player against the one below, as rows for docs/computer-players.md.

    python -m tests.benchmarks.levels [--family] [GAME...]

The upper level takes one seat of the smallest table and the lower level the rest. Each seed is
played once from every seat, so that much of the luck cancels.
"""

import sys
import time

from msgspec.structs import replace

from engine.lab.playout import play_out
from engine.lab.statistics import share_of
from engine.rules.setup import arrange, find_preset
from tests.matches import CATALOGUE, setup_for, with_bots

PAIRS = (("easy", "random"), ("normal", "easy"), ("hard", "normal"))
GAMES = (400, 400, 200)  # for each pair
OTHER_COUNTS = {
    "supreme-oil-monger": (60, 60, 60),  # slow, and decided by skill
    "tyrannical-oil-monger": (40, 40, 40),
    "line-of-sight": (2000, 2000, 4000),  # so close that fewer games show nothing
    "donkey-kong": (2000, 400, 800),
    "pretentiousness-and-piracy": (400, 400, 1000),
    "four-tile": (400, 4000, 200),
    "tic-tac-foot": (400, 400, 600),
    "liars-dice": (400, 400, 2000),
    "liars-dice-2": (400, 400, 400),
    "race": (1000, 1000, 3000),
}
WITH_CHOICES = {
    "donkey-kong": {"ladders": "climb"},
    "tic-tac-foot": {"line": "4"},
    "race": {"tokens": "2"},
}


class Timed:
    """A computer player, and the CPU seconds of its longest move."""

    def __init__(self, strategy):
        self._strategy, self.longest = strategy, 0.0

    def __call__(self, *question):
        started = time.process_time()
        move = self._strategy(*question)
        self.longest = max(self.longest, time.process_time() - started)
        return move


def duel(game, upper, lower, games, family=False):
    seats, wins, others = game.players[0], 0, 0
    games -= games % seats
    table = setup_for(game.id, [upper, *[lower] * (seats - 1)], WITH_CHOICES.get(game.id))
    table = replace(table, game=game)
    if family:
        table = arrange(game, table.players, preset=find_preset("family", game.all_presets))
    rules = table.make_rules()
    for number in range(games):
        setup = table.rotated(number, seed=number // seats)
        kinds = [setup.players[seat].kind for seat in play_out(setup, rules)[1].winners]
        wins, others = wins + kinds.count(upper), others + kinds.count(lower)
    share, low, high = share_of(wins, games)
    other = others / (seats - 1) / games
    return f"{share:.0%} ({low * 100:.0f}–{high * 100:.0f}) to {other:.0%}, n={games:,}"


def main(*arguments):
    family, wanted = "--family" in arguments, set(arguments) - {"--family"}
    for game in (game for game in CATALOGUE if not wanted or game.id in wanted):
        hard = Timed(game.workings.bots["hard"])
        counts = zip(PAIRS, OTHER_COUNTS.get(game.id, GAMES), strict=True)
        cells = [duel(with_bots(game, hard=hard), *pair, games, family) for pair, games in counts]
        print(f"| {game.title} | {' | '.join(cells)} | {hard.longest:.2f} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
