"""Which routes a company still needs for its tickets. Computer players and the table both ask."""

from collections.abc import Iterable, Mapping
from math import inf

from msgspec import Struct

from games.rail_routes.rules.controller import RailRoutes
from games.rail_routes.rules.network import POINTS
from games.rail_routes.rules.state import View

FEWEST_CARS = {length: length + 0.01 for length in POINTS}
"""Tolls by length for the shortest way. Between equals, it has the fewest routes."""


class Itinerary(Struct, frozen=True):
    routes: tuple[int, ...]  # still to be claimed
    cars: int  # that they take
    lost: tuple[int, ...]  # tickets that are blocked, or for which the cars do not suffice


class Planner:
    """One seat's choices on the board as it stands. `tolls` is the bother of each length."""

    def __init__(
        self, rules: RailRoutes, view: View, seat: int, tolls: Mapping[int, float] = FEWEST_CARS
    ) -> None:
        self._network, self._tickets = rules.network, rules.layout.tickets
        self._cars = view.companies[seat].cars
        self.open = [
            route
            for route in rules.open_routes(view.owners, seat)
            if rules.layout.routes[route].length <= self._cars
        ]
        self.tolls = [0 if owner == seat else inf for owner in view.owners]
        for route in self.open:
            self.tolls[route] = tolls[rules.layout.routes[route].length]

    def way(self, ticket: int) -> list[int] | None:
        """The best way left for one ticket, with the routes that the seat has already."""
        return self._network.way(self._tickets[ticket].a, self._tickets[ticket].b, self.tolls)

    def missing(self, way: Iterable[int]) -> list[int]:
        return [route for route in way if self.tolls[route]]

    def itinerary(self, tickets: Iterable[int]) -> Itinerary:
        """Routes for these tickets in turn. Each may use the track planned for those before."""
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
        if way and self._network.length(route for route in way if tolls[route]) > cars:
            lengths = [
                route.length if 0 < toll < inf else toll
                for route, toll in zip(self._network.routes, tolls, strict=True)
            ]
            way = self._network.way(a, b, lengths)
        if way is None:
            return None
        new = [route for route in way if tolls[route]]
        return new if self._network.length(new) <= cars else None
