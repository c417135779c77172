"""The words of a hint in Line of Sight."""

from engine.rules.asks import Decision
from games.line_of_sight.bots.levels import rolls_needed
from games.line_of_sight.rules.controller import LineOfSight, step_of
from games.line_of_sight.rules.state import PAD, State


def explain(rules: LineOfSight, view: State, ask: Decision, move: str) -> str:
    seat, start = ask.seat, step_of(move)
    stop = rules.stop(seat, start, sum(view.dice))
    advice = "Enter a new sentry" if start == PAD else "Move the ringed sentry"
    if stop in rules.layout.sides[seat].ends:
        return f"{advice}: it reaches the exit."
    needed, enemies = rolls_needed(rules), view.tokens[1 - seat]
    if seen := rules.seen(view.tokens, seat, stop):
        at_stake = needed[1 - seat][PAD] - needed[1 - seat][enemies[seen[0]]]
        if at_stake > needed[seat][PAD] - needed[seat][stop]:
            return f"{advice}: it picks a fight in which the enemy has more to lose."
        return f"{advice}: it must fight, but the other moves are worse."
    if not any(rules.layout.sides[seat].loop[stop - 1] in lane for lane in rules.layout.lanes):
        return f"{advice}: it stops outside every lane, where nobody can see it."
    return f"{advice}: that leaves the best chances of an exact roll to the exit."
