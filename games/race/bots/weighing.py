"""How good a position is, in turns gained on the other players."""

from math import fsum

from msgspec.structs import replace

from games.race.rules.controller import Race
from games.race.rules.course import START
from games.race.rules.odds import odds_of
from games.race.rules.state import Phase, State

_WON = 100  # turns
_FORESIGHT = 0.5  # the rivals move in between, so the next roll counts for less than this one


def lead_after(rules: Race, view: State, move: str) -> float:
    seat, after = view.seat, rules.apply(view, move)[0]
    if not rules.steps_left(after.tokens[seat]):
        return lead(rules, after, seat) + _WON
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


def lead_a_roll_later(rules: Race, view: State, move: str) -> float:
    """As `lead_after`, with the best use of every roll that this seat may have next."""
    seat, after = view.seat, rules.apply(view, move)[0]
    now = lead_after(rules, view, move)
    if not rules.steps_left(after.tokens[seat]):
        return now
    ready = replace(after, seat=seat, phase=Phase.MOVE, journey=None, again=False)
    settled, gains = lead(rules, ready, seat), []
    for total, chance in rules.dice.chances.items():
        rolled = replace(ready, dice=(total,))
        leads = (lead_after(rules, rolled, each) for each in rules.choices(rolled))
        gains.append(chance * (max(leads, default=settled) - settled))
    return now + _FORESIGHT * fsum(gains)
