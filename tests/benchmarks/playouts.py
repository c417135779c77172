"""Random play-outs in moves a second, beside OpenSpiel's C++ games driven from Python.

Both sides count chance as moves, and ours is the path that `playtest` takes, tally and all.
Needs `pip install open-spiel`, which nothing else uses.
"""

import time
from random import Random

from tests.matches import CATALOGUE, playtest, setup_for

PEERS = {"tic-tac-foot": "mnk(m=5,n=5,k=5)", "liars-dice": "liars_dice(numdice=5)"}
ROUNDS = 5


def rate(play):
    started = time.process_time()
    return play() / (time.process_time() - started)


def ours(game, seconds=0.5):
    seats = ["random"] * game.players[0]
    setup_for(game.id)
    started = time.process_time()
    playtest(game.id, seats, 8)
    games = max(8, int(8 * seconds / (time.process_time() - started)))
    return lambda: playtest(game.id, seats, games).moves


def theirs(name, games):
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


def main():
    for game in CATALOGUE:
        plays = [ours(game), *([theirs(PEERS[game.id], 10_000)] if game.id in PEERS else [])]
        best = [
            max(rates) for rates in zip(*(map(rate, plays) for _ in range(ROUNDS)), strict=True)
        ]
        line = f"{game.id:<28}{best[0]:>10,.0f} moves/s"
        if game.id in PEERS:
            line += f"   {PEERS[game.id]}: {best[1]:,.0f}, ratio {best[0] / best[1]:.2f}"
        print(line, flush=True)


if __name__ == "__main__":
    main()
