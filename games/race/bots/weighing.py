"""How good a position is, in turns gained on the other players."""

from math import fsum, inf

from games.race.rules.controller import Race
from games.race.rules.course import START
from games.race.rules.odds import odds_of
from games.race.rules.state import Phase, State


def lead_after(rules: Race, view: State, move: str) -> float:
    seat, after = view.seat, rules.apply(view, move)[0]
    if not rules.steps_left(after.tokens[seat]):
        return inf
    rolls_again = after.turn == view.turn and (after.phase is Phase.ROLL or after.again)
    return lead(rules, after, seat) + rolls_again - at_risk(rules, after, seat)


def lead(rules: Race, state: State, seat: int) -> float:
    """The turns that the rivals need on average, less those that this seat needs."""
    turns = [turns_to_go(rules, state, each) for each in range(rules.players)]
    mine = turns.pop(seat)
    return fsum(turns) / len(turns) - mine


def turns_to_go(rules: Race, state: State, seat: int) -> float:
    odds, places = odds_of(rules.course, rules.dice), state.tokens[seat]
    turns = [odds.turns[place] for place in places]
    if (journey := state.journey) and seat == state.seat:
        place = places[journey.token]
        if state.phase is Phase.DRAW:
            turns[journey.token] = odds.turns_with_card(place)
        else:
            turns[journey.token] = odds.turns_if_carried(place, journey.steps, state.roll)
    return fsum(turns) + state.misses[seat]


def at_risk(rules: Race, state: State, seat: int) -> float:
    """The turns that this seat can expect to lose to the rivals' next rolls."""
    if rules.meeting == "share":
        return 0
    turns = odds_of(rules.course, rules.dice).turns
    return fsum(
        rules.danger(state, seat, place)
        * (turns[START] - turns[place] if rules.meeting == "bump" else 1)
        for place in state.tokens[seat]
    )
