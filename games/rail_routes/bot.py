"""Computer players for Rail Routes. They plan afresh at each move, and so get round a block."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from engine.rules.asks import Decision
from games.rail_routes import spelling
from games.rail_routes.cards import COLOURS, GREY, WILD, Cards, paint_of, thrifty_payments
from games.rail_routes.network import POINTS
from games.rail_routes.planning import Planner
from games.rail_routes.rules import RailRoutes
from games.rail_routes.state import Phase, View

_BOTHER = {length: length + 0.8 for length in POINTS}  # a route takes a turn as well as its cards
_CARS_FOR_MORE_TICKETS = 13  # that every company must still have
_SPARE_CARS = 5  # for detours
_FULL_HAND = 24


def easy(rules: RailRoutes, view: View, ask: Decision, rng: Random) -> str:
    """Works at one ticket at a time, seldom looks at the row, and is tempted by other routes."""
    me = view.companies[ask.seat]
    if view.phase is Phase.KEEP:
        choices = rules.keeps(view.turns, _offer(view))
        return rules.spelling.keep(rng.choice([kept for kept in choices if len(kept) <= 2]))
    planner = Planner(rules, view, ask.seat)
    ways = (planner.itinerary((ticket,)).routes for ticket in me.tickets)
    wanted = next(filter(None, ways), ())
    if view.phase is Phase.ACT:
        tempted = rng.random() < (0.08 if wanted else 0.5) or view.last_turns is not None
        for route in [*wanted, *(_longest_first(rules, planner.open) if tempted else ())]:
            if ways_to_pay := _payments(rules, me.hand, route):
                return rules.spelling.claim(route, ways_to_pay[0])
    needs = _needs(rules, me.hand, wanted if rng.random() < 0.5 else ())
    return _draw(view, ask, needs, hurried=False) or _anything(rules, view, ask)


def normal(rules: RailRoutes, view: View, ask: Decision, rng: Random) -> str:
    """Plans one network for all its tickets, and collects the cards that the plan lacks."""
    me = view.companies[ask.seat]
    planner = Planner(rules, view, ask.seat, _BOTHER)
    if view.phase is Phase.KEEP:
        choices = rules.keeps(view.turns, _offer(view))
        return rules.spelling.keep(max(choices, key=lambda k: _promise(rules, view, planner, k)))
    if view.last_turns is not None and view.phase is Phase.ACT:
        return last_move(rules, view, ask, planner)

    wanted = planner.itinerary(_dearest_first(rules, me.tickets)).routes
    fewest_cars = min(company.cars for company in view.companies)
    if not wanted:
        if spelling.TICKETS in ask.moves and fewest_cars >= _CARS_FOR_MORE_TICKETS:
            return spelling.TICKETS
        wanted = _sideline(rules, view, planner)
    wanted = _best_halves(rules, me.hand, planner, wanted)
    needs = _needs(rules, me.hand, wanted)
    hurried = fewest_cars <= 8
    if view.phase is Phase.ACT and (claim := _claim(rules, me.hand, wanted, hurried)):
        return claim
    return _draw(view, ask, needs, hurried) or _anything(rules, view, ask)


def last_move(rules: RailRoutes, view: View, ask: Decision, planner: Planner) -> str:
    """The claim that scores most, tickets included."""
    me = view.companies[ask.seat]

    def gain(route: int) -> int:
        owners = tuple(ask.seat if at == route else by for at, by in enumerate(view.owners))
        tickets = (rules.layout.tickets[held] for held in me.tickets)
        joined = sum(t.value for t in tickets if rules.network.joins(owners, ask.seat, t))
        return POINTS[rules.layout.routes[route].length] + 2 * joined

    affordable = [route for route in planner.open if _payments(rules, me.hand, route)]
    if not affordable:
        return ask.moves[0]
    best = max(affordable, key=gain)
    return rules.spelling.claim(best, _payments(rules, me.hand, best)[0])


def _offer(view: View) -> tuple[int, ...]:
    return tuple(ticket for ticket in view.offer if ticket is not None)


def _payments(rules: RailRoutes, hand: Cards, index: int) -> list[Cards]:
    route = rules.layout.routes[index]
    return thrifty_payments(hand, route.colour, route.length)


def _dearest_first(rules: RailRoutes, tickets: Sequence[int]) -> list[int]:
    return sorted(tickets, key=lambda ticket: -rules.layout.tickets[ticket].value)


def _longest_first(rules: RailRoutes, routes: Sequence[int]) -> list[int]:
    return sorted(routes, key=lambda route: -rules.layout.routes[route].length)


def _promise(rules: RailRoutes, view: View, planner: Planner, kept: tuple[int, ...]) -> float:
    """What keeping these tickets should bring, less the cars they take and the risk they add."""
    me = view.companies[view.seat]
    tickets = _dearest_first(rules, me.tickets + kept)
    plan = planner.itinerary(tickets)
    points = sum(rules.layout.tickets[t].value * (-1 if t in plan.lost else 1) for t in tickets)
    time = min(company.cars for company in view.companies) + len(me.hand) // 2
    overrun = max(0, plan.cars + _SPARE_CARS + 2 * (rules.players - 2) - min(me.cars, time))
    return points - 0.6 * plan.cars - 2.5 * min(overrun, plan.cars)


def _sideline(rules: RailRoutes, view: View, planner: Planner) -> tuple[int, ...]:
    """With no ticket to work at: the route that pays best for its turns, or extends the line."""
    hand, routes = view.companies[view.seat].hand, rules.layout.routes
    mine = (routes[at] for at, owner in enumerate(view.owners) if owner == view.seat)
    stations = Counter(city for route in mine for city in (route.a, route.b))

    def rate(index: int) -> float:
        route = routes[index]
        lacking = max(0, _needs(rules, hand, (index,)).total() - hand.count(WILD))
        extends = 1 in (stations[route.a], stations[route.b])
        return (POINTS[route.length] + extends * route.length / 2) / (2 + lacking)

    return (max(planner.open, key=rate),) if planner.open else ()


def _best_halves(
    rules: RailRoutes, hand: Cards, planner: Planner, wanted: Sequence[int]
) -> tuple[int, ...]:
    """The same journey, by whichever half of each double route suits the hand."""
    spare, routes = Counter(hand), rules.layout.routes
    chosen = []
    for route in sorted(wanted, key=lambda route: route in rules.network.twins):
        twin = rules.network.twins.get(route)
        if twin in planner.open and spare[routes[twin].colour] > spare[routes[route].colour]:
            route = twin
        spare[routes[route].colour] -= routes[route].length
        chosen.append(route)
    return tuple(chosen)


def _needs(rules: RailRoutes, hand: Cards, wanted: Sequence[int]) -> Counter[str]:
    """The cards of each colour that these routes lack. Grey ones get the colour most to spare."""
    spare = {colour: hand.count(colour) for colour in COLOURS}
    routes = [rules.layout.routes[route] for route in _longest_first(rules, wanted)]
    for route in sorted(routes, key=lambda route: route.colour == GREY):
        colour = max(spare, key=spare.__getitem__) if route.colour == GREY else route.colour
        spare[colour] -= route.length
    return Counter({colour: -count for colour, count in spare.items() if count < 0})


def _claim(rules: RailRoutes, hand: Cards, wanted: Sequence[int], hurried: bool) -> str | None:
    """A wanted route that can be paid for without robbing the rest of the plan."""
    lacking = _needs(rules, hand, wanted).total()
    free_with_wilds = hurried or lacking <= hand.count(WILD) + 1 or len(hand) >= _FULL_HAND
    for route in _longest_first(rules, wanted):
        rest = [other for other in wanted if other != route]
        for payment in _payments(rules, hand, route):
            wilds = payment.count(WILD)
            left = tuple(card for card in hand if card != paint_of(payment))
            left += (paint_of(payment),) * (hand.count(paint_of(payment)) - len(payment) + wilds)
            harmless = _needs(rules, left, rest).total() <= lacking - wilds
            if (harmless or hurried) and (free_with_wilds or wilds * 3 <= len(payment)):
                return rules.spelling.claim(route, payment)
    return None


def _draw(view: View, ask: Decision, needs: Counter[str], hurried: bool) -> str | None:
    """A needed card from the row, a wild if one card is all that lacks, or else the deck."""
    showing = {
        card: move
        for place, card in enumerate(view.row)
        if card and (move := spelling.take(place, card)) in ask.moves
    }
    if useful := [card for card in showing if needs[card]]:
        return showing[max(useful, key=needs.__getitem__)]
    lacking = needs.total() - view.companies[ask.seat].hand.count(WILD)
    if WILD in showing and (lacking == 1 or (hurried and lacking > 0)):
        return showing[WILD]
    return spelling.BLIND if spelling.BLIND in ask.moves else next(iter(showing.values()), None)


def _anything(rules: RailRoutes, view: View, ask: Decision) -> str:
    """With no card left to draw, the best claim there is."""
    return last_move(rules, view, ask, Planner(rules, view, ask.seat))
