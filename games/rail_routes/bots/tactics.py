"""How a computer player turns a list of wanted routes into this turn's move."""

from collections.abc import Callable, Iterable, Sequence

from engine.rules.asks import Decision
from games.rail_routes.rules.cards import COLOURS, GREY, WILD, Cards, counts, thrifty_payments
from games.rail_routes.rules.controller import RailRoutes
from games.rail_routes.rules.moves import BLIND, take
from games.rail_routes.rules.network import POINTS
from games.rail_routes.rules.planning import Planner
from games.rail_routes.rules.state import View

_FULL_HAND = 24
_BEST_FEW = 12


class Tactics:
    """One seat's hand, and the row, held against the routes of the map."""

    def __init__(self, rules: RailRoutes, view: View, ask: Decision, planner: Planner) -> None:
        self._rules, self._view, self._ask, self._planner = rules, view, ask, planner
        self._routes = rules.layout.routes
        self._me = view.companies[ask.seat]
        self._held = counts(self._me.hand)

    def payments(self, route: int) -> list[Cards]:
        wanted = self._routes[route]
        return thrifty_payments(self._me.hand, wanted.colour, wanted.length)

    def shortfall(self, route: int) -> int:
        """The cards that the hand lacks for this route, once its wilds are counted."""
        wanted = self._routes[route]
        return wanted.length - self._held[wanted.colour] - self._held[WILD]

    def longest_first(self, routes: Iterable[int]) -> list[int]:
        return sorted(routes, key=lambda route: -self._routes[route].length)

    def spare(self, wanted: Iterable[int], paid: Cards = ()) -> dict[str, int]:
        """What these routes would leave of each colour. Grey ones take the most plentiful."""
        spare, greys = {colour: self._held[colour] for colour in COLOURS}, []
        for card in paid:
            if card != WILD:
                spare[card] -= 1
        for index in wanted:
            route = self._routes[index]
            if route.colour == GREY:
                greys.append(route.length)
            else:
                spare[route.colour] -= route.length
        for length in sorted(greys, reverse=True):
            spare[max(spare, key=spare.__getitem__)] -= length
        return spare

    def needs(self, wanted: Iterable[int], paid: Cards = ()) -> dict[str, int]:
        """The colours that these routes lack, with how many cards of each."""
        return {colour: -left for colour, left in self.spare(wanted, paid).items() if left < 0}

    def best_halves(self, wanted: Sequence[int]) -> list[int]:
        """The same journey, by whichever half of each double route suits the hand."""
        routes, twins, spare = self._routes, self._rules.network.twins, {**self._held, GREY: 0}
        chosen = []
        for half in sorted(wanted, key=twins.__contains__):
            if half in twins and twins[half] in self._planner.open:
                half = max(half, twins[half], key=lambda half: spare[routes[half].colour])
            spare[routes[half].colour] -= routes[half].length
            chosen.append(half)
        return chosen

    def claim(self, among: Iterable[int], wanted: Sequence[int], hurried: bool) -> str | None:
        """One of these routes, if it can be paid for without robbing the others that are wanted."""
        if not (affordable := self._affordable(among)):
            return None
        hand, lacking = self._me.hand, sum(self.needs(wanted).values())
        free_with_wilds = hurried or lacking <= self._held[WILD] + 1 or len(hand) >= _FULL_HAND
        for route in self.longest_first(affordable):
            rest = [other for other in wanted if other != route]
            for payment in self.payments(route):
                wilds = payment.count(WILD)
                harmless = hurried or sum(self.needs(rest, payment).values()) <= lacking - wilds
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
        if useful := [card for card in showing if card in needs]:
            return showing[max(useful, key=needs.__getitem__)]
        lacking = sum(needs.values()) - self._held[WILD]
        if WILD in showing and (lacking == 1 or (hurried and lacking > 0)):
            return showing[WILD]
        if BLIND in moves:
            return BLIND
        return next(iter(showing.values()), None) or self.cash_in()

    def cash_in(self, bonuses: Callable[[list[int]], dict[int, int]] | None = None) -> str:
        """The claim that scores most, tickets included: for the last turn, or an empty deck.

        `bonuses` is given the best few routes, and says what else each would bring.
        """
        rules, seat = self._rules, self._ask.seat
        tickets = [rules.layout.tickets[held] for held in self._me.tickets]

        def gain(route: int) -> int:
            completes = rules.network.completes(self._view.owners, seat, self._routes[route])
            joined = sum(ticket.value for ticket in tickets if completes(ticket))
            return POINTS[self._routes[route].length] + 2 * joined

        affordable = self._affordable(self._planner.open)
        if not affordable:
            return self._ask.moves[0]
        best = max(affordable, key=gain)
        if bonuses:
            more = bonuses(sorted(affordable, key=gain, reverse=True)[:_BEST_FEW])
            best = max(more, key=lambda route: gain(route) + more[route])
        return rules.spelling.claim(best, self.payments(best)[0])

    def _affordable(self, among: Iterable[int]) -> list[int]:
        return [route for route in among if self.shortfall(route) <= 0]
