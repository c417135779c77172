"""The rules of Lunar Lander.

The moves are `open hull-a` or `keep`; `draw` or `show hull-a`; `look`, `add hull-a`,
`drop hull-a`, `offer` or `decline`; `accept` or `refuse`; `fit hull-a`, `launch` or `pass`; and
`scrap hull-a` or `descend`. Chance says `deal hull-a`, `first 2` and `landing 4`.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from engine.rules.asks import Ask, Decision, Ending, draw
from engine.rules.controller import Eyes, Secrecy, Standing, highest, put
from engine.rules.options import Terms
from engine.rules.piles import with_cards, without
from games.lunar_lander.rules import cards, market
from games.lunar_lander.rules import events as ev
from games.lunar_lander.rules.cards import Parts, fuel_of, kind_of, name_of, scrap_of
from games.lunar_lander.rules.events import Event
from games.lunar_lander.rules.state import (
    Crew,
    Flight,
    Hand,
    Open,
    Phase,
    State,
    Transition,
    View,
    gaining,
    losing,
    opened,
    with_crew,
)

GOAL = 2000
FIRST_HAND = 5
MOST_SCRAP = 2

_EXPECTED = {
    Phase.OPEN: "Choose a first part for the ship, or keep them all.",
    Phase.SUPPLY: "First draw a part, or show one to trade.",
    Phase.CALL: "A part is up for trade. Look for an offer, or decline.",
    Phase.BID: "Pick at least one part to offer, or decline.",
    Phase.ANSWER: "An offer is on the table. Accept it or refuse it.",
    Phase.BUILD: "Fit a part, launch or pass.",
    Phase.SCRAP: "Scrap a part for fuel, or descend.",
}


class LunarLander:
    secrecy = Secrecy.OWN
    score_unit = "points"

    def __init__(self, terms: Terms) -> None:
        self.players = terms.players
        self.costs = {1: 50, 2: 100, 3: 150, 4: 200, 5: terms.number("five-cost")}
        self.scrapping = terms.switch("scrap")
        self._exact_fuel_lands = terms.options["exact-fuel"] == "lands"

    def start(self) -> State:
        empty = ((),) * self.players
        return State(Open((Crew(),) * self.players), cards.DECK, empty, empty)

    def ask(self, state: State) -> Ask:
        seat = state.open.seat
        hand, ship = state.hands[seat], state.open.crews[seat].ship
        match state.open.phase:
            case Phase.DEAL:
                return draw(state.pile, FIRST_HAND, verb="deal")
            case Phase.OPEN:
                return Decision(seat, (*_each("open", hand), "keep"), private=True)
            case Phase.FIRST:
                return draw(tuple(str(s + 1) for s in range(self.players)), verb="first")
            case Phase.SUPPLY:
                shows = _each("show", hand if market.bidders(state) else ())
                return Decision(seat, ("draw", *shows), private=bool(hand))
            case Phase.CALL | Phase.BID | Phase.ANSWER:
                return market.question(state)
            case Phase.DRAW:
                return draw(state.pile, verb="deal")
            case Phase.BUILD:
                fits = _each("fit", (part for part in hand if part not in ship))
                return Decision(seat, (*fits, *["launch"] * all(ship), "pass"), private=bool(hand))
            case Phase.LAUNCH:
                return draw(tuple(map(str, state.open.landings)), verb="landing")
            case Phase.SCRAP:
                return Decision(seat, ("descend", *_each("scrap", hand)), private=True)
            case Phase.OVER:
                return Ending(highest(crew.score for crew in state.open.crews), state.open.turns)

    def apply(self, state: State, entry: str) -> Transition:
        verb, _, word = entry.partition(" ")
        match verb:
            case "deal":
                return self._deal(state, tuple(sorted(word.split(" "))))
            case "open" | "keep":
                return self._choose_first_part(state, word)
            case "first":
                first = int(word) - 1
                return opened(state, phase=Phase.SUPPLY, seat=first), (ev.Began(first),)
            case "draw":
                return _reach_for_pile(opened(state, phase=Phase.DRAW), ())
            case "show":
                return market.show(state, word)
            case "look":
                return opened(state, phase=Phase.BID), ()
            case "add":
                return market.add(state, word)
            case "drop":
                return market.drop(state, word)
            case "offer":
                return market.offer(state)
            case "decline":
                return _reach_for_pile(*market.decline(state))
            case "refuse":
                return _reach_for_pile(*market.refuse(state))
            case "accept":
                return self._end_turn(*market.accept(state))
            case "fit":
                replaced = state.open.crews[state.open.seat].ship[kind_of(word)]
                built = opened(_fit(state, state.open.seat, word), stirred=True)
                return self._end_turn(built, (ev.Fitted(state.open.seat, word, replaced),))
            case "launch":
                return opened(state, phase=Phase.LAUNCH, stirred=True), ()
            case "landing":
                return self._turn_up_landing(state, int(word))
            case "scrap":
                return self._scrap(state, word)
            case "descend":
                return self._descend(state, ())
        return self._end_turn(state, (ev.Passed(state.open.seat),))

    def view(self, state: State, eyes: Eyes) -> View:
        hands = (
            Hand(len(hand), hand, state.picked[seat]) if seat in eyes else Hand(len(hand), None)
            for seat, hand in enumerate(state.hands)
        )
        return View(state.open, len(state.pile), tuple(hands))

    def shown(self, event: Event, eyes: Eyes) -> Event | None:
        if isinstance(event, ev.Drew) and event.seat not in eyes:
            return replace(event, parts=())
        return None if isinstance(event, ev.Picked) and event.seat not in eyes else event

    def reveals(self, event: Event) -> bool:
        # A fitted part may be taken back: it tells the one who undoes it nothing new.
        return isinstance(event, ev.Drew | ev.Opened | ev.Showed | ev.Bid | ev.Launched | ev.Flew)

    def objection(self, view: View, seat: int, move: str) -> str:
        verb, _, part = move.partition(" ")
        phase, ship, hand = view.open.phase, view.open.crews[seat].ship, view.hands[seat]
        if part in cards.PARTS and part not in (hand.parts or ()):
            return f"There is no {name_of(part)} in this hand."
        if phase is Phase.SUPPLY and verb == "show" and part in cards.PARTS:
            return "No rival has a part to offer for it."
        if phase is Phase.BID and verb == "add" and part in cards.PARTS:
            return f"Every {name_of(part)} in this hand is in the offer already."
        if phase is Phase.BUILD and verb == "fit" and part in cards.PARTS:
            return f"The ship has {name_of(part)} already."
        if phase is Phase.BUILD and move == "launch":
            return f"The ship cannot fly with no {cards.KIND_NAMES[ship.index('')]}."
        return _EXPECTED[phase]

    def turn_number(self, state: State) -> int:
        setting_up = state.open.phase in (Phase.DEAL, Phase.OPEN, Phase.FIRST)
        return 0 if setting_up else state.open.turns + 1

    def standings(self, view: View) -> tuple[Standing, ...]:
        return tuple(Standing(crew.score, f"{crew.score} points") for crew in view.open.crews)

    def lands(self, fuel: int, multiplier: int) -> bool:
        cost = self.costs[multiplier]
        return fuel > cost or (fuel == cost and self._exact_fuel_lands)

    def points(self, fuel: int, multiplier: int) -> int:
        if self.lands(fuel, multiplier):
            return (fuel - self.costs[multiplier]) * multiplier
        return fuel // 10

    def _deal(self, state: State, parts: Parts) -> Transition:
        seat = state.open.seat
        hands = put(state.hands, seat, with_cards(state.hands[seat], parts))
        state = replace(state, pile=without(state.pile, parts), hands=hands)
        events = (ev.Drew(seat, len(parts), parts),)
        if state.open.phase is Phase.DRAW:
            return opened(state, phase=Phase.BUILD, stirred=True), events
        following = (seat + 1) % self.players
        return opened(state, seat=following, phase=Phase.DEAL if following else Phase.OPEN), events

    def _choose_first_part(self, state: State, part: str) -> Transition:
        """The choices stay in the hands until all are shown together."""
        seat = state.open.seat
        state = replace(state, picked=put(state.picked, seat, (part,) if part else ()))
        if seat + 1 < self.players:
            return opened(state, seat=seat + 1), (ev.Chose(seat),)
        firsts = tuple(picked[0] if picked else "" for picked in state.picked)
        for owner, first in enumerate(firsts):
            state = _fit(state, owner, first) if first else state
        state = replace(state, picked=((),) * self.players)
        return opened(state, phase=Phase.FIRST), (ev.Chose(seat), ev.Opened(firsts))

    def _turn_up_landing(self, state: State, multiplier: int) -> Transition:
        seat, left = state.open.seat, list(state.open.landings)
        left.remove(multiplier)
        state = opened(state, phase=Phase.SCRAP, landings=tuple(left), flight=Flight(multiplier))
        events = (ev.Launched(seat, multiplier, self.costs[multiplier]),)
        if self.scrapping and state.hands[seat]:
            return state, events
        return self._descend(state, events)

    def _scrap(self, state: State, part: str) -> Transition:
        seat, flight = state.open.seat, state.open.flight
        assert flight
        flight = replace(flight, scrapped=with_cards(flight.scrapped, (part,)))
        state = opened(losing(state, seat, (part,)), flight=flight)
        if len(flight.scrapped) < MOST_SCRAP and state.hands[seat]:
            return state, (ev.Scrapped(seat, part),)
        return self._descend(state, (ev.Scrapped(seat, part),))

    def _descend(self, state: State, events: tuple[Event, ...]) -> Transition:
        """Land or crash. Either way the ship's parts go back into the pile."""
        seat, flight = state.open.seat, state.open.flight
        assert flight
        crew, multiplier = state.open.crews[seat], flight.multiplier
        fuel = fuel_of(*crew.ship) + scrap_of(*flight.scrapped)
        points, landed = self.points(fuel, multiplier), self.lands(fuel, multiplier)
        cost = self.costs[multiplier]
        events += (ev.Flew(seat, crew.ship, multiplier, fuel, cost, landed, points),)
        if not state.open.landings:
            state, events = opened(state, landings=cards.LANDINGS), (*events, ev.Reshuffled())
        state = replace(state, pile=with_cards(state.pile, (*crew.ship, *flight.scrapped)))
        state = with_crew(state, seat, ship=cards.NO_SHIP, score=crew.score + points)
        return self._end_turn(opened(state, flight=None), events)

    def _end_turn(self, state: State, events: tuple[Event, ...]) -> Transition:
        table = state.open
        idle = 0 if table.stirred else table.idle + 1
        state = opened(state, turns=table.turns + 1, idle=idle, stirred=False)
        if table.crews[table.seat].score >= GOAL:
            return opened(state, phase=Phase.OVER), events
        if idle == self.players:
            return opened(state, phase=Phase.OVER), (*events, ev.Stalled())
        return opened(state, phase=Phase.SUPPLY, seat=(table.seat + 1) % self.players), events


def _each(verb: str, parts: Iterable[str]) -> list[str]:
    return [f"{verb} {part}" for part in dict.fromkeys(parts)]


def _reach_for_pile(state: State, events: tuple[Event, ...]) -> Transition:
    """An empty pile gives nothing, and the turn goes on."""
    if state.open.phase is Phase.DRAW and not state.pile:
        return opened(state, phase=Phase.BUILD), (*events, ev.Drew(state.open.seat, 0, ()))
    return state, events


def _fit(state: State, seat: int, part: str) -> State:
    """A part that is replaced goes back to the hand."""
    ship, slot = state.open.crews[seat].ship, kind_of(part)
    state = gaining(losing(state, seat, (part,)), seat, (ship[slot],))
    return with_crew(state, seat, ship=put(ship, slot, part))
