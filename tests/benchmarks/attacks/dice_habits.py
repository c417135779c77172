"""Breeds the habit that does best against a level, and then tries it on games that it has not seen.

python -m tests.benchmarks.attacks.dice_habits [ROW...]
"""

import sys
from collections import Counter
from functools import cache
from random import Random

from msgspec.structs import replace

from engine.lab.playout import play_out
from engine.lab.statistics import share_of
from tests.benchmarks.attacks.dice_family import CHOICES, KNOWN, Habit
from tests.games.liars_dice.positions import CLASSIC, SECOND
from tests.matches import CATALOGUE, setup_for, with_bots

ROWS = [
    (game, preset, level, players)
    for game in (CLASSIC, SECOND)
    for level, players in (("hard", 2), ("normal", 2), ("hard", 4))
    for preset in ("original", "family")
    if (game, preset, players) != (SECOND, "original", 4)  # too long, as the setup screen says
]
GENERATIONS, KEPT, BRED = 8, 6, 18  # four players get half the generations
TRIAL = 10  # games for each habit of a generation, and three times as many more for the best
IDLE = {CLASSIC: ("pretends", "doubts"), SECOND: ("spot_on",)}  # what does nothing in each game
FINAL = 100  # more games for each of those that are kept at the end
FRESH, FRESH_SEEDS = 1000, 1_000_000


@cache
def table(game, preset, level, players):
    options = next((each.options for each in CATALOGUE[game].presets if each.name == preset), {})
    setup = setup_for(game, ["easy", *[level] * (players - 1)], options)
    return setup, setup.make_rules()


def wins(habit, row, seeds):
    """The habit sits in for `easy`, in each seat by turns."""
    setup, rules = table(*row)
    setup, won = replace(setup, game=with_bots(setup.game, easy=habit)), 0
    for seed in seeds:
        seated = setup.rotated(seed, seed=seed)
        winners = play_out(seated, rules)[1].winners
        won += any(seated.players[seat].kind == "easy" for seat in winners)
    return won


def search(row):
    rng, won, played = Random(0), Counter(), Counter()

    def varied(habit, changes):
        names = rng.sample([name for name in CHOICES if name not in IDLE[row[0]]], changes)
        return replace(habit, **{name: rng.choice(CHOICES[name]) for name in names})

    def record(habit):
        """Some lost games are counted against each, so that a lucky newcomer does not lead."""
        return -won[habit] / (played[habit] + 10)

    def best(habits, games):
        for habit in dict.fromkeys(habits):
            won[habit] += wins(habit, row, range(played[habit], played[habit] + games))
            played[habit] += games
        return sorted(played, key=record)[:KEPT]

    strangers = [varied(Habit(), 10) for _ in range(2 * BRED)]
    kept = best([*KNOWN, *strangers], TRIAL)
    kept = best([*KNOWN, *kept], 3 * TRIAL)
    for _ in range(2 * GENERATIONS // row[3]):
        bred = [varied(rng.choice(kept), rng.randint(1, 3)) for _ in range(BRED)]
        best(bred, TRIAL)
        kept = best(kept + sorted(bred, key=record)[:KEPT], 3 * TRIAL)
    return best(kept, FINAL)[0]


def main(*numbers):
    for row in [ROWS[int(number)] for number in numbers] or ROWS:
        habit = search(row)
        won = wins(habit, row, range(FRESH_SEEDS, FRESH_SEEDS + FRESH))
        share, low, high = share_of(won, FRESH)
        figure = f"{share:.0%} ({low * 100:.0f}–{high * 100:.0f})"
        print(f"| {' | '.join(map(str, row))} | {figure} | {habit}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
