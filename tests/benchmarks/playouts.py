"""Random play-outs in moves a second, beside OpenSpiel's C++ games driven from Python.

Both sides count chance as moves, and ours is the path that `playtest` takes, tally and all.
Needs `pip install open-spiel`, which nothing else uses.
"""

import time
from random import Random

from engine.lab.playout import play_out
from engine.rules.asks import Decision, Ending
from tests.matches import CATALOGUE, playtest, setup_for

PEERS = {"tic-tac-foot": "mnk(m=5,n=5,k=5)", "liars-dice": "liars_dice(numdice=5)"}
ROUNDS = 5
MOVES = ("bid", "call")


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


class Idle:
    """Rules that do no work, and only make the new state and the ask that any rules must."""

    def start(self):
        return Decision(0, MOVES)

    def ask(self, state):
        return Decision(0, MOVES) if state.seat < 15 else Ending((0,), 1)

    def apply(self, state, entry):
        return Decision(state.seat + 1, MOVES), ()


def floor():
    """What our loop allows in games of 15 moves, about the length of the peer's Liar's Dice."""
    setup, rules = setup_for("liars-dice", ["random", "random"]), Idle()
    return sum(len(play_out(setup, rules)[0]) for _ in range(20_000))


def main():
    print(f"{'rules that do nothing':<28}{max(rate(floor) for _ in range(ROUNDS)):>10,.0f} moves/s")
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
