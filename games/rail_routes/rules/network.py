"""The railway as a graph. Cities, routes and tickets are named by their index in the layout."""

from collections.abc import Callable, Iterable, Sequence
from heapq import heappop, heappush
from math import inf

from msgspec import Struct

POINTS = {1: 1, 2: 2, 3: 4, 4: 7, 5: 10, 6: 15}
"""What a route of each length scores."""

Owners = tuple[int | None, ...]
"""For each route, the seat that has claimed it."""


class Route(Struct, frozen=True, order=True):
    a: int
    b: int
    length: int
    colour: str

    def beyond(self, city: int) -> int:
        return self.b if city == self.a else self.a


class Ticket(Struct, frozen=True, order=True):
    a: int
    b: int
    value: int


class Network:
    def __init__(self, cities: int, routes: Sequence[Route]) -> None:
        self.routes = routes
        self._lengths = [route.length for route in routes]
        self.exits: list[list[tuple[int, int]]] = [[] for _ in range(cities)]  # (route, far city)
        self.twins: dict[int, int] = {}  # each half of a double route, to the other
        for index, route in enumerate(routes):
            self.exits[route.a].append((index, route.b))
            self.exits[route.b].append((index, route.a))
            if index and (routes[index - 1].a, routes[index - 1].b) == (route.a, route.b):
                self.twins[index], self.twins[index - 1] = index - 1, index

    def distances(self, start: int, within: float = inf) -> list[float]:
        """The fewest cars from this city to each other on an empty board, if under `within`."""
        return self._spread(start, None, self._lengths, within)[0]

    def way(self, start: int, goal: int, tolls: Sequence[float]) -> list[int] | None:
        """The routes of the cheapest journey, where an infinite toll bars a route."""
        costs, arrivals = self._spread(goal, start, tolls)
        if costs[start] == inf:
            return None
        way, city = [], start
        while city != goal:
            way.append(arrivals[city])
            city = self.routes[arrivals[city]].beyond(city)
        return way

    def joined_to(self, owners: Owners, seat: int, start: int) -> set[int]:
        """This city, and those to which the seat's own routes lead from it."""
        reached, waiting = {start}, [start]
        while waiting:
            for route, beyond in self.exits[waiting.pop()]:
                if owners[route] == seat and beyond not in reached:
                    reached.add(beyond)
                    waiting.append(beyond)
        return reached

    def joins(self, owners: Owners, seat: int, ticket: Ticket) -> bool:
        return ticket.b in self.joined_to(owners, seat, ticket.a)

    def completes(self, owners: Owners, seat: int, route: Route) -> Callable[[Ticket], bool]:
        """A test of whether this route is the last that the seat lacks for a ticket."""
        near = self.joined_to(owners, seat, route.a)
        far = set() if route.b in near else self.joined_to(owners, seat, route.b)
        return lambda t: (t.a in near and t.b in far) or (t.a in far and t.b in near)

    def length(self, routes: Iterable[int]) -> int:
        return sum(self.routes[route].length for route in routes)

    def _spread(
        self, start: int, goal: int | None, tolls: Sequence[float], within: float = inf
    ) -> tuple[list[float], list[int]]:
        """Dijkstra's search: the cost of each city, and the route by which it was reached."""
        costs, arrivals = [inf] * len(self.exits), [0] * len(self.exits)
        costs[start] = 0
        frontier: list[tuple[float, int]] = [(0, start)]
        while frontier:
            cost, city = heappop(frontier)
            if goal is not None and cost >= costs[goal]:
                break
            if cost == costs[city]:
                for route, beyond in self.exits[city]:
                    if (further := cost + tolls[route]) < costs[beyond] and further < within:
                        costs[beyond], arrivals[beyond] = further, route
                        heappush(frontier, (further, beyond))
        return costs, arrivals
