"""How a seat's tickets and track stand, for `normal` and `hard` alike."""

from collections import Counter
from collections.abc import Iterable

from games.rail_routes.rules.controller import RailRoutes
from games.rail_routes.rules.network import POINTS
from games.rail_routes.rules.planning import Itinerary, Planner
from games.rail_routes.rules.state import View

BOTHER = tuple((n, n + 0.8) for n in POINTS)  # a route takes a turn as well as its cards


def detour(rules: RailRoutes) -> int:
    """The cars that a careful player keeps back, in case a ticket's way is blocked."""
    return round(rules.cars / 7)


def dearest_first(rules: RailRoutes, view: View, more: tuple[int, ...] = ()) -> tuple[int, ...]:
    """The seat's tickets, and these."""
    tickets = view.companies[view.seat].tickets + more
    return tuple(sorted(tickets, key=lambda ticket: -rules.layout.tickets[ticket].value))


def prospect(
    rules: RailRoutes, planner: Planner, tickets: tuple[int, ...]
) -> tuple[Itinerary, int]:
    """A plan for these tickets in turn, and what they would score."""
    plan = planner.itinerary(tickets)
    values = {ticket: rules.layout.tickets[ticket].value for ticket in tickets}
    return plan, sum(values.values()) - 2 * sum(values[ticket] for ticket in plan.lost)


def overrun(view: View, plan: Itinerary, spare: int) -> int:
    """The plan's cars, with some to spare, that may not be placed before the game ends."""
    me = view.companies[view.seat]
    time = min(company.cars for company in view.companies) + len(me.hand) // 2
    return min(max(0, plan.cars + spare - min(me.cars, time)), plan.cars)


def track_of(view: View, seat: int) -> list[int]:
    return [route for route, owner in enumerate(view.owners) if owner == seat]


def stations(rules: RailRoutes, track: Iterable[int]) -> Counter[int]:
    """How many of these routes meet in each city. With one, the line ends there."""
    routes = (rules.layout.routes[route] for route in track)
    return Counter(city for route in routes for city in (route.a, route.b))
