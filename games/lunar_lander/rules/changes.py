"""The small changes to a position from which every rule is made."""

from msgspec.structs import replace

from engine.rules.controller import put
from engine.rules.piles import with_cards, without
from games.lunar_lander.rules.cards import Parts
from games.lunar_lander.rules.events import Event
from games.lunar_lander.rules.state import State

Step = tuple[State, tuple[Event, ...]]


def opened(state: State, **changes: object) -> State:
    """Change what lies face up."""
    return replace(state, open=replace(state.open, **changes))


def with_crew(state: State, seat: int, **changes: object) -> State:
    crews = state.open.crews
    return opened(state, crews=put(crews, seat, replace(crews[seat], **changes)))


def gaining(state: State, seat: int, parts: Parts) -> State:
    """Parts go into a hand in full view, so the table remembers them."""
    state = replace(state, hands=put(state.hands, seat, with_cards(state.hands[seat], parts)))
    return with_crew(state, seat, known=with_cards(state.open.crews[seat].known, parts))


def losing(state: State, seat: int, parts: Parts) -> State:
    """Parts leave a hand in full view."""
    state = replace(state, hands=put(state.hands, seat, without(state.hands[seat], parts)))
    return with_crew(state, seat, known=without(state.open.crews[seat].known, parts))
