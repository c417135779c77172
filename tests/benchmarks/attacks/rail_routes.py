"""Plain strategies against Rail Routes: `python -m tests.benchmarks.attacks.rail_routes`."""

import sys
from collections import Counter

from games.rail_routes.bots import levels
from games.rail_routes.bots.agenda import Agenda
from games.rail_routes.bots.tactics import Tactics
from games.rail_routes.rules.moves import BLIND, TICKETS
from games.rail_routes.rules.network import POINTS
from games.rail_routes.rules.planning import Planner
from games.rail_routes.rules.state import Phase
from tests.benchmarks.attacks.duels import report
from tests.games.rail_routes.positions import GAME, SHIPPED


def ends_of(rules, view, seat):
    """The cities in which this seat's line stops."""
    owned = (r for r, owner in zip(rules.layout.routes, view.owners, strict=True) if owner == seat)
    return {city for city, n in Counter(c for r in owned for c in (r.a, r.b)).items() if n == 1}


def grabber(slack, hoard=0.0):
    """Keeps its cheapest ticket and ignores it. It claims the longest routes, in line if it can.

    It settles for a route `slack` cars short of the longest, and claims nothing until it has
    drawn `hoard` cards for each of its cars.
    """

    def play(rules, view, ask, rng):
        routes, me = rules.layout.routes, view.companies[ask.seat]
        if view.phase is Phase.KEEP:
            keeps = rules.keeps(view.turns, view.offer)
            cheapest = min(keeps, key=lambda kept: sum(rules.layout.tickets[t].value for t in kept))
            return rules.spelling.keep(cheapest)
        planner = Planner.of(rules, view, ask.seat)
        tactics, ends = Tactics(rules, view, ask, planner), ends_of(rules, view, ask.seat)
        if not planner.open or (view.phase is Phase.ACT and view.last_turns is not None):
            return tactics.cash_in()
        if me.cars == rules.cars and len(me.hand) < hoard * me.cars and BLIND in ask.moves:
            return BLIND

        def worth(index):
            route = routes[index]
            in_line = (route.a in ends) + (route.b in ends)
            return POINTS[route.length] + 3 * in_line - 2 * max(0, tactics.shortfall(index))

        enough = min(max(routes[r].length for r in planner.open) - slack, me.cars - rules.last_cars)
        wanted = [r for r in planner.open if routes[r].length >= enough]
        wanted.sort(key=worth, reverse=True)
        ready = [route for route in wanted if tactics.shortfall(route) <= 0]
        if ready and view.phase is Phase.ACT:
            return rules.spelling.claim(ready[0], tactics.payments(ready[0])[0])
        return tactics.draw(wanted[:3], hurried=False)

    return play


def one_ticket(rules, view, ask, rng):
    """Joins its first tickets as `normal` does, draws no more, and rushes the end."""
    if view.phase is Phase.KEEP or Agenda(rules, view, ask).duty:
        move = levels.normal(rules, view, ask, rng)
        if move != TICKETS:
            return move
    return grabber(1)(rules, view, ask, rng)


def hoarder(rules, view, ask, rng):
    """Draws from the deck until it has a card for every other car, and then plays as `hard`."""
    me = view.companies[ask.seat]
    if me.cars == rules.cars and 2 * len(me.hand) < me.cars and BLIND in ask.moves:
        return BLIND
    return levels.hard(rules, view, ask, rng)


def collector(rules, view, ask, rng):
    """Plays as `normal` does, but draws a second set of tickets on its first turn."""
    if view.turns < rules.players and TICKETS in ask.moves:
        return TICKETS
    return levels.normal(rules, view, ask, rng)


def blocker(otherwise):
    """Takes any route that would join two pieces of the rival's track, if it can pay."""

    def play(rules, view, ask, rng):
        if view.phase is Phase.ACT and view.last_turns is None:
            planner, rival = Planner.of(rules, view, ask.seat), 1 - ask.seat
            tactics, ends = Tactics(rules, view, ask, planner), ends_of(rules, view, rival)
            for index in tactics.longest_first(planner.open):
                route = rules.layout.routes[index]
                gap = {route.a, route.b} <= ends and tactics.shortfall(index) <= 0
                if gap and route.b not in rules.network.joined_to(view.owners, rival, route.a):
                    return rules.spelling.claim(index, tactics.payments(index)[0])
        return otherwise(rules, view, ask, rng)

    return play


STRATEGIES = {
    "normal": levels.normal,
    "longest": grabber(1),
    "rush": grabber(2),
    "hoard-longest": grabber(1, hoard=0.8),
    "ticket-rush": one_ticket,
    "more-tickets": collector,
    "block-longest": blocker(grabber(1)),
    "block-hard": blocker(levels.hard),
    "hoard-hard": hoarder,
}
TABLES = {
    "original": ("original", None),
    "family": ("family", None),
    "quick": ("quick", None),
    "puffin-isle": ("family", SHIPPED[1]),
    "copper-gorge": ("family", SHIPPED[2]),
}


def main(arguments=()):
    report(arguments, GAME, STRATEGIES, 200, TABLES)


if __name__ == "__main__":
    main(sys.argv[1:])
