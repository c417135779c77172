"""The score of the quiz."""

from collections.abc import Iterable

from msgspec.structs import replace

from engine.rules.controller import put
from games.season_salad.rules.events import Escaped, Event, Mistook, Paired
from games.season_salad.rules.state import State


def points_for(event: Event, slip_cost: int) -> int:
    match event:
        case Mistook() | Paired(overlooked=True):
            return -slip_cost
        case Paired():
            return 1
    return 0


def scored(state: State, events: Iterable[Event], slip_cost: int) -> State:
    for event in events:
        points = state.scores[event.seat] + points_for(event, slip_cost)
        safe = (*state.safe, event.seat) if isinstance(event, Escaped) else state.safe
        state = replace(state, scores=put(state.scores, event.seat, points), safe=safe)
    return state


def best_of_the_safe(state: State) -> int:
    """Of equal scores, `max` takes the first, which is the one that was safe soonest."""
    return max(state.safe, key=state.scores.__getitem__)
