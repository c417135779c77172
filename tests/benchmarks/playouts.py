"""Random play-outs in moves a second, with Tic-Tac-Foot beside OpenSpiel's nearest game.

Both sides count chance as moves, and ours is the path that `playtest` takes, tally and all.
Needs `pip install open-spiel`, which nothing else uses.
"""

import sys
import time
from random import Random
from statistics import median

from tests.matches import CATALOGUE, playtest, setup_for

PEERS = {"tic-tac-foot": "mnk(m=5,n=5,k=5)"}
ROUNDS = 11


def rate(play):
    started = time.process_time()
    return play() / (time.process_time() - started)


def ours(game, seconds=0.3):
    seats = ["random"] * game.players[0]
    setup_for(game.id)
    games = 8
    for _ in range(2):  # the first few games pay for making the rules
        started = time.process_time()
        playtest(game.id, seats, games)
        games = max(8, int(games * seconds / (time.process_time() - started)))
    return lambda: playtest(game.id, seats, games).moves


def theirs(name, games=10_000):
    import pyspiel

    game, luck = pyspiel.load_game(name), Random(0).random

    def play():
        moves = 0
        for _ in range(games):
            state = game.new_initial_state()
            while not state.is_terminal():
                actions = state.legal_actions()  # at a chance node too, where all are as likely
                state.apply_action(actions[int(luck() * len(actions))])
                moves += 1
        return moves

    return play


def main(*names):
    for game in (game for game in CATALOGUE if not names or game.id in names):
        peer = PEERS.get(game.id)
        plays = [ours(game), *([theirs(peer)] if peer else [])]
        rounds = [[rate(play) for play in plays] for _ in range(ROUNDS)]
        print(f"{game.id:<28}{median(rates[0] for rates in rounds):>10,.0f} entries/s", flush=True)
        if peer:
            ratio = median(mine / other for mine, other in rounds)
            moves = median(rates[1] for rates in rounds)
            print(f"  {peer}: {moves:,.0f} moves/s, ratio {ratio:.2f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
