"""How a computer player turns a list of wanted routes into this turn's move."""

from collections import Counter
from collections.abc import Iterable, Sequence

from engine.rules.asks import Decision
from engine.rules.controller import put
from engine.rules.piles import without
from games.rail_routes.rules.cards import COLOURS, GREY, WILD, Cards, thrifty_payments
from games.rail_routes.rules.controller import RailRoutes
from games.rail_routes.rules.moves import BLIND, take
from games.rail_routes.rules.network import POINTS
from games.rail_routes.rules.planning import Planner
from games.rail_routes.rules.state import View

_FULL_HAND = 24


class Tactics:
    """One seat's hand, and the row, held against the routes of the map."""

    def __init__(self, rules: RailRoutes, view: View, ask: Decision, planner: Planner) -> None:
        self._rules, self._view, self._ask, self._planner = rules, view, ask, planner
        self._routes = rules.layout.routes
        self._me = view.companies[ask.seat]

    def payments(self, route: int) -> list[Cards]:
        wanted = self._routes[route]
        return thrifty_payments(self._me.hand, wanted.colour, wanted.length)

    def longest_first(self, routes: Iterable[int]) -> list[int]:
        return sorted(routes, key=lambda route: -self._routes[route].length)

    def spare(self, wanted: Iterable[int], paid: Cards = ()) -> dict[str, int]:
        """What these routes would leave of each colour. Grey ones take the most plentiful."""
        hand = without(self._me.hand, paid)
        spare = {colour: hand.count(colour) for colour in COLOURS}
        routes = (self._routes[route] for route in wanted)
        for route in sorted(routes, key=lambda route: (route.colour == GREY, -route.length)):
            colour = max(spare, key=spare.__getitem__) if route.colour == GREY else route.colour
            spare[colour] -= route.length
        return spare

    def needs(self, wanted: Iterable[int], paid: Cards = ()) -> Counter[str]:
        """The cards of each colour that these routes lack."""
        return -Counter(self.spare(wanted, paid))

    def best_halves(self, wanted: Iterable[int]) -> list[int]:
        """The same journey, by whichever half of each double route suits the hand."""
        spare, twins = Counter(self._me.hand), self._rules.network.twins
        chosen = []
        for route in sorted(wanted, key=lambda route: route in twins):
            halves = [half for half in (route, twins.get(route)) if half in self._planner.open]
            half = max(halves, key=lambda half: spare[self._routes[half].colour])
            spare[self._routes[half].colour] -= self._routes[half].length
            chosen.append(half)
        return chosen

    def claim(self, among: Iterable[int], wanted: Sequence[int], hurried: bool) -> str | None:
        """One of these routes, if it can be paid for without robbing the others that are wanted."""
        hand, lacking = self._me.hand, self.needs(wanted).total()
        free_with_wilds = hurried or lacking <= hand.count(WILD) + 1 or len(hand) >= _FULL_HAND
        for route in self.longest_first(among):
            rest = [other for other in wanted if other != route]
            for payment in self.payments(route):
                wilds = payment.count(WILD)
                harmless = hurried or self.needs(rest, payment).total() <= lacking - wilds
                if harmless and (free_with_wilds or wilds * 3 <= len(payment)):
                    return self._rules.spelling.claim(route, payment)
        return None

    def draw(self, wanted: Iterable[int], hurried: bool) -> str:
        """A needed card from the row, a wild if one card is all that lacks, or else the deck."""
        needs, moves = self.needs(wanted), self._ask.moves
        showing = {
            card: move
            for place, card in enumerate(self._view.row)
            if card and (move := take(place, card)) in moves
        }
        if useful := [card for card in showing if needs[card]]:
            return showing[max(useful, key=needs.__getitem__)]
        lacking = needs.total() - self._me.hand.count(WILD)
        if WILD in showing and (lacking == 1 or (hurried and lacking > 0)):
            return showing[WILD]
        if BLIND in moves:
            return BLIND
        return next(iter(showing.values()), None) or self.cash_in()

    def cash_in(self) -> str:
        """The claim that scores most, tickets included: for the last turn, or an empty deck."""
        rules, seat = self._rules, self._ask.seat
        tickets = [rules.layout.tickets[held] for held in self._me.tickets]

        def gain(route: int) -> int:
            owners = put(self._view.owners, route, seat)
            joined = sum(t.value for t in tickets if rules.network.joins(owners, seat, t))
            return POINTS[self._routes[route].length] + 2 * joined

        affordable = [route for route in self._planner.open if self.payments(route)]
        if not affordable:
            return self._ask.moves[0]
        best = max(affordable, key=gain)
        return rules.spelling.claim(best, self.payments(best)[0])
