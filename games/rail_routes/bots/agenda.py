"""What `hard` means to build, weighing the points of each route against the turns that it takes."""

from math import fsum

from engine.rules.asks import Decision
from games.rail_routes.bots.prospects import (
    BOTHER,
    dearest_first,
    detour,
    overrun,
    prospect,
    stations,
    track_of,
)
from games.rail_routes.bots.tactics import Tactics
from games.rail_routes.rules.cards import GREY, counts
from games.rail_routes.rules.controller import RailRoutes
from games.rail_routes.rules.network import POINTS
from games.rail_routes.rules.planning import Itinerary, Planner
from games.rail_routes.rules.state import View

_TURN = 4  # the points that a turn spent on long routes brings
_SACRIFICE = {n: _TURN * (1 + n / 2) - points for n, points in POINTS.items()}
_SHORT_OF_TIME = 20  # once anybody has so few cars, the shortest way is better than the richest
_IN_HAND = 0.5  # what a card that is held already takes off a route's toll
_LEAST_TOLL = 0.5
_RISK = 1  # in points, that a route which a ticket needs is taken first
_HURRIES_AT = 10  # the cars of the rival who has fewest
_PATIENCE = 40  # with so many cars left to all, a card that lacks costs a point
_DEAREST_CARD = 3  # and it costs more as time runs out, up to this
_ENDING = 3.3  # for the route that begins the last round


class Agenda:
    """`duty` is the routes that the seat's tickets need, and `room` the cars free for others."""

    def __init__(self, rules: RailRoutes, view: View, ask: Decision) -> None:
        self._rules, self._view, me = rules, view, view.companies[ask.seat]
        self._time = min(company.cars for company in view.companies)
        by_length = BOTHER if self._time <= _SHORT_OF_TIME else tuple(_SACRIFICE.items())
        self._planner = Planner(rules, view.owners, ask.seat, me.cars, by_length)
        held, tolls = counts(me.hand), self._planner.tolls
        for index in self._planner.open:
            route = rules.layout.routes[index]
            saved = _IN_HAND * min(route.length, held[route.colour])
            tolls[index] = max(_LEAST_TOLL, tolls[index] - saved)
        self.tactics = Tactics(rules, view, ask, self._planner)
        self.duty = self.tactics.best_halves(self.prospect(())[0].routes)
        reserved = rules.network.length(self.duty) + detour(rules)
        self.room = me.cars - reserved if self.duty else me.cars
        rivals = (company for seat, company in enumerate(view.companies) if seat != ask.seat)
        self.hurried = min(rival.cars for rival in rivals) <= _HURRIES_AT

    def prospect(self, kept: tuple[int, ...]) -> tuple[Itinerary, int]:
        """The best plan for its tickets and these. Each is tried as the one that others join."""
        tickets, tolls = dearest_first(self._rules, self._view, kept), self._planner.tolls
        orders = [tickets[first:] + tickets[:first] for first in range(len(tickets) or 1)]
        plans = (prospect(self._rules, self._planner, order) for order in orders)
        return max(plans, key=lambda plan: plan[1] - fsum(tolls[r] for r in plan[0].routes))

    def promise(self, kept: tuple[int, ...]) -> float:
        """What these tickets would score, less what their routes give up against long ones."""
        plan, points = self.prospect(kept)
        cost = fsum(_SACRIFICE[self._rules.layout.routes[r].length] + _RISK for r in plan.routes)
        return points - cost - 0.2 * plan.cars - 2 * overrun(self._view, plan, spare=3)

    def extras(self) -> list[int]:
        """Routes for the cars that are left over: long, in line, and suited to the hand."""
        rules, view, wanted = self._rules, self._view, list(self.duty)
        routes, track = rules.layout.routes, track_of(view, view.seat)
        card = min(_DEAREST_CARD, _PATIENCE / (1 + self._time))
        while not (self.hurried and self.duty):
            left = view.companies[view.seat].cars - rules.network.length(wanted)
            taken = {*wanted, *map(rules.network.twins.get, wanted)}
            free = [r for r in self._planner.open if routes[r].length <= left and r not in taken]
            if not free or (wanted and left <= rules.last_cars):
                break
            meeting, spare = stations(rules, track + wanted), self.tactics.spare(wanted)
            spare[GREY] = max(spare.values())
            worth = {
                index: POINTS[route.length]
                + route.length / 2 * ((meeting[route.a] == 1) + (meeting[route.b] == 1))
                - card * max(0, route.length - spare[route.colour])
                + _ENDING * (left - route.length <= rules.last_cars)
                for index in free
                for route in [routes[index]]
            }
            wanted.append(max(worth, key=worth.__getitem__))
        return wanted[len(self.duty) :]
