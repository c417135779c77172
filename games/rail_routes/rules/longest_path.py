"""The longest continuous path: it may revisit a city, but not a route.

Trying every walk takes exponential time on a mesh of short routes, which a designer may well
draw. Euler's rule is quicker: joined routes can all be travelled in one go exactly when at most
two of their cities have an odd number of them. So routes are dropped, as few cars as possible,
until that holds.
"""

from collections.abc import Iterable, Iterator, Sequence
from heapq import heappop, heappush

from games.rail_routes.rules.network import Route

_Part = tuple[int, ...]
"""Routes that hang together."""

_Junctions = dict[int, list[int]]
"""For each city, the routes that meet there."""


def longest_path(routes: Sequence[Route], owned: Iterable[int]) -> tuple[int, ...]:
    """The owned routes that make up the longest path, in the order of travel."""
    frontier: list[tuple[int, int, _Part, tuple[int, ...]]] = []
    tried = set()

    def consider(kept: Iterable[int], ends: tuple[int, ...]) -> None:
        for part, junctions in _parts(routes, kept):
            if (part, ends) not in tried:
                tried.add((part, ends))
                ceiling = _ceiling(routes, part, junctions, ends)
                heappush(frontier, (-ceiling, len(part), part, ends))

    consider(owned, ())
    while frontier:
        _, _, part, ends = heappop(frontier)
        junctions = _junctions(routes, part)
        odd = _odd(junctions)
        if len(odd) <= 2:
            return _travel(routes, junctions, odd[0] if odd else min(junctions))
        # Either the path ends in this city, or it leaves out one of the city's routes.
        city = next(city for city in odd if city not in ends)
        if len(ends) < 2:
            consider(part, (*ends, city))
        for dropped in junctions[city]:
            consider((route for route in part if route != dropped), ends)
    return ()


def _junctions(routes: Sequence[Route], kept: Iterable[int]) -> _Junctions:
    junctions: _Junctions = {}
    for route in kept:
        junctions.setdefault(routes[route].a, []).append(route)
        junctions.setdefault(routes[route].b, []).append(route)
    return junctions


def _odd(junctions: _Junctions) -> list[int]:
    return [city for city, meeting in junctions.items() if len(meeting) % 2]


def _parts(routes: Sequence[Route], kept: Iterable[int]) -> Iterator[tuple[_Part, _Junctions]]:
    """The groups of routes that hang together, each with its junctions."""
    junctions = _junctions(routes, kept)
    while junctions:
        found, waiting = {}, [min(junctions)]
        for city in waiting:
            if city in junctions:
                found[city] = junctions.pop(city)
                for route in found[city]:
                    waiting += routes[route].a, routes[route].b
        yield tuple(sorted(set().union(*found.values()))), found


def _ceiling(
    routes: Sequence[Route], part: _Part, junctions: _Junctions, ends: tuple[int, ...]
) -> int:
    """No path is longer: each odd city but two loses a route, which it may share with another."""
    total, odd = sum(routes[route].length for route in part), _odd(junctions)
    if len(odd) <= 2:
        return total
    losses = sorted(
        min(routes[route].length for route in junctions[city]) for city in odd if city not in ends
    )
    return total - (sum(losses[: len(losses) - 2 + len(ends)]) + 1) // 2


def _travel(routes: Sequence[Route], junctions: _Junctions, start: int) -> tuple[int, ...]:
    """Hierholzer's tour of every route."""
    path: list[int] = []
    trail: list[tuple[int, int | None]] = [(start, None)]
    while trail:
        city, arrival = trail[-1]
        if junctions[city]:
            route = junctions[city].pop()
            junctions[routes[route].beyond(city)].remove(route)
            trail.append((routes[route].beyond(city), route))
        else:
            trail.pop()
            if arrival is not None:
                path.append(arrival)
    return tuple(path)
