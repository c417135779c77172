"""The rules of Lunar Lander.

The moves are `open hull-a` or `keep`; `draw` or `show hull-a`; `look`, `add hull-a`,
`drop hull-a`, `offer` or `decline`; `accept` or `refuse`; `fit hull-a`, `boost hull-a`, `launch` or
`pass`; and `scrap hull-a` or `descend`. Chance says `deal hull-a`, `first 2`, `roll 3` and
`landing 4`.
"""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from engine.rules.asks import Ask, Decision, Ending, draw, roll
from engine.rules.controller import Eyes, Secrecy, Standing, highest, put
from engine.rules.options import Terms
from engine.rules.piles import with_cards, without
from games.lunar_lander.rules import cards, market
from games.lunar_lander.rules import events as ev
from games.lunar_lander.rules.cards import Parts, Ship, boosters_of, kind_of, name_of, scrap_of
from games.lunar_lander.rules.events import Event
from games.lunar_lander.rules.feats import feats
from games.lunar_lander.rules.fuel import Fuel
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

_MOST_LANDINGS = 60  # a goal that takes more of them is a game that nobody would finish

_ALWAYS = {
    Phase.OPEN: "keep",
    Phase.SUPPLY: "draw",
    Phase.BID: "decline",
    Phase.BUILD: "pass",
    Phase.SCRAP: "descend",
}
_EXPECTED = {
    Phase.OPEN: "Choose a first part for the ship, or keep them all.",
    Phase.SUPPLY: "First draw a part, or show one to trade.",
    Phase.CALL: "A part is up for trade. Look for an offer, or decline.",
    Phase.BID: "Pick at least one part to offer, or decline.",
    Phase.ANSWER: "An offer is on the table. Accept it or refuse it.",
    Phase.BUILD: "Fit a part, launch or pass.",
    Phase.SCRAP: "Scrap a part for fuel, or descend.",
}


def refusal(terms: Terms) -> str:
    fuel, goal = Fuel(terms), terms.number("goal")
    usual = fuel.mean_points(fuel.usual, cards.MULTIPLIERS)
    if usual * _MOST_LANDINGS >= goal:
        return ""
    return (
        f"A usual ship would score only {usual:.0f}, so {goal:,} points would take more than "
        f"{_MOST_LANDINGS} landings. Lower the goal or the landing costs, or give parts more fuel."
    )


