"""Rail Routes in words, for a screen reader. The table labels its spots with the same words."""

from collections.abc import Iterator, Sequence

from engine.rules.spoken import Place, Way
from engine.wording import counted, listed
from games.rail_routes.rules.cards import KINDS, Cards, reach
from games.rail_routes.rules.controller import RailRoutes
from games.rail_routes.rules.longest_path import longest_path
from games.rail_routes.rules.state import Phase, View
from games.rail_routes.rules.stubs import Progress, Stub, stubs_of

_MOST_NAMED = 4  # of the routes that a hand can pay for and no ticket needs


def glance(rules: RailRoutes, view: View, names: Sequence[str], seat: int | None) -> Iterator[str]:
    if view.phase in (Phase.ACT, Phase.DRAW):
        yield _row(view)


def position(
    rules: RailRoutes, view: View, names: Sequence[str], seat: int | None
) -> Iterator[str]:
    if view.last_turns:
        yield f"Last round: {counted(view.last_turns, 'turn')} left."
    yield _row(view)
    for owner, company in enumerate(view.companies):
        owned = [route for route, by in enumerate(view.owners) if by == owner]
        path = rules.network.length(longest_path(rules.layout.routes, owned))
        yield company_words(names[owner], view, owner, path)
        if lines := _lines(rules, view, owner):
            yield f"{names[owner]} joins {'; also '.join(lines)}."
        if view.accounts and company.tickets:
            stubs = stubs_of(rules, view, owner, company.tickets)
            yield from (f"{ticket_words(stub, over=True)}." for stub in stubs)
    yield f"{counted(view.deck, 'card')} and {counted(view.pile, 'ticket')} are left to draw."


def hand(rules: RailRoutes, view: View, names: Sequence[str], seat: int) -> Iterator[str]:
    company, routes = view.companies[seat], RouteWords(rules, view, names, seat)
    yield f"Cards: {_heap(company.hand)}."
    drawing = view.phase is Phase.DRAW and view.seat == seat
    if routes.payable and view.phase is not Phase.KEEP and not drawing:
        yield _payable(rules, routes)
    for stub in sorted(routes.stubs, key=lambda stub: stub.progress is not Progress.OPEN):
        yield f"Ticket {ticket_words(stub, over=bool(view.accounts))}{_way(rules, view, stub)}."
    offered = stubs_of(rules, view, seat, view.offer if seat == view.seat else ())
    for number, stub in enumerate(offered, 1):
        shared = _shared(rules, view, stub, routes.stubs + offered)
        yield f"Offer {number}, {ticket_words(stub)}{_way(rules, view, stub)}{shared}."


def places(
    rules: RailRoutes, view: View, names: Sequence[str], seat: int | None
) -> Iterator[Place]:
    routes, layout = RouteWords(rules, view, names, seat), rules.layout
    goals: dict[int, list[str]] = {}
    for stub in (stub for stub in routes.stubs if stub.progress is Progress.OPEN):
        ticket = layout.tickets[stub.ticket]
        goals.setdefault(ticket.a, []).append(layout.cities[ticket.b])
        goals.setdefault(ticket.b, []).append(layout.cities[ticket.a])
    for city, exits in enumerate(rules.network.exits):
        goal = f", your ticket to {listed(goals[city])}" if city in goals else ""
        ways = tuple(
            Way(("city", far), None, f"To {layout.cities[far]}, {routes.state(r)}", ("route", r))
            for r, far in sorted(exits, key=lambda exit: exit[0] not in routes.wanted)
        )
        yield Place(("city", city), layout.cities[city] + goal, ways, city == next(iter(goals), -1))


class RouteWords:
    """What each route means to one seat, as far as the view shows that seat's hand."""

    def __init__(
        self, rules: RailRoutes, view: View, names: Sequence[str], seat: int | None
    ) -> None:
        self._rules, self._view, self._names, self._seat = rules, view, names, seat
        seats = range(len(names)) if seat is None else (seat,)
        self._open = {route for each in seats for route in rules.open_routes(view.owners, each)}
        self.stubs: list[Stub] = []
        self._short: dict[int, int] = {}  # the cards that are lacking for each open route
        self._cars = rules.cars if seat is None else view.companies[seat].cars
        if seat is not None and (company := view.companies[seat]).open:
            self.stubs = stubs_of(rules, view, seat, company.tickets)
            held, routes = reach(company.hand), rules.layout.routes
            self._short = {r: routes[r].length - held[routes[r].colour] for r in sorted(self._open)}
        ways = {r for stub in self.stubs if stub.progress is Progress.OPEN for r in stub.way}
        self.wanted = self._open & {r for way in ways for r in (way, rules.network.twins.get(way))}

    @property
    def payable(self) -> list[int]:
        routes = self._rules.layout.routes
        return [
            r for r, short in self._short.items() if short <= 0 <= self._cars - routes[r].length
        ]

    def name(self, route: int) -> str:
        """`Eskby to Juniper, 5 blue, you can pay`"""
        return f"{_between(self._rules, route)}, {self.state(route)}"

    def state(self, route: int) -> str:
        routes, owner = self._rules.layout.routes, self._view.owners[route]
        words = [f"{routes[route].length} {routes[route].colour}"]
        if owner is not None:
            words.append("yours" if owner == self._seat else f"{self._names[owner]}’s")
        elif route not in self._open:
            words.append("closed")
        elif routes[route].length > self._cars:
            words.append("too few cars")
        elif (short := self._short.get(route)) is not None:
            words.append(f"{counted(short, 'card')} short" if short > 0 else "you can pay")
        if route in self.wanted:
            words.append("for a ticket")
        return ", ".join(words)


