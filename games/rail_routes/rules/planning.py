"""Which routes a company still needs for its tickets. Computer players and the table both ask."""

from collections.abc import Iterable
from functools import lru_cache
from math import inf

from msgspec import Struct

from games.rail_routes.rules.controller import RailRoutes
from games.rail_routes.rules.network import POINTS, Owners
from games.rail_routes.rules.state import View

Tolls = tuple[tuple[int, float], ...]
"""Each length of route, with the bother of claiming one."""

FEWEST_CARS: Tolls = tuple((length, length + 0.01) for length in POINTS)
"""For the shortest way. Between equals, it has the fewest routes."""


class Itinerary(Struct, frozen=True):
    routes: tuple[int, ...]  # still to be claimed
    cars: int  # that they take
    lost: tuple[int, ...]  # tickets that are blocked, or for which the cars do not suffice


class Planner:
    """One seat's choices on the board as it stands."""

    def __init__(
        self, rules: RailRoutes, owners: Owners, seat: int, cars: int, tolls: Tolls
    ) -> None:
        self._network, self._tickets, self._cars = rules.network, rules.layout.tickets, cars
        routes, by_length = rules.layout.routes, dict(tolls)
        self.open = [r for r in rules.open_routes(owners, seat) if routes[r].length <= cars]
        self.tolls = [0 if owner == seat else inf for owner in owners]
        for route in self.open:
            self.tolls[route] = by_length[routes[route].length]
        self._itineraries: dict[tuple[int, ...], Itinerary] = {}

    @staticmethod
    def of(rules: RailRoutes, view: View, seat: int, tolls: Tolls = FEWEST_CARS) -> "Planner":
        return _recent_planner(rules, view.owners, seat, view.companies[seat].cars, tolls)

    def way(self, ticket: int) -> list[int] | None:
        """The best way left for one ticket, with the routes that the seat has already."""
        return self._network.way(self._tickets[ticket].a, self._tickets[ticket].b, self.tolls)

    def missing(self, way: Iterable[int]) -> list[int]:
        return [route for route in way if self.tolls[route]]

    def itinerary(self, tickets: tuple[int, ...]) -> Itinerary:
        """Routes for these tickets in turn. Each may use the track planned for those before."""
        if tickets not in self._itineraries:
            self._itineraries[tickets] = self._plan(tickets)
        return self._itineraries[tickets]

    def _plan(self, tickets: tuple[int, ...]) -> Itinerary:
        tolls, cars = list(self.tolls), 0
        routes: list[int] = []
        lost = []
        for ticket in tickets:
            new = self._extension(ticket, tolls, self._cars - cars)
            if new is None:
                lost.append(ticket)
                continue
            routes += new
            cars += self._network.length(new)
            for route in new:
                tolls[route] = 0
        return Itinerary(tuple(routes), cars, tuple(lost))

    def _extension(self, ticket: int, tolls: list[float], cars: int) -> list[int] | None:
        """The new routes of the best way, or of the shortest if the best takes too many cars."""
        a, b = self._tickets[ticket].a, self._tickets[ticket].b
        way = self._network.way(a, b, tolls)
        if way is None:
            return None
        new = [route for route in way if tolls[route]]
        if self._network.length(new) > cars:
            lengths = [
                route.length if 0 < toll < inf else toll
                for route, toll in zip(self._network.routes, tolls, strict=True)
            ]
            new = [route for route in self._network.way(a, b, lengths) or () if tolls[route]]
            if self._network.length(new) > cars:
                return None
        return new


_recent_planner = lru_cache(maxsize=8)(Planner)  # a plan holds until somebody claims a route