class LunarLander:
    secrecy = Secrecy.OWN
    score_unit = "points"
    feats = staticmethod(feats)

    def __init__(self, terms: Terms) -> None:
        self.players = terms.players
        self.goal = terms.number("goal")
        self.fuel = Fuel(terms)
        self.deck: Parts = tuple(sorted(cards.PARTS * terms.number("part-copies")))
        self.landings = tuple(sorted(cards.MULTIPLIERS * terms.number("landing-copies")))
        self.most_scrap = terms.number("most-scrap") if terms.switch("scrap") else 0
        self.most_boosters = terms.number("boosters")
        self.risk = terms.number("risk")  # the highest roll that blows a ship up
        self._first_hand = terms.number("hand")

    def start(self) -> State:
        empty = ((),) * self.players
        return State(
            Open((Crew(),) * self.players, landings=self.landings), self.deck, empty, empty
        )

    def ask(self, state: State) -> Ask:
        seat = state.open.seat
        hand, ship = state.hands[seat], state.open.crews[seat].ship
        match state.open.phase:
            case Phase.DEAL:
                return draw(state.pile, self._first_hand, verb="deal")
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
                moves = (*self._builds(ship, hand), *["launch"] * all(ship), "pass")
                return Decision(seat, moves, private=bool(hand))
            case Phase.TEST:
                return roll()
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
            case "boost":
                return _boost(state, word)
            case "roll":
                return self._test_booster(state, int(word))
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
        phase, hand = view.open.phase, view.hands[seat]
        if part in cards.PARTS and part not in (hand.parts or ()):
            return f"There is no {name_of(part)} in this hand."
        if phase is Phase.SUPPLY and verb == "show" and part in cards.PARTS:
            return "No rival has a part to offer for it."
        if phase is Phase.BID and verb == "add" and part in cards.PARTS:
            return f"Every {name_of(part)} in this hand is in the offer already."
        if reason := self.open_objection(view, seat, move):
            return reason
        if phase is Phase.BUILD and verb == "fit" and part in cards.PARTS:
            return f"The ship has {name_of(part)} already."
        return _EXPECTED[phase]

    def open_moves(self, view: View, seat: int) -> tuple[str, ...]:
        ready = view.open.phase is Phase.BUILD and all(view.open.crews[seat].ship)
        return *["launch"] * ready, _ALWAYS[view.open.phase]

    def open_objection(self, view: View, seat: int, move: str) -> str:
        verb, ship = move.partition(" ")[0], view.open.crews[seat].ship
        if view.open.phase is not Phase.BUILD:
            return ""
        if move == "launch" and not all(ship):
            return f"The ship cannot fly with no {cards.KIND_NAMES[ship.index('')]}."
        if verb == "fit" and self.is_sealed(ship):
            return "A whole ship swaps no parts. Strap one on as a booster, or launch."
        if verb == "boost" and self.most_boosters and not self.takes_booster(ship):
            full = "The ship has no room for another booster."
            return full if all(ship) else "Only a whole ship takes a booster."
        return ""

    def turn_number(self, state: State) -> int:
        setting_up = state.open.phase in (Phase.DEAL, Phase.OPEN, Phase.FIRST)
        return 0 if setting_up else state.open.turns + 1

    def itemised(self, view: View, events: Sequence[Event]) -> dict[str, list[int]]:
        landings, wrecks = [0] * self.players, [0] * self.players
        for event in events:
            if isinstance(event, ev.Flew | ev.Tested):
                landed = isinstance(event, ev.Flew) and event.landed
                (landings if landed else wrecks)[event.seat] += event.points
        return {"Landings": landings, "Wrecks": wrecks}

    def standings(self, view: View) -> tuple[Standing, ...]:
        return tuple(Standing(crew.score, f"{crew.score} points") for crew in view.open.crews)

    def is_sealed(self, ship: Ship) -> bool:
        """Where there are boosters, they take the place of swaps once a ship is whole."""
        return bool(self.most_boosters) and all(ship)

    def takes_booster(self, ship: Ship) -> bool:
        return all(ship) and len(boosters_of(ship)) < self.most_boosters

    def _builds(self, ship: Ship, hand: Parts) -> list[str]:
        if self.is_sealed(ship):
            return _each("boost", hand if self.takes_booster(ship) else ())
        return _each("fit", (part for part in hand if part not in ship))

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

    def _test_booster(self, state: State, pips: int) -> Transition:
        seat, held = state.open.seat, pips > self.risk
        fuel = self.fuel.of(*state.open.crews[seat].ship)
        points = 0 if held else self.fuel.salvage(fuel)
        after = state if held else _break_up(state, points)
        return self._end_turn(after, (ev.Tested(seat, pips, held, fuel, points),))

    def _turn_up_landing(self, state: State, multiplier: int) -> Transition:
        seat, left = state.open.seat, list(state.open.landings)
        left.remove(multiplier)
        state = opened(state, phase=Phase.SCRAP, landings=tuple(left), flight=Flight(multiplier))
        events = (ev.Launched(seat, multiplier, self.fuel.costs[multiplier]),)
        if self.most_scrap and state.hands[seat]:
            return state, events
        return self._descend(state, events)

    def _scrap(self, state: State, part: str) -> Transition:
        seat, flight = state.open.seat, state.open.flight
        assert flight
        flight = replace(flight, scrapped=with_cards(flight.scrapped, (part,)))
        state = opened(losing(state, seat, (part,)), flight=flight)
        if len(flight.scrapped) < self.most_scrap and state.hands[seat]:
            return state, (ev.Scrapped(seat, part),)
        return self._descend(state, (ev.Scrapped(seat, part),))

    def _descend(self, state: State, events: tuple[Event, ...]) -> Transition:
        """Land or crash. Either way the ship's parts go back into the pile."""
        seat, flight = state.open.seat, state.open.flight
        assert flight
        crew, multiplier = state.open.crews[seat], flight.multiplier
        fuel = self.fuel.of(*crew.ship) + scrap_of(*flight.scrapped)
        points, landed = self.fuel.points(fuel, multiplier), self.fuel.lands(fuel, multiplier)
        cost = self.fuel.costs[multiplier]
        events += (ev.Flew(seat, crew.ship, multiplier, fuel, cost, landed, points),)
        if not state.open.landings:
            state, events = opened(state, landings=self.landings), (*events, ev.Reshuffled())
        state = _break_up(replace(state, pile=with_cards(state.pile, flight.scrapped)), points)
        return self._end_turn(opened(state, flight=None), events)

    def _end_turn(self, state: State, events: tuple[Event, ...]) -> Transition:
        table = state.open
        idle = 0 if table.stirred else table.idle + 1
        state = opened(state, turns=table.turns + 1, idle=idle, stirred=False)
        if table.crews[table.seat].score >= self.goal:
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


def _boost(state: State, part: str) -> Transition:
    seat = state.open.seat
    ship = (*state.open.crews[seat].ship, part)
    state = with_crew(losing(state, seat, (part,)), seat, ship=ship)
    return opened(state, phase=Phase.TEST, stirred=True), (ev.Boosted(seat, part),)


def _break_up(state: State, points: int) -> State:
    """The ship scores, and its parts go back into the pile."""
    seat = state.open.seat
    crew = state.open.crews[seat]
    state = replace(state, pile=with_cards(state.pile, crew.ship))
    return with_crew(state, seat, ship=cards.NO_SHIP, score=crew.score + points)
