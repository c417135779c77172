"""The words of a hint in Race."""

from engine.rules.asks import Decision
from engine.wording import counted
from games.race.bots.weighing import at_risk, turns_to_go
from games.race.rules import events as ev
from games.race.rules.controller import MISS, Race
from games.race.rules.state import State
from games.race.rules.wording import describe

_WORTH_SAYING = 0.15  # turns


def explain(rules: Race, view: State, ask: Decision, move: str) -> str:
    if move == MISS:
        return "There is nothing to choose: this turn must be missed."
    return f"{describe(rules, view, move)}. {_reason(rules, view, ask, move)}"


def _reason(rules: Race, view: State, ask: Decision, move: str) -> str:
    seat, (after, events) = view.seat, rules.apply(view, move)
    others = [rules.apply(view, other)[0] for other in ask.moves if other != move] or [after]
    if not rules.steps_left(after.tokens[seat]):
        return "That is your last token."
    for event in events:
        if isinstance(event, ev.Met):
            left = rules.course.steps_left
            lost = sum(left[event.to] - left[view.tokens[s][token]] for s, token in event.rivals)
            if lost > 0:
                return f"That sets them back {counted(lost, 'space')}."
    fastest = min(others, key=lambda state: turns_to_go(rules, state, seat))
    gain = turns_to_go(rules, fastest, seat) - turns_to_go(rules, after, seat)
    safer = at_risk(rules, fastest, seat) - at_risk(rules, after, seat)
    if safer > max(gain, _WORTH_SAYING):
        return "That leaves less within your rivals’ reach."
    if gain > _WORTH_SAYING:
        return f"That saves about {gain:.1f} turns on the next best move."
    if after.turn == view.turn != fastest.turn and not after.journey:
        return "The extra roll is worth a turn."
    if gain > -_WORTH_SAYING:
        return "No other move gets you home much sooner."
    return "It is slower, but the rolls to come look better."
