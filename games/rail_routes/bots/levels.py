"""Computer players for Rail Routes. They plan afresh at each move, and so get round a block."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import lru_cache
from math import fsum
from random import Random

from engine.rules.asks import Decision
from games.rail_routes.bots.tactics import Tactics
from games.rail_routes.rules import moves
from games.rail_routes.rules.cards import GREY
from games.rail_routes.rules.controller import RailRoutes
from games.rail_routes.rules.network import POINTS
from games.rail_routes.rules.planning import Itinerary, Planner
from games.rail_routes.rules.state import Phase, View

_BOTHER = tuple((n, n + 0.8) for n in POINTS)  # a route takes a turn as well as its cards
_TURN = 3.3  # the points that a turn spent on long routes brings
_SACRIFICE = {n: _TURN * (1 + n / 2) - points for n, points in POINTS.items()}
_HARD_TOLLS = tuple((n, points + 0.6 * n) for n, points in _SACRIFICE.items())
_DRAWS_TICKETS_UNTIL = 13  # these three count the cars of the company that has fewest
_NORMAL_HURRIES_AT = 8
_HARD_HURRIES_AT = 10
_GOOD_YIELD = 2.15  # points for a car: between those of routes of five and of six
_DETOUR = 6  # cars kept back in case a ticket's way is blocked


def easy(rules: RailRoutes, view: View, ask: Decision, rng: Random) -> str:
    """Works at one ticket at a time, often overlooks the row, and is tempted by other routes."""
    if view.phase is Phase.KEEP:
        return _keep(rules, view, lambda kept: rng.random() - (len(kept) > 2))
    planner = Planner.of(rules, view, ask.seat)
    tactics = Tactics(rules, view, ask, planner)
    ways = (planner.itinerary((ticket,)).routes for ticket in view.companies[ask.seat].tickets)
    wanted = next(filter(None, ways), ())
    if view.phase is Phase.ACT:
        tempted = rng.random() < (0.15 if wanted else 0.7) or view.last_turns is not None
        for route in [*wanted, *tactics.longest_first(planner.open if tempted else ())]:
            if payments := tactics.payments(route):
                return rules.spelling.claim(route, payments[0])
    return tactics.draw(wanted if rng.random() < 0.5 else (), hurried=False)


def normal(rules: RailRoutes, view: View, ask: Decision, rng: Random) -> str:
    """Plans one network for all its tickets, collects the cards for it, and then draws more."""
    planner = Planner.of(rules, view, ask.seat, _BOTHER)
    tactics = Tactics(rules, view, ask, planner)

    def promise(kept: tuple[int, ...]) -> float:
        plan, points = _prospect(rules, view, planner, kept)
        return points - 0.6 * plan.cars - 2.5 * _overrun(view, plan, spare=2 * rules.players + 1)

    if view.phase is Phase.KEEP:
        return _keep(rules, view, promise)
    if view.phase is Phase.ACT and view.last_turns is not None:
        return tactics.cash_in()
    fewest_cars = min(company.cars for company in view.companies)
    wanted = tactics.best_halves(_prospect(rules, view, planner)[0].routes)
    if not wanted and fewest_cars >= _DRAWS_TICKETS_UNTIL and moves.TICKETS in ask.moves:
        return moves.TICKETS
    wanted = wanted or _sideline(rules, view, planner, tactics)
    hurried = fewest_cars <= _NORMAL_HURRIES_AT
    claim = view.phase is Phase.ACT and tactics.claim(wanted, wanted, hurried)
    return claim or tactics.draw(wanted, hurried)


def hard(rules: RailRoutes, view: View, ask: Decision, rng: Random) -> str:
    """Plans for every car, prefers long routes to short ways, and races to end the game."""
    if not _rich_in_long_routes(rules):
        return normal(rules, view, ask, rng)  # tickets pay better here
    agenda = Agenda(rules, view, ask)
    tactics, duty, hurried = agenda.tactics, agenda.duty, agenda.hurried
    if view.phase is Phase.KEEP:
        return _keep(rules, view, agenda.promise)
    if view.phase is Phase.ACT and view.last_turns is not None:
        return tactics.cash_in()
    extras = agenda.extras()
    if view.phase is Phase.ACT:
        reserved = rules.network.length(duty) + _DETOUR if duty else 0
        room = view.companies[ask.seat].cars - reserved
        fitting = [route for route in extras if rules.layout.routes[route].length <= room]
        claim = tactics.claim(duty, duty, hurried) or tactics.claim(fitting, duty + extras, hurried)
        if claim:
            return claim
    return tactics.draw(duty + extras, hurried)


class Agenda:
    """What `hard` means to build. `duty` is the routes that its tickets need."""

    def __init__(self, rules: RailRoutes, view: View, ask: Decision) -> None:
        self._rules, self._view = rules, view
        self._planner = Planner.of(rules, view, ask.seat, _HARD_TOLLS)
        self.tactics = Tactics(rules, view, ask, self._planner)
        self.duty = self.tactics.best_halves(self.prospect(())[0].routes)
        rivals = (company for seat, company in enumerate(view.companies) if seat != ask.seat)
        self.hurried = min(rival.cars for rival in rivals) <= _HARD_HURRIES_AT

    def prospect(self, kept: tuple[int, ...]) -> tuple[Itinerary, int]:
        return _prospect(self._rules, self._view, self._planner, kept)

    def promise(self, kept: tuple[int, ...]) -> float:
        """What these tickets would score, less what their routes give up against long ones."""
        plan, points = self.prospect(kept)
        sacrifice = fsum(_SACRIFICE[self._rules.layout.routes[r].length] for r in plan.routes)
        return points - sacrifice - 0.2 * plan.cars - 2 * _overrun(self._view, plan, spare=3)

    def extras(self) -> list[int]:
        """Routes for the cars that are left over: long, in line, and suited to the hand."""
        rules, view, wanted = self._rules, self._view, list(self.duty)
        routes = rules.layout.routes
        while not (self.hurried and self.duty):
            left = view.companies[view.seat].cars - rules.network.length(wanted)
            taken = {*wanted, *map(rules.network.twins.get, wanted)}
            free = [r for r in self._planner.open if routes[r].length <= left and r not in taken]
            if not free or (wanted and left <= rules.last_cars):
                break
            stations, spare = _stations(rules, view, wanted), self.tactics.spare(wanted)
            spare[GREY] = max(spare.values())
            worth = {
                index: POINTS[route.length]
                + route.length / 2 * ((stations[route.a] == 1) + (stations[route.b] == 1))
                - max(0, route.length - spare[route.colour])
                + _TURN * (left - route.length <= rules.last_cars)
                for index in free
                for route in [routes[index]]
            }
            wanted.append(max(worth, key=worth.__getitem__))
        return wanted[len(self.duty) :]


@lru_cache(maxsize=4)
def _rich_in_long_routes(rules: RailRoutes) -> bool:
    """Whether two companies could each place all their cars on routes that score well."""
    cars = points = 0
    for length in sorted((route.length for route in rules.layout.routes), reverse=True):
        if cars < 2 * rules.cars:
            cars, points = cars + length, points + POINTS[length]
    return points >= _GOOD_YIELD * cars


def _keep(rules: RailRoutes, view: View, promise: Callable[[tuple[int, ...]], float]) -> str:
    offer = tuple(ticket for ticket in view.offer if ticket is not None)
    return rules.spelling.keep(max(rules.keeps(view.turns, offer), key=promise))


def _prospect(
    rules: RailRoutes, view: View, planner: Planner, more: tuple[int, ...] = ()
) -> tuple[Itinerary, int]:
    """A plan for the seat's tickets and these, the dearest first, and what they would score."""
    values = {t: rules.layout.tickets[t].value for t in view.companies[view.seat].tickets + more}
    plan = planner.itinerary(tuple(sorted(values, key=lambda ticket: -values[ticket])))
    return plan, sum(values.values()) - 2 * sum(values[ticket] for ticket in plan.lost)


