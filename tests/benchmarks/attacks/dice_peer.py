"""OpenSpiel as a check on the solver, and on the best responses of dice_responses.py.

Its own Liar's Dice has other rules, so it is given the whole tree of a round, played out by ours.
Needs `pip install open-spiel`, which no test uses.
"""

from importlib.util import find_spec
from itertools import product

from msgspec.structs import replace

from tests.benchmarks.attacks.dice_responses import best_response, hands, mix_of_hard, opening

ROUNDS = ((1, 1), (1, 2), (2, 1))
ITERATIONS = 200


def tree(dice):
    """The round in Gambit's format, and the mix of `hard` for each thing that a seat can know."""
    rules, start = opening(dice)
    deals = list(product(*(hands(count).items() for count in dice)))
    chances = (f'"{at}" {a * b:.17f}' for at, ((_, a), (_, b)) in enumerate(deals))
    lines = ['EFG 2 R "round" { "opener" "other" }', f'c "" 1 "" {{ {" ".join(chances)} }} 0']
    known, mixes = ({}, {}), {}

    def grow(state):
        if state.verdict:
            won = 1 - 2 * state.verdict.winner
            lines.append(f't "" {1 + state.verdict.winner} "" {{ {won} {-won} }}')
            return
        seat, moves = state.seat, rules.ask(state).moves
        numbers, key = known[seat], (state.hands[seat], state.bids)
        number = numbers.setdefault(key, len(numbers) + 1)
        if (name := f"{seat}/{number}") not in mixes:
            mixes[name] = mix_of_hard(rules, state, state.hands[seat])
        spelled = " ".join(f'"{move}"' for move in moves)
        lines.append(f'p "" {seat + 1} {number} "{name}" {{ {spelled} }} 0')
        for move in moves:
            grow(rules.apply(state, move)[0])

    for (first, _), (second, _) in deals:
        grow(replace(start, hands=(first, second)))
    return "\n".join(lines) + "\n", mixes


def policy(state, mixes, table):
    """The mixes as OpenSpiel names its information states and its moves."""
    if state.is_player_node() and (name := state.information_state_string()) not in table:
        mix = mixes[name.rpartition("-")[2]]
        table[name] = [(a, mix.get(state.action_to_string(a), 0)) for a in state.legal_actions()]
    for action in state.legal_actions():
        policy(state.child(action), mixes, table)
    return table


def main():
    if not find_spec("pyspiel"):
        print("Skipped: this needs `pip install open-spiel`.")
        return
    import pyspiel

    for dice in ROUNDS:
        text, mixes = tree(dice)
        game = pyspiel.load_efg_game(text)
        solver, root = pyspiel.CFRPlusSolver(game), game.new_initial_state()
        for _ in range(ITERATIONS):
            solver.evaluate_and_update_policy()
        fair = 50 + 50 * pyspiel.expected_returns(root, solver.average_policy(), -1, True)[0]
        theirs = 50 * pyspiel.nash_conv(game, policy(root, mixes, {}))
        ours = 100 * (best_response(dice, 0) + best_response(dice, 1) - 1)
        gains = f"attackers gain {theirs:z.2f} points by OpenSpiel, and {ours:z.2f} by our count"
        print(f"{dice[0]} v {dice[1]}: the opener's fair share is {fair:.1f}%; {gains}", flush=True)
