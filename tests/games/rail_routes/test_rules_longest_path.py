from itertools import combinations
from random import Random

from games.rail_routes.rules.longest_path import longest_path
from games.rail_routes.rules.network import Route


def brute_force(routes, city, used=frozenset()):
    onward = (
        route.length + brute_force(routes, route.beyond(city), used | {index})
        for index, route in enumerate(routes)
        if index not in used and city in (route.a, route.b)
    )
    return max(onward, default=0)


def can_be_travelled(routes, path):
    cities = {routes[path[0]].a, routes[path[0]].b}
    for route in (routes[index] for index in path):
        cities = {route.beyond(city) for city in cities if city in (route.a, route.b)}
    return bool(cities) and len(set(path)) == len(path)


def test_the_longest_path_agrees_with_brute_force_on_networks_with_loops():
    rng = Random(1)
    for _ in range(300):
        cities = rng.randint(5, 9)
        pairs = rng.sample(list(combinations(range(cities), 2)), rng.randint(1, 10))
        routes = [Route(a, b, rng.randint(1, 6), "grey") for a, b in pairs]
        path = longest_path(routes, range(len(routes)))
        assert can_be_travelled(routes, path)
        best = max(brute_force(routes, city) for city in range(cities))
        assert sum(routes[index].length for index in path) == best


def test_a_mesh_too_dense_for_brute_force_is_solved():
    """A 5 by 5 grid has 40 routes. Ten of its twelve odd cities pair off at a cost of six."""
    across = [(city, city + 1) for city in range(25) if city % 5 < 4]
    down = [(city, city + 5) for city in range(20)]
    routes = [Route(a, b, 1, "grey") for a, b in across + down]
    path = longest_path(routes, range(40))
    assert can_be_travelled(routes, path)
    assert len(path) == 34
