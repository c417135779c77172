"""Computer players for Rail Routes. They plan afresh at each move, and so get round a block."""

from collections.abc import Callable
from functools import partial
from random import Random

from engine.rules.asks import Decision
from games.rail_routes.bots.agenda import Agenda
from games.rail_routes.bots.prospects import (
    BOTHER,
    dearest_first,
    overrun,
    prospect,
    stations,
    track_of,
)
from games.rail_routes.bots.rivals import blocks, path_swings
from games.rail_routes.bots.tactics import Tactics
from games.rail_routes.rules import moves
from games.rail_routes.rules.controller import RailRoutes
from games.rail_routes.rules.network import POINTS
from games.rail_routes.rules.planning import Planner
from games.rail_routes.rules.state import Phase, View

_DRAWS_TICKETS_UNTIL = 13  # these two count the cars of the company that has fewest
_HURRIES_AT = 8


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
    planner = Planner.of(rules, view, ask.seat, BOTHER)
    tactics = Tactics(rules, view, ask, planner)

    def promise(kept: tuple[int, ...]) -> float:
        plan, points = prospect(rules, planner, dearest_first(rules, view, kept))
        return points - 0.6 * plan.cars - 2.5 * overrun(view, plan, spare=2 * rules.players + 1)

    if view.phase is Phase.KEEP:
        return _keep(rules, view, promise)
    if view.phase is Phase.ACT and view.last_turns is not None:
        return tactics.cash_in()
    fewest_cars = min(company.cars for company in view.companies)
    wanted = tactics.best_halves(planner.itinerary(dearest_first(rules, view)).routes)
    if not wanted and fewest_cars >= _DRAWS_TICKETS_UNTIL and moves.TICKETS in ask.moves:
        return moves.TICKETS
    wanted = wanted or _sideline(rules, view, planner, tactics)
    hurried = fewest_cars <= _HURRIES_AT
    claim = view.phase is Phase.ACT and tactics.claim(wanted, wanted, hurried)
    return claim or tactics.draw(wanted, hurried)


def hard(rules: RailRoutes, view: View, ask: Decision, rng: Random) -> str:
    """Plans for every car, prefers long routes while there is time, and cuts a rival's line."""
    agenda = Agenda(rules, view, ask)
    tactics, duty, hurried = agenda.tactics, agenda.duty, agenda.hurried
    if view.phase is Phase.KEEP:
        return _keep(rules, view, agenda.promise)
    if view.phase is Phase.ACT and view.last_turns is not None:
        return tactics.cash_in(partial(path_swings, rules, view))
    extras = agenda.extras()
    if view.phase is Phase.ACT:
        routes, cars = rules.layout.routes, view.companies[ask.seat].cars
        free = cars - rules.network.length(duty)
        cuts = [r for r in blocks(rules, view) if r in duty or routes[r].length <= free]
        fitting = [route for route in extras if routes[route].length <= agenda.room]
        claim = (
            tactics.claim(cuts, duty, hurried=True)
            or tactics.claim(duty, duty, hurried)
            or tactics.claim(fitting, duty + extras, hurried)
        )
        if claim:
            return claim
    return tactics.draw(duty + extras, hurried)


def _keep(rules: RailRoutes, view: View, promise: Callable[[tuple[int, ...]], float]) -> str:
    offer = tuple(ticket for ticket in view.offer if ticket is not None)
    return rules.spelling.keep(max(rules.keeps(view.turns, offer), key=promise))


def _sideline(rules: RailRoutes, view: View, planner: Planner, tactics: Tactics) -> list[int]:
    """With no ticket to work at: the route that pays best for its turns, or extends the line."""
    meeting = stations(rules, track_of(view, view.seat))
    line_ends = {city for city, routes in meeting.items() if routes == 1}

    def rate(index: int) -> float:
        route = rules.layout.routes[index]
        lacking = max(0, tactics.shortfall(index))
        extends = route.a in line_ends or route.b in line_ends
        return (POINTS[route.length] + extends * route.length / 2) / (2 + lacking)

    return [max(planner.open, key=rate)] if planner.open else []
