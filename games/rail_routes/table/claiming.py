"""Choosing a route on the map, and how to pay for it when there is a real choice."""

from collections.abc import Hashable
from functools import cached_property, partial

from engine.draw.arranging import centred_row
from engine.draw.canvas import Canvas
from engine.draw.cards import Card
from engine.draw.fonts import Face
from engine.geometry import Box, Point
from engine.table.controls import Controls
from engine.wording import counted, told_apart
from games.rail_routes.rules.cards import WILD, Cards, paint_of, tally, thrifty_payments
from games.rail_routes.rules.controller import RailRoutes
from games.rail_routes.rules.network import POINTS
from games.rail_routes.rules.objections import cost_of
from games.rail_routes.rules.spoken import RouteWords
from games.rail_routes.rules.state import Phase, View
from games.rail_routes.table.board import PlayArea
from games.rail_routes.table.cards import CARDS
from games.rail_routes.table.style import GOLD, MAP, PANEL, PAPER

_CHOICE = 96  # the width of one way to pay


class Claiming:
    """Made afresh for each position."""

    def __init__(
        self, rules: RailRoutes, area: PlayArea, view: View, names: tuple[str, ...]
    ) -> None:
        self._rules, self._area, self._view, self._names = rules, area, view, names
        self.paying_for: int | None = None
        self.affordable: dict[int, list[Cards]] = {}
        me = view.companies[view.seat]
        for index in rules.open_routes(view.owners, view.seat) if view.phase is Phase.ACT else ():
            route = rules.layout.routes[index]
            ways = thrifty_payments(me.hand, route.colour, route.length)
            if ways and route.length <= me.cars:
                self.affordable[index] = ways

    def pointed(self, controls: Controls) -> tuple[int | None, Cards]:
        """The route in question, and the payment proposed for it."""
        match controls.pointed:
            case ("route", int(route)):
                return route, self.affordable.get(route, [()])[0]
            case ("pay", int(way)) if self.paying_for is not None:
                return self.paying_for, self.affordable[self.paying_for][way]
        return self.paying_for, ()

    def describe(self, route: int, payment: Cards) -> str:
        rules, view = self._rules, self._view
        journey, owner = rules.journey(rules.layout.routes[route]), view.owners[route]
        if owner is not None:
            return f"{journey} belongs to {self._names[owner]}."
        line, claim = rules.layout.routes[route], rules.spelling.claims[route]
        points = counted(POINTS[line.length], "point")
        if not view.companies[view.seat].open:
            barred = rules.open_objection(view, view.seat, claim)
            return f"{journey}. {barred or f'That route takes {cost_of(line)}, for {points}.'}"
        if route not in self.affordable:
            return f"{journey}. {rules.objection(view, view.seat, claim)}"
        if self.paying_for is not None:
            return f"Choose how to pay for {journey}."
        more = ", or another colour," if len(self.affordable[route]) > 1 else ""
        completes = rules.network.completes(view.owners, view.seat, line)
        done = sum(completes(rules.layout.tickets[t]) for t in view.companies[view.seat].tickets)
        prize = f" It completes {counted(done, 'ticket')}." if done else ""
        return f"Claim {journey} with {tally(payment)}{more} for {points}.{prize}"

    @cached_property
    def _labels(self) -> list[str]:
        words = RouteWords(self._rules, self._view, self._names, self._view.seat)
        return told_apart([words.name(route) for route in range(len(self._view.owners))], "track")

    def offer_routes(self, controls: Controls) -> None:
        """The mouse can ask about any route. The arrows stop only at those within reach."""
        area, spelling = self._area, self._rules.spelling
        for_mouse = partial(controls.spot, ring=None, aside=True, keyboard=False)
        for route, (reach, label) in enumerate(zip(area.reaches, self._labels, strict=True)):
            key, ways = ("route", route), self.affordable.get(route, [])
            hit = partial(area.touches, route)
            if not ways:
                refuse = partial(controls.play, spelling.claims[route])
                for_mouse(key, reach, refuse, label=label, hit=hit)
                continue
            move = spelling.claim(route, ways[0])
            act = partial(controls.play, move) if len(ways) == 1 else partial(self.pay_for, route)
            stop = Box.around(area.chart.tracks[route].middle, 8)
            controls.ui.spot(key, stop, act, label=label, ring=None, move=move)
            for_mouse(key, reach, act, label=label, hit=hit)

    def propose(self, move: str) -> Hashable:
        """Get ready for a move. Returns the key of the spot that makes it."""
        spelling, self.paying_for = self._rules.spelling, None
        if (route := spelling.route_in(move)) is None:
            return move
        ways, payment = self.affordable[route], spelling.payment_in(move)
        if len(ways) == 1 or payment not in ways:
            return "route", route
        self.paying_for = route
        return "pay", ways.index(payment)

    def pay_for(self, route: int | None) -> None:
        self.paying_for = route

    def offer_payments(self, canvas: Canvas, controls: Controls, route: int) -> None:
        """A panel of the ways to pay, the cheapest first, beside the route."""
        ways, reach = self.affordable[route], self._area.reaches[route]
        width, height = max(_CHOICE * len(ways) + 16, 220), 154
        x = min(max(reach.centre.x - width / 2, 14), MAP.w - width - 14)
        y = reach.y - height - 22 if reach.centre.y > MAP.centre.y else reach.bottom + 22
        panel = Box(x, min(max(y, 14), MAP.h - height - 14), width, height)
        canvas.shadow(panel.shifted(dy=5), radius=12, blur=16, alpha=0.55)
        canvas.rect(panel, PANEL, radius=12, stroke=GOLD, width=1.5)
        title = Point(panel.centre.x, panel.y + 17)
        canvas.text("Pay with", title, 17, GOLD, face=Face.TITLE, align="centre")
        places = centred_row(panel.centre.shifted(dy=13), len(ways), _CHOICE)
        for index, (way, at) in enumerate(zip(ways, places, strict=True)):
            box = Box.around(at, _CHOICE - 12, 108)
            _draw_payment(canvas, box, way)
            move, label = self._rules.spelling.claim(route, way), f"Pay with {tally(way)}"
            controls.offer(move, box, label=label, key=("pay", index), ring=6, default=index == 0)
        controls.button("Cancel", partial(self.pay_for, None), key="cancel")


def _draw_payment(canvas: Canvas, box: Box, payment: Cards) -> None:
    cards = sorted(payment, key=lambda card: card != WILD)  # the colour lies on top
    places = centred_row(Point(box.centre.x, box.y + 39), len(cards), 5.5)
    for card, at in zip(cards, reversed(places), strict=True):
        Card(at, face=card).show(canvas, CARDS)
    for line, kind in enumerate(dict.fromkeys((paint_of(payment), *cards))):
        at = Point(box.centre.x, box.y + 86 + 14 * line)
        canvas.text(f"{cards.count(kind)} {kind}", at, 13, PAPER, face=Face.BOLD, align="centre")
