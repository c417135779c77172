"""What `hard` makes of its rivals' track: where it can be cut, and who has the longest path."""

from collections.abc import Iterable
from itertools import combinations
from math import inf

from games.rail_routes.bots.prospects import detour, track_of
from games.rail_routes.rules.controller import RailRoutes
from games.rail_routes.rules.longest_path import longest_path
from games.rail_routes.rules.planning import Planner
from games.rail_routes.rules.state import View


def blocks(rules: RailRoutes, view: View) -> list[int]:
    """Routes that would join two pieces of the rival's track, and that have no easy way round.

    Only in a duel: at a fuller table, a turn spent on one rival is a gift to the others.
    """
    if rules.players > 2:
        return []
    rival, network = 1 - view.seat, rules.network
    planner, found = Planner.of(rules, view, rival), []
    starts = (network.routes[route].a for route in track_of(view, rival))
    pieces = sorted({min(network.joined_to(view.owners, rival, city)) for city in starts})
    for one, other in combinations(pieces, 2):
        gap = planner.missing(network.way(one, other, planner.tolls) or ())
        if len(gap) != 1:
            continue
        halves = gap if rules.both_halves else [gap[0], network.twins.get(gap[0], gap[0])]
        tolls = [inf if route in halves else toll for route, toll in enumerate(planner.tolls)]
        way = network.way(one, other, tolls)
        cars = network.length(planner.missing(way)) if way else inf
        if cars > view.companies[rival].cars or cars - network.length(gap) >= detour(rules):
            found += halves
    return [route for route in found if route in rules.open_routes(view.owners, view.seat)]


def path_swings(rules: RailRoutes, view: View, among: Iterable[int]) -> dict[int, int]:
    """With each of these routes, the bonus: won, shared for nothing, or lost to a rival."""

    def path(track: list[int]) -> int:
        return rules.network.length(longest_path(rules.layout.routes, track))

    best = max(path(track_of(view, seat)) for seat in range(rules.players) if seat != view.seat)
    leads = {route: path([*track_of(view, view.seat), route]) - best for route in among}
    return {route: rules.bonus * ((lead > 0) - (lead < 0)) for route, lead in leads.items()}
