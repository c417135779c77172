"""Plain strategies against `hard`, two at a table. Each seed is played once from either seat."""

from argparse import ArgumentParser

from engine.lab.playout import play_out
from engine.lab.statistics import share_of
from engine.rules.setup import arrange, find_preset, seat_players
from tests.benchmarks.levels import Timed
from tests.matches import CATALOGUE, with_bots


def duels(game_id, strategy, rival, games, preset="original", *, board=None, seed=0):
    """How many games the strategy wins. A shared win counts as half."""
    game = with_bots(CATALOGUE[game_id], easy=strategy, hard=rival)
    terms = find_preset(preset, game.all_presets)
    table = arrange(game, seat_players(["easy", "hard"]), preset=terms, board=board, seed=seed)
    rules, wins = table.make_rules(), 0
    for number in range(games):
        setup = table.rotated(number, seed=seed + number // 2)
        kinds = [setup.players[seat].kind for seat in play_out(setup, rules)[1].winners]
        wins += kinds.count("easy") / len(kinds)
    return wins


def report(arguments, game_id, strategies, games, tables=None):
    """Print each strategy's share of wins. `tables` names each preset and board to play on."""
    tables = tables or {preset: (preset, None) for preset in ("original", "family")}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("strategies", nargs="*", help=f"any of: {', '.join(strategies)}")
    parser.add_argument("--games", type=int, default=games, help="for each cell")
    parser.add_argument("--seed", type=int, default=10_000, help="lower ones served for tuning")
    parser.add_argument("--on", nargs="+", choices=tables, default=list(tables))
    asked = parser.parse_args(arguments)
    if unknown := set(asked.strategies) - set(strategies):
        parser.error(f"there is no strategy called {min(unknown)}")
    hard = Timed(CATALOGUE[game_id].workings.bots["hard"])
    print(f"| {game_id}, n={asked.games:,} | {' | '.join(asked.on)} |")
    for name in asked.strategies or strategies:
        cells = []
        for preset, board in map(tables.get, asked.on):
            won = duels(
                game_id, strategies[name], hard, asked.games, preset, board=board, seed=asked.seed
            )
            share, low, high = share_of(won, asked.games)
            cells.append(f"{share:.0%} ({low * 100:.0f}–{high * 100:.0f})")
        print(f"| {name} | {' | '.join(cells)} |", flush=True)
    print(f"The longest move of `hard` took {hard.longest:.2f} s.")
