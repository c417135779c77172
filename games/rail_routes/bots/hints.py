"""Why a move is worth making, in terms of the plan that `hard` would follow."""

from engine.rules.asks import Decision
from engine.wording import counted, listed
from games.rail_routes.bots.agenda import Agenda
from games.rail_routes.bots.rivals import blocks
from games.rail_routes.rules import moves
from games.rail_routes.rules.cards import GREY, WILD, tally
from games.rail_routes.rules.controller import RailRoutes
from games.rail_routes.rules.network import POINTS, Route
from games.rail_routes.rules.state import Phase, View

_LONGEST_NAME = 20  # so that a hint fits its note whatever the cities are called


def explain(rules: RailRoutes, view: View, ask: Decision, move: str) -> str:
    agenda = Agenda(rules, view, ask)
    if view.phase is Phase.KEEP:
        return _keeping(rules, agenda, rules.spelling.tickets_in(move))
    if (route := rules.spelling.route_in(move)) is not None:
        return _claiming(rules, view, agenda, route, move)
    if move == moves.PASS:
        return "Pass. There is nothing to draw, and no route that you can pay for."
    if view.last_turns and view.phase is Phase.ACT:
        return "Draw. This is your last turn, and only a route is sure to score now."
    if move == moves.TICKETS:
        return "Draw tickets. You must keep one, and it will cost you its value if you miss it."
    return _drawing(rules, view, agenda, move)


def _keeping(rules: RailRoutes, agenda: Agenda, kept: tuple[int, ...]) -> str:
    plan, _ = agenda.prospect(kept)
    values = listed(str(rules.layout.tickets[ticket].value) for ticket in kept)
    choice = f"Keep the {'ticket' if len(kept) == 1 else 'tickets'} worth {values}."
    if set(plan.lost) & set(kept):
        return f"{choice} That includes one that you cannot expect to finish."
    cars = counted(plan.cars, "more car")
    return f"{choice} By routes that score well, {cars} would join your cities."


def _claiming(rules: RailRoutes, view: View, agenda: Agenda, index: int, move: str) -> str:
    route = rules.layout.routes[index]
    claim = f"Claim {_journey(rules, route)} with {tally(rules.spelling.payment_in(move))}."
    points = counted(POINTS[route.length], "point")
    if {index, rules.network.twins.get(index)} & set(agenda.duty):
        return f"{claim} It is on a good way for your tickets, and scores {points}."
    if view.last_turns is None and index in blocks(rules, view):
        return f"{claim} It cuts your rival’s line in two, and scores {points}."
    return f"{claim} It scores {points}."


def _drawing(rules: RailRoutes, view: View, agenda: Agenda, move: str) -> str:
    wanted = agenda.duty + agenda.extras()
    needs = agenda.tactics.needs(wanted)
    if move == moves.BLIND:
        if any(card in needs for card in view.row):
            return "Draw from the deck. It may give a wild, and rivals will not see the card."
        return "Draw from the deck. The row has no colour that your best routes lack."
    card = move.rpartition(" ")[2]
    if card == WILD:
        cost = "uses two draws, but " if rules.wild_draws > 1 else ""
        return f"Take the wild. It {cost}stands for any card that you lack."
    routes = [rules.layout.routes[route] for route in wanted]
    uses = [route for colour in (card, GREY) for route in routes if route.colour == colour]
    if card in needs and uses:
        return f"Take the {card} card. It goes towards {_journey(rules, uses[0])}."
    return f"Take the {card} card. Sets of any colour pay for grey routes."


def _journey(rules: RailRoutes, route: Route) -> str:
    names = (rules.layout.cities[city] for city in (route.a, route.b))
    return " – ".join(n if len(n) <= _LONGEST_NAME else f"{n[:_LONGEST_NAME]}…" for n in names)
