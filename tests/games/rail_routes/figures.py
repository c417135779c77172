"""The figures in docs/games/rail-routes.md: `python -m tests.games.rail_routes.figures [GAMES]`."""

import sys
from statistics import mean, median

from tests.games.rail_routes.positions import GAME
from tests.matches import played

TABLES = (
    (2, {}),
    (2, {"draw": "3"}),
    (2, {"cars": "30"}),
    (3, {}),
    (4, {}),
    (5, {}),
    (5, {"draw": "3"}),
)


def measure(players, options, games):
    """For games between `normal` seats, from seed 0 up."""
    turns, accounts, wins = [], [], [0] * players
    for seed in range(games):
        match = played(GAME, ["normal"] * players, options, seed=seed)
        turns.append(match.ending.turns)
        accounts += match.state.accounts
        for seat in match.ending.winners:
            wins[seat] += 1
    return {
        "turns": median(turns),
        "score": mean(account.total for account in accounts),
        "tickets": mean(len(account.tickets) for account in accounts),
        "completed": sum(a.completed for a in accounts) / sum(len(a.tickets) for a in accounts),
        "wins": [won / games for won in wins],
    }


if __name__ == "__main__":
    for players, options in TABLES:
        found = measure(players, options, int(sys.argv[1]) if sys.argv[1:] else 200)
        chosen = " ".join(f"`{name}={value}`" for name, value in options.items())
        shares = ", ".join(f"{share:.0%}" for share in found["wins"])
        print(
            f"| {players} | {chosen} | {found['turns']:.0f} | {found['score']:.0f} "
            f"| {found['tickets']:.1f} | {found['completed']:.0%} | {shares} |",
            flush=True,
        )
