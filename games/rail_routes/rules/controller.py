"""The rules of Rail Routes."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from msgspec.structs import replace

from engine.boards.board import Board, Link
from engine.rules.asks import Ask, Decision, Ending, draw
from engine.rules.controller import Eyes, Scale, Secrecy, Standing, put
from engine.rules.options import Terms
from engine.rules.piles import with_cards, without
from engine.wording import counted
from games.rail_routes.rules import events as ev
from games.rail_routes.rules import objections, scoring, secrecy
from games.rail_routes.rules.cards import WILD, Cards, full_deck
from games.rail_routes.rules.feats import feats
from games.rail_routes.rules.layout import Layout
from games.rail_routes.rules.lines import link_of
from games.rail_routes.rules.moves import BLIND, PASS, TICKETS, Spelling, take
from games.rail_routes.rules.network import POINTS, Network, Owners, Route, Ticket
from games.rail_routes.rules.state import Company, Phase, State, View

_TOO_MANY_WILDS = 3
_MOST_SWEEPS = 3

Events = tuple[ev.Event, ...]
Transition = tuple[State, Events]


def cars_each(terms: Terms) -> int:
    """The `cars` option, unless the players would then fill over four fifths of the map."""
    layout: Layout = terms.layout
    track = sum(route.length for route in layout.routes)
    if terms.players < terms.number("doubles"):
        track = sum({(route.a, route.b): route.length for route in layout.routes}.values())
    needed = max(max(POINTS), *_ticket_cars(layout))
    return min(terms.number("cars"), max(track * 4 // 5 // terms.players, needed))


@lru_cache(maxsize=8)
def _ticket_cars(layout: Layout) -> tuple[int, ...]:
    """The fewest that complete each ticket, whatever it is worth."""
    network = Network(len(layout.cities), layout.routes)
    return tuple(int(network.distances(ticket.a)[ticket.b]) for ticket in layout.tickets)


def in_force(terms: Terms) -> dict[str, str]:
    return {"cars": str(cars_each(terms))}


def _first_hands(terms: Terms) -> list[int]:
    return [terms.number("hand") + seat * terms.switch("stagger") for seat in range(terms.players)]


class RailRoutes:
    secrecy = Secrecy.OWN
    score_unit = "points"
    chart_scale = Scale("Points, with tickets counted at the end")
    feats = staticmethod(feats)

    def __init__(self, terms: Terms) -> None:
        self.layout: Layout = terms.layout
        self.network = Network(len(self.layout.cities), self.layout.routes)
        self.spelling = Spelling(self.layout)
        self.players = terms.players
        self.draws = terms.number("draw")
        self.cars = cars_each(terms)
        self.deck = full_deck(terms.number("each-colour"), terms.number("wilds"))
        self.wild_draws = terms.number("wild-draws")  # what a face-up wild uses
        self.tickets_drawn = terms.number("offer")
        self.last_cars = terms.number("last-cars")
        self.bonus = terms.number("bonus")
        self.row_size = terms.number("row")
        self._first_hands = _first_hands(terms)
        self._keep = terms.number("keep")
        self.both_halves = terms.players >= terms.number("doubles")

    def start(self) -> State:
        return State(
            companies=(Company(self.cars),) * self.players,
            owners=(None,) * len(self.layout.routes),
            deck=self.deck,
            row=(None,) * self.row_size,
            pile=tuple(range(len(self.layout.tickets))),
        )

    def ask(self, state: State) -> Ask:
        match state.phase:
            case Phase.DEAL:
                return draw(state.deck, self._first_hands[state.seat], verb="deal")
            case Phase.BLIND:
                return draw(state.deck)
            case Phase.TURN_UP:
                return draw(state.deck, min(state.row.count(None), len(state.deck)), verb="show")
            case Phase.OFFER:
                pile = tuple(self.spelling.tickets[ticket] for ticket in state.pile)
                return draw(pile, min(self.tickets_drawn, len(pile)), verb="offer")
            case Phase.OVER:
                return Ending(scoring.winners(state.accounts), state.turns)
            case Phase.KEEP:
                moves = [self.spelling.keep(kept) for kept in self.keeps(state.turns, state.offer)]
            case Phase.DRAW:
                moves = self._takes(state, state.draws)
            case Phase.ACT:
                tickets = [TICKETS] if state.pile or state.under else []
                moves = [*self._takes(state, self.draws), *tickets, *self._claims(state)]
        return Decision(state.seat, tuple(moves) or (PASS,), private=True)

    def apply(self, state: State, entry: str) -> Transition:
        verb, *words = entry.split(" ")
        if state.phase is Phase.ACT:
            state = replace(
                state,
                turns=state.turns + 1,
                draws=self.draws if verb == "take" else 0,
                passes=state.passes + 1 if verb == PASS else 0,
            )
        match verb:
            case "deal":
                return self._deal(state, tuple(words))
            case "show":
                return self._turn_up(state, tuple(words))
            case "take" if entry == BLIND:
                return replace(state, phase=Phase.BLIND), ()
            case "take":
                return self._take(state, int(words[0]) - 1, words[1])
            case "draw":
                return self._draw_blind(state, words[0])
            case "tickets":
                return self._reach_for_tickets(state, ())
            case "offer":
                return self._offer(state, self.spelling.tickets_in(entry), ())
            case "keep":
                return self._keep_tickets(state, self.spelling.tickets_in(entry))
            case "claim":
                route = self.spelling.route_in(entry)
                assert route is not None
                return self._claim(state, route, self.spelling.payment_in(entry))
        return self._end_turn(state, (ev.Passed(state.seat),))

    def view(self, state: State, eyes: Eyes) -> View:
        return secrecy.view_of(state, eyes)

    def shown(self, event: ev.Event, eyes: Eyes) -> ev.Event | None:
        return secrecy.shown_to(event, eyes)

    def reveals(self, event: ev.Event) -> bool:
        return isinstance(
            event, ev.Drew | ev.TurnedUp | ev.Offered | ev.TicketScored | ev.PathScored
        )

    def objection(self, view: View, seat: int, move: str) -> str:
        if view.phase is Phase.KEEP:
            fewest = self.fewest_kept(view.turns, len(view.offer))
            return f"Keep at least {fewest} of the tickets that you have drawn."
        route = self.spelling.route_in(move)
        if route is None:
            return objections.against_move(view, move)
        barred = self.open_objection(view, seat, move)
        return barred or objections.against_payment(self.layout.routes[route], view.companies[seat])

    def open_moves(self, view: View, seat: int) -> list[str]:
        """Anything may be drawn without a look at the hand."""
        if view.phase is Phase.ACT:
            return self._takes(view, self.draws) + [TICKETS] * bool(view.pile)
        return self._takes(view, view.draws) if view.phase is Phase.DRAW else []

    def open_objection(self, view: View, seat: int, move: str) -> str:
        route = self.spelling.route_in(move)
        if view.phase is Phase.KEEP or (move == PASS and not self.open_moves(view, seat)):
            return ""
        if route is None or view.phase is Phase.DRAW:
            return objections.against_move(view, move)
        closed = route not in self.open_routes(view.owners, seat)
        return objections.against_route(self.network, view, seat, route, closed=closed)

    def turn_number(self, state: State) -> int:
        return state.turns + (state.phase is Phase.ACT)

    def itemised(self, view: View, events: Sequence[ev.Event]) -> dict[str, list[int]]:
        """Until the reckoning only routes have scored."""
        if not (accounts := view.accounts):
            return {}
        return {
            "Routes": [account.routes for account in accounts],
            "Tickets": [sum(points for _, points in account.tickets) for account in accounts],
            "Bonus": [account.bonus for account in accounts],
        }

    def standings(self, view: View) -> tuple[Standing, ...]:
        if view.accounts:
            return tuple(
                Standing(a.total, f"{counted(a.total, 'point')}, {counted(a.completed, 'ticket')}")
                for a in view.accounts
            )
        return tuple(
            Standing(c.points, f"{counted(c.points, 'point')}, {counted(c.cars, 'car')}")
            for c in view.companies
        )

    def open_routes(self, owners: Owners, seat: int) -> tuple[int, ...]:
        """The routes that this seat could claim, given the cards and the cars."""
        return _unclaimed(self.network, owners, seat if self.both_halves else None)

    def fewest_kept(self, turns: int, offered: int) -> int:
        return min(1 if turns else self._keep, offered)

    def keeps(self, turns: int, offer: tuple[int, ...]) -> list[tuple[int, ...]]:
        """Each set of the offered tickets that may be kept."""
        sizes = range(self.fewest_kept(turns, len(offer)), len(offer) + 1)
        return [kept for size in sizes for kept in combinations(offer, size)]

    def journey(self, between: Route | Ticket) -> str:
        return f"{self.layout.cities[between.a]} – {self.layout.cities[between.b]}"

    def _takes(self, state: State | View, draws: int) -> list[str]:
        moves = [
            take(place, card)
            for place, card in enumerate(state.row)
            if card and draws >= (self.wild_draws if card == WILD else 1)
        ]
        return [*moves, BLIND] if state.deck and draws else moves

    def _claims(self, state: State) -> list[str]:
        me, routes = state.companies[state.seat], self.open_routes(state.owners, state.seat)
        return self.spelling.affordable(routes, me.hand, me.cars)

    def _deal(self, state: State, cards: Cards) -> Transition:
        events = (ev.Drew(state.seat, cards),)
        seat = (state.seat + 1) % self.players
        state = replace(_from_deck(state, cards), seat=seat)
        return (state, events) if seat else self._replenish(state, events)

    def _draw_blind(self, state: State, card: str) -> Transition:
        state = replace(_from_deck(state, (card,)), draws=state.draws - 1)
        return self._replenish(state, (ev.Drew(state.seat, (card,)),))

    def _take(self, state: State, place: int, card: str) -> Transition:
        me = state.companies[state.seat]
        me = replace(me, hand=with_cards(me.hand, (card,)), known=with_cards(me.known, (card,)))
        state = replace(
            state,
            companies=put(state.companies, state.seat, me),
            row=put(state.row, place, None),
            draws=state.draws - (self.wild_draws if card == WILD else 1),
        )
        return self._replenish(state, (ev.Took(state.seat, place, card),))

    def _turn_up(self, state: State, cards: Cards) -> Transition:
        gaps = (place for place, card in enumerate(state.row) if card is None)
        turned = dict(zip(gaps, cards, strict=False))
        row = tuple(turned.get(place, card) for place, card in enumerate(state.row))
        state = replace(state, row=row, deck=without(state.deck, cards))
        events: Events = (ev.TurnedUp(tuple(turned.items())),)
        laid_out = None not in row or not state.discards
        if laid_out and row.count(WILD) >= _TOO_MANY_WILDS and state.sweeps < _MOST_SWEEPS:
            discards = with_cards(state.discards, filter(None, row))
            state = replace(
                state, row=(None,) * self.row_size, discards=discards, sweeps=state.sweeps + 1
            )
            events += (ev.Swept(),)
        return self._replenish(state, events)

    def _replenish(self, state: State, events: Events) -> Transition:
        """Refill an empty deck and the gaps in the row. Then carry on with the turn."""
        if state.discards and not state.deck:
            events += (ev.Shuffled(len(state.discards)),)
            state = replace(state, deck=state.discards, discards=())
        if state.deck and None in state.row:
            return replace(state, phase=Phase.TURN_UP), events
        state = replace(state, sweeps=0)
        if state.turns == 0:
            return self._reach_for_tickets(state, events)
        if state.draws and self._takes(state, state.draws):
            return replace(state, phase=Phase.DRAW), events
        return self._end_turn(state, events)

    def _reach_for_tickets(self, state: State, events: Events) -> Transition:
        if state.pile:
            return replace(state, phase=Phase.OFFER), events
        if state.under:
            return self._offer(state, (), events)
        return replace(state, phase=Phase.ACT, seat=0), events  # too few to go round at the start

    def _offer(self, state: State, drawn: tuple[int, ...], events: Events) -> Transition:
        """Tickets that went under the pile come up again, in order, once the rest are gone."""
        short = self.tickets_drawn - len(drawn)
        offer = (*drawn, *(ticket for ticket, _ in state.under[:short]))
        pile = tuple(ticket for ticket in state.pile if ticket not in drawn)
        state = replace(state, phase=Phase.KEEP, offer=offer, pile=pile, under=state.under[short:])
        return state, (*events, ev.Offered(state.seat, offer))

    def _keep_tickets(self, state: State, kept: tuple[int, ...]) -> Transition:
        seat, me = state.seat, state.companies[state.seat]
        events = (ev.Kept(seat, kept, len(state.offer)),)
        state = replace(
            state,
            companies=put(state.companies, seat, replace(me, tickets=me.tickets + kept)),
            under=(*state.under, *((ticket, seat) for ticket in state.offer if ticket not in kept)),
            offer=(),
        )
        if state.turns:
            return self._end_turn(state, events)
        if seat + 1 < self.players:
            return self._reach_for_tickets(replace(state, seat=seat + 1), events)
        return replace(state, phase=Phase.ACT, seat=0), events

    def _claim(self, state: State, index: int, payment: Cards) -> Transition:
        seat, me, route = state.seat, state.companies[state.seat], self.layout.routes[index]
        owners, points = put(state.owners, index, seat), POINTS[route.length]
        events: Events = (ev.Claimed(seat, index, self.journey(route), payment, points),)
        completes = self.network.completes(state.owners, seat, route)
        for held in me.tickets:
            if completes(ticket := self.layout.tickets[held]):
                events += (ev.Completed(seat, held, self.journey(ticket)),)
        me = replace(
            me,
            cars=me.cars - route.length,
            points=me.points + points,
            hand=without(me.hand, payment),
            known=without(me.known, payment),
        )
        companies, discards = put(state.companies, seat, me), with_cards(state.discards, payment)
        state = replace(state, companies=companies, owners=owners, discards=discards)
        return self._replenish(state, events)

    def _end_turn(self, state: State, events: Events) -> Transition:
        seat, left = state.seat, state.last_turns
        if left is not None:
            left -= 1
        elif (cars := state.companies[seat].cars) <= self.last_cars:
            left, events = self.players, (*events, ev.LastRound(seat, cars))
        elif self._built_up(state.owners):
            left, events = self.players, (*events, ev.LastRound(seat, None))
        state = replace(state, seat=(seat + 1) % self.players, draws=0, last_turns=left)
        if left == 0 or state.passes == self.players:
            return self._finish(state, events)
        return replace(state, phase=Phase.ACT), events

    def _built_up(self, owners: Owners) -> bool:
        return not any(self.open_routes(owners, seat) for seat in range(self.players))

    def _finish(self, state: State, events: Events) -> Transition:
        """Score the tickets, from the seat that trails to the leader, and then the longest path."""
        tickets = self.layout.tickets
        accounts = scoring.reckon(self.network, tickets, state.owners, state.companies, self.bonus)
        for seat, account in sorted(enumerate(accounts), key=lambda item: item[1].routes):
            for held, points in account.tickets:
                events += (ev.TicketScored(seat, held, self.journey(tickets[held]), points),)
        for seat, account in sorted(enumerate(accounts), key=lambda item: item[1].path_length):
            events += (ev.PathScored(seat, account.path, account.path_length, account.bonus),)
        return replace(state, phase=Phase.OVER, accounts=accounts), events


@lru_cache(maxsize=8)  # the board stands still while cards are drawn
def _unclaimed(network: Network, owners: Owners, seat: int | None) -> tuple[int, ...]:
    """Without the twins of this seat's routes, or with no seat, the twins of anybody's."""
    closed = {
        twin
        for route, twin in network.twins.items()
        if owners[route] is not None and seat in (None, owners[route])
    }
    return tuple(r for r, owner in enumerate(owners) if owner is None and r not in closed)


def _from_deck(state: State, cards: Cards) -> State:
    me = state.companies[state.seat]
    companies = put(state.companies, state.seat, replace(me, hand=with_cards(me.hand, cards)))
    return replace(state, companies=companies, deck=without(state.deck, cards))


def refusal(terms: Terms) -> str:
    keep, offer = terms.number("keep"), terms.number("offer")
    if keep > offer:
        return f"Nobody can keep {keep} of {offer} tickets. Keep fewer, or draw more at a time."
    deck = len(full_deck(terms.number("each-colour"), terms.number("wilds")))
    if (dealt := sum(_first_hands(terms)) + terms.number("row")) > deck:
        return (
            f"The first hands and the row take {dealt} cards, and the deck has {deck}. "
            "Deal fewer, or add cards of each colour."
        )
    return ""


def advice(terms: Terms) -> str:
    cars = cars_each(terms)
    if cars < terms.number("cars"):
        asked = terms.number("cars")
        return f"This map is small, so {terms.players} players get {cars} cars each, not {asked}."
    if beyond := sum(needed > cars for needed in _ticket_cars(terms.layout)):
        return f"With {cars} cars each, {counted(beyond, 'ticket')} cannot be completed."
    return ""


def visits(rules: RailRoutes, board: Board, event: ev.Event) -> list[Link]:
    if isinstance(event, ev.Claimed):
        return [link_of(board, rules.layout.routes[event.route])]
    return []