def _overrun(view: View, plan: Itinerary, spare: int) -> int:
    """The plan's cars, with some to spare, that may not be placed before the game ends."""
    me = view.companies[view.seat]
    time = min(company.cars for company in view.companies) + len(me.hand) // 2
    return min(max(0, plan.cars + spare - min(me.cars, time)), plan.cars)


def _stations(rules: RailRoutes, view: View, planned: Iterable[int] = ()) -> Counter[int]:
    """How many of the seat's routes meet in each city. With one, the line ends there."""
    owned = (route for route, owner in enumerate(view.owners) if owner == view.seat)
    routes = (rules.layout.routes[route] for route in (*owned, *planned))
    return Counter(city for route in routes for city in (route.a, route.b))


def _sideline(rules: RailRoutes, view: View, planner: Planner, tactics: Tactics) -> list[int]:
    """With no ticket to work at: the route that pays best for its turns, or extends the line."""
    line_ends = {city for city, routes in _stations(rules, view).items() if routes == 1}

    def rate(index: int) -> float:
        route = rules.layout.routes[index]
        lacking = max(0, tactics.shortfall(index))
        extends = route.a in line_ends or route.b in line_ends
        return (POINTS[route.length] + extends * route.length / 2) / (2 + lacking)

    return [max(planner.open, key=rate)] if planner.open else []