def company_words(name: str, view: View, seat: int, path: int) -> str:
    company = view.companies[seat]
    cars, cards = counted(company.cars, "car"), counted(company.card_count, "card")
    words = f"{name} has {cars}, {cards}, {counted(company.ticket_count, 'ticket')}"
    seen = f" Seen: {_heap(company.known)}." if company.known and not company.open else ""
    return f"{words} and a path of {path}.{seen}"


def ticket_words(stub: Stub, *, over: bool = False) -> str:
    """`Eskby to Juniper, 9 points, 7 cars to go`"""
    too_far = f"out of reach: it takes {counted(stub.cars, 'car')}, and you have fewer"
    state = {
        Progress.DONE: "complete",
        Progress.OPEN: f"{counted(stub.cars, 'car')} to go",
        Progress.LOST: "missed" if over else too_far if stub.way else "cut off: no way is left",
    }[stub.progress]
    return f"{' to '.join(stub.cities)}, {counted(stub.value, 'point')}, {state}"


def offer_words(rules: RailRoutes, view: View, stub: Stub, others: Sequence[Stub]) -> str:
    return ticket_words(stub) + _shared(rules, view, stub, others)


def _shared(rules: RailRoutes, view: View, stub: Stub, others: Sequence[Stub]) -> str:
    """The track that it has in common with other tickets, which the eye sees on the map."""
    free = {route for route in stub.way if view.owners[route] is None}
    shares = [
        f"{counted(cars, 'car')} with the ticket {' to '.join(other.cities)}"
        for other in others
        if other != stub
        and stub.progress is other.progress is Progress.OPEN
        and (cars := rules.network.length(free.intersection(other.way)))
    ]
    return f". Its way shares {listed(shares)}" * bool(shares)


def _row(view: View) -> str:
    return f"Face up: {_heap(tuple(card for card in view.row if card))}."


def _heap(cards: Cards) -> str:
    kinds = sorted((kind for kind in KINDS if kind in cards), key=lambda kind: -cards.count(kind))
    return ", ".join(f"{cards.count(kind)} {kind}" for kind in kinds) or "none"


def _between(rules: RailRoutes, route: int) -> str:
    line, cities = rules.layout.routes[route], rules.layout.cities
    return f"{cities[line.a]} to {cities[line.b]}"


def _payable(rules: RailRoutes, routes: RouteWords) -> str:
    """How many, and then those that tickets need, or else the longest. A double counts once."""
    lines = rules.layout.routes
    longest = sorted(routes.payable, key=lambda route: -lines[route].length)
    named = {r: f"{_between(rules, r)}, {counted(lines[r].length, 'car')}" for r in longest}
    every = [*dict.fromkeys(named.values())]
    lead = f"You can pay for {counted(len(every), 'route')}"
    if wanted := dict.fromkeys(named[r] for r in routes.payable if r in routes.wanted):
        return f"{lead}. Your tickets need {'; '.join(wanted)}."
    which = f". The {_MOST_NAMED} longest are" if len(every) > _MOST_NAMED else ":"
    return f"{lead} that your tickets do not need{which} {'; '.join(every[:_MOST_NAMED])}."


def _way(rules: RailRoutes, view: View, stub: Stub) -> str:
    return f": {_legs(rules, view, stub)}" if stub.progress is Progress.OPEN else ""


def _legs(rules: RailRoutes, view: View, stub: Stub) -> str:
    """`3 blue to Foxley, yours to Oake, 2 red or white to Juniper`"""
    routes, city, legs = rules.layout.routes, rules.layout.tickets[stub.ticket].a, []
    for route, following in zip(stub.way, (*stub.way[1:], None), strict=True):
        city = routes[route].beyond(city)
        if view.owners[route] is None:
            halves = sorted({route, rules.network.twins.get(route, route)})
            colours = dict.fromkeys(routes[r].colour for r in halves if view.owners[r] is None)
            cost = f"{routes[route].length} {listed(colours, 'or')}"
            legs.append(f"{cost} to {rules.layout.cities[city]}")
        elif following is None or view.owners[following] is None:
            legs.append(f"yours to {rules.layout.cities[city]}")
    return ", ".join(legs)


def _lines(rules: RailRoutes, view: View, seat: int) -> list[str]:
    """The cities of each separate piece of a company's track."""
    pieces = {
        tuple(sorted(rules.network.joined_to(view.owners, seat, route.a)))
        for route, owner in zip(rules.layout.routes, view.owners, strict=True)
        if owner == seat
    }
    return [listed(rules.layout.cities[city] for city in piece) for piece in sorted(pieces)]
