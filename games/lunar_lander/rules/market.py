"""A trade: one part is shown, and the rivals are asked in turn what they will give for it.

A rival is first asked in the open, so that one who is not interested need not look. Only an
empty hand, which everybody can see, is passed over.
"""

from msgspec.structs import replace

from engine.rules.asks import Decision
from engine.rules.controller import clockwise, put
from engine.rules.piles import with_cards, without
from games.lunar_lander.rules.cards import Parts, including
from games.lunar_lander.rules.events import Answered, Bid, Declined, Picked, Showed
from games.lunar_lander.rules.state import (
    Market,
    Phase,
    State,
    Transition,
    gaining,
    losing,
    opened,
    with_crew,
)


def bidders(state: State) -> list[int]:
    """The rivals who have anything to offer, clockwise."""
    return [s for s in clockwise(state.open.seat, len(state.hands))[1:] if state.hands[s]]


def question(state: State) -> Decision:
    bidder = _market(state).bidder
    if state.open.phase is Phase.CALL:
        return Decision(bidder, ("decline", "look"))
    if state.open.phase is Phase.ANSWER:
        return Decision(state.open.seat, ("accept", "refuse"))
    picked = state.picked[bidder]
    adds = [f"add {part}" for part in dict.fromkeys(without(state.hands[bidder], picked))]
    drops = [f"drop {part}" for part in dict.fromkeys(picked)]
    return Decision(bidder, ("decline", *adds, *drops, *["offer"] * bool(picked)), private=True)


def show(state: State, part: str) -> Transition:
    seat = state.open.seat
    state = _seen(state, seat, (part,))
    market = Market(part, bidders(state)[0])
    return opened(state, phase=Phase.CALL, market=market), (Showed(seat, part),)


def add(state: State, part: str) -> Transition:
    bidder = _market(state).bidder
    picked = with_cards(state.picked[bidder], (part,))
    return _picking(state, picked), (Picked(bidder, part, added=True),)


def drop(state: State, part: str) -> Transition:
    bidder = _market(state).bidder
    picked = without(state.picked[bidder], (part,))
    return _picking(state, picked), (Picked(bidder, part, added=False),)


def offer(state: State) -> Transition:
    market = _market(state)
    bid = state.picked[market.bidder]
    state = _seen(_picking(state, ()), market.bidder, bid)
    state = opened(state, phase=Phase.ANSWER, market=replace(market, bid=bid))
    return state, (Bid(market.bidder, bid),)


def decline(state: State) -> Transition:
    return _pass_on(_picking(state, ())), (Declined(_market(state).bidder),)


def refuse(state: State) -> Transition:
    return _pass_on(state), (_answered(state, accepted=False),)


def accept(state: State) -> Transition:
    seat, market = state.open.seat, _market(state)
    after = gaining(losing(state, seat, (market.part,)), seat, market.bid)
    after = gaining(losing(after, market.bidder, market.bid), market.bidder, (market.part,))
    return opened(after, market=None, stirred=True), (_answered(state, accepted=True),)


def _pass_on(state: State) -> State:
    """Ask the next rival. When all have been asked, the seat draws as usual."""
    market, asked = _market(state), bidders(state)
    if waiting := asked[asked.index(market.bidder) + 1 :]:
        return opened(state, phase=Phase.CALL, market=Market(market.part, waiting[0]))
    state = with_crew(state, state.open.seat, spurned=state.open.turns)
    return opened(state, phase=Phase.DRAW, market=None)


def _market(state: State) -> Market:
    assert state.open.market
    return state.open.market


def _picking(state: State, parts: Parts) -> State:
    return replace(state, picked=put(state.picked, _market(state).bidder, parts))


def _seen(state: State, seat: int, parts: Parts) -> State:
    return with_crew(state, seat, known=including(state.open.crews[seat].known, parts))


def _answered(state: State, *, accepted: bool) -> Answered:
    market = _market(state)
    return Answered(state.open.seat, market.bidder, market.part, market.bid, accepted)
