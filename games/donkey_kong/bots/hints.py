"""The words of a hint in Donkey Kong."""

from engine.rules.asks import Decision
from games.donkey_kong.rules.controller import DonkeyKong
from games.donkey_kong.rules.odds import chance_of_safety
from games.donkey_kong.rules.state import State


def explain(rules: DonkeyKong, view: State, ask: Decision, move: str) -> str:
    site, choices = rules.site, rules.choices(view.climbers[ask.seat], view.die)
    stop, shortest = choices[move][-1], choices[ask.moves[0]][-1]
    if stop == site.princess:
        return "Go to the princess: that wins the game."
    advice = "Stop on the ringed rung" if site.is_rung(stop) else f"Stop on {stop}"
    safety = chance_of_safety(rules, view, stop)
    if site.steps_left[stop] == site.steps_left[shortest]:
        risk = "and the way looks clear" if safety == 1 else "though a barrel may get there"
        return f"{advice}: no stop is nearer the princess, {risk}."
    if safety > chance_of_safety(rules, view, shortest):
        return f"{advice}: the shorter way is in the path of a barrel."
    return f"{advice}: it is not the shortest way, but the rolls to come look better from there."
