"""Random play-outs in moves a second, beside OpenSpiel's C++ games driven from Python.

Both sides count chance as moves, and ours is the path that `playtest` takes, tally and all.
Needs `pip install open-spiel`, which nothing else uses.
"""

import sys
import time
from random import Random
from statistics import median

from engine.lab.playout import play_out
from engine.rules.asks import Decision, Ending, pips
from tests.matches import CATALOGUE, played, playtest, setup_for

PEERS = {"tic-tac-foot": "mnk(m=5,n=5,k=5)", "liars-dice": "liars_dice(numdice=5)"}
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


class Idle:
    """Rules that do no work, and only make the new state and the ask that any rules must."""

    MOVES = ("bid", "call")
    LENGTH = 33  # that of a random game of Liar's Dice

    def start(self):
        return Decision(0, self.MOVES)

    def ask(self, state):
        return Decision(0, self.MOVES) if state.seat < self.LENGTH else Ending((0,), 1)

    def apply(self, state, entry):
        return Decision(state.seat + 1, self.MOVES), ()


def ceiling():
    setup, rules = setup_for("liars-dice", ["random", "random"]), Idle()
    return sum(len(play_out(setup, rules)[0]) for _ in range(5_000))


def moves_per_entry(game):
    """Our log has a whole throw as one entry, and OpenSpiel has a move for each die."""
    logs = (played(game.id, ["random"] * 2, seed=seed).log for seed in range(1_000))
    moves = [len(pips(e)) if e.startswith("roll ") else 1 for log in logs for e in log]
    return sum(moves) / len(moves)


def main(*names):
    print(f"{'rules that do nothing':<28}{median(map(rate, [ceiling] * ROUNDS)):>10,.0f} entries/s")
    for game in (game for game in CATALOGUE if not names or game.id in names):
        peer = PEERS.get(game.id)
        plays = [ours(game), *([theirs(peer)] if peer else [])]
        rounds = [[rate(play) for play in plays] for _ in range(ROUNDS)]
        print(f"{game.id:<28}{median(rates[0] for rates in rounds):>10,.0f} entries/s", flush=True)
        if peer:
            ratio = median(mine / other for mine, other in rounds)
            print(
                f"  {peer}: {median(rates[1] for rates in rounds):,.0f} moves/s, ratio {ratio:.2f},"
                f" or {ratio * moves_per_entry(game):.2f} with each die as a move on both sides"
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
