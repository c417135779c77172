"""How each event is acted out."""

from functools import partial

from msgspec.structs import replace

from engine.draw.canvas import Canvas
from engine.draw.cards import Card
from engine.draw.effects import Effects
from engine.draw.motion import Script, ease_in, ease_out, hold, linear, sound, together, tween, wait
from engine.draw.piece import Piece
from engine.geometry import Box, Point, along, length_of
from engine.rules.controller import put
from engine.rules.piles import with_cards, without
from engine.table.table import Sitting
from engine.wording import counted, listed
from games.rail_routes.rules import events
from games.rail_routes.rules.cards import WILD
from games.rail_routes.rules.controller import RailRoutes
from games.rail_routes.rules.scoring import winners
from games.rail_routes.rules.state import View
from games.rail_routes.rules.stubs import stubs_of
from games.rail_routes.table import seats
from games.rail_routes.table.board import PlayArea
from games.rail_routes.table.cards import CARDS, DECK, PILE, TICKET, in_hand, in_row
from games.rail_routes.table.scoresheet import sheet_box, tie_break
from games.rail_routes.table.shown import Shown, Spotlight, Tally
from games.rail_routes.table.style import ART, GAIN, GOLD, LOSS, PAPER, signed
from games.rail_routes.table.tickets import TicketPanel

_ENGINE_SPEED = 520  # design units a second
_DRAW = 0.3  # seconds for a card to reach a hand: it lands before a brisk second click
_TICKET_BEAT = 0.32  # seconds between tickets in the final scoring


class Animation:
    def __init__(
        self,
        sitting: Sitting[RailRoutes],
        shown: Shown,
        area: PlayArea,
        ticket_panel: TicketPanel,
        effects: Effects,
    ) -> None:
        self._rules, self._names, self._inks = sitting.rules, sitting.names, sitting.inks
        self._shown, self._area, self._ticket_panel = shown, area, ticket_panel
        self._effects = effects

    def act(self, event: events.Event, after: View) -> Script:
        shown, effects = self._shown, self._effects
        if remark := events.narrate(event, self._names):
            shown.deed = remark.text
        match event:
            case events.Drew(seat, cards):
                yield from together(*(self._draw(seat, card) for card in cards), stagger=0.09)
            case events.Took(seat, place, card):
                shown.change(row=put(shown.view.row, place, None))
                yield from self._to_hand(Card(in_row(place, after.row), face=card), seat)
            case events.TurnedUp(cards):
                yield from together(*(self._turn_up(*card) for card in cards), stagger=0.08)
            case events.Swept():
                yield from self._sweep()
            case events.Shuffled(cards):
                shown.change(deck=cards)
                yield from sound("parlour/shuffle")
                yield from effects.rise("Shuffled", DECK.shifted(dy=-44), PAPER, size=18)
            case events.Offered(seat, tickets):
                shown.change(pile=after.pile)
                flights = (self._ticket(PILE, self._wallet(seat)) for _ in tickets)
                yield from together(*flights, stagger=0.1)
            case events.Kept(seat, tickets, offered):
                yield from sound(f"{ART}/punch")
                shown.seat_company(seat, after.companies[seat])
                self._ticket_panel.show(replace(after, offer=()), shown.seat)
                spurned = range(offered - len(tickets))
                flights = (self._ticket(self._wallet(seat), PILE) for _ in spurned)
                yield from together(wait(0.3), *flights, stagger=0.1)
            case events.Claimed():
                yield from self._claim(event, after)
            case events.Completed(seat, ticket) if seat == shown.seat:
                self._ticket_panel.show(after, seat)
                yield from self._tour(seat, ticket, after)
                end = self._terminus(ticket)
                yield from together(effects.burst(end, GOLD), effects.rise("Complete", end, GAIN))
                shown.spotlight = None
            case events.Passed(seat):
                yield from effects.banner(f"{self._names[seat]} passes", seconds=0.9)
            case events.LastRound():
                shown.change(last_turns=after.last_turns)
                yield from sound(f"{ART}/last-call")
                yield from effects.banner("Last round: one more turn each", GOLD, seconds=1.8)
            case events.TicketScored():
                yield from self._open_accounts()
                yield from self._score_ticket(event, after)
            case events.PathScored():
                yield from self._open_accounts()
                yield from self._score_path(event)
                if all(tally.path for tally in shown.tallies or ()):
                    yield from self._close_accounts(after)

    # Cards

    def _draw(self, seat: int, face: str | None) -> Script:
        self._shown.change(deck=self._shown.view.deck - 1)
        yield from self._to_hand(Card(DECK), seat, face)

    def _to_hand(self, card: Card, seat: int, turns_to: str | None = None) -> Script:
        shown, kind = self._shown, turns_to or card.face
        yield from sound("parlour/deal")
        flips = [card.flip(turns_to, 0.2)] if turns_to else []
        yield from together(self._fly(card, *self._hand(seat, kind), _DRAW), *flips)
        company = shown.view.companies[seat]
        hand = with_cards(company.hand, (kind,)) if kind and company.open else company.hand
        shown.seat_company(seat, replace(company, hand=hand, card_count=company.card_count + 1))

    def _turn_up(self, place: int, face: str) -> Script:
        shown, card = self._shown, Card(DECK)
        shown.change(deck=shown.view.deck - 1)
        yield from together(
            self._fly(card, in_row(place, shown.view.row), 1, 0.26), card.flip(face, 0.24)
        )
        shown.change(row=put(shown.view.row, place, face))

    def _sweep(self) -> Script:
        row = self._shown.view.row
        above = in_row(len(row) // 2, row).shifted(dy=-44)
        yield from self._effects.rise(f"{row.count(WILD)} wilds", above, GOLD)
        self._shown.change(row=(None,) * len(row))
        yield from sound("parlour/shuffle")
        cards = (Card(in_row(place, row), face=face) for place, face in enumerate(row) if face)
        yield from together(*(self._fly(card, DECK, 0, 0.4) for card in cards))

    def _ticket(self, start: Point, end: Point) -> Script:
        yield from sound("parlour/deal")
        yield from self._fly(Card(start, face=TICKET), end, 0.7, 0.4)

    def _fly(self, card: Card, to: Point, scale: float, seconds: float) -> Script:
        travelling = card.travel(to, seconds, arc=min(card.at.distance(to) / 8, 40))
        shrinking, paint = card.to(seconds, ease_in, scale=scale), partial(card.show, deck=CARDS)
        return self._effects.flights.carry(card, paint, travelling, shrinking)

    def _hand(self, seat: int, kind: str | None) -> tuple[Point, float]:
        """Where a seat keeps a card, and its scale there."""
        if seat == self._shown.seat and kind and self._shown.view.companies[seat].open:
            return in_hand(kind), 1
        return self._plate(seat).shifted(66, 33), 0.3

    def _wallet(self, seat: int) -> Point:
        if seat == self._shown.seat:
            return seats.room_below(len(self._names)).at(0.5, 0.15)
        return self._plate(seat).shifted(112, 33)

    def _plate(self, seat: int) -> Point:
        return seats.plate_box(seat, len(self._names)).at(0, 0)

    # Routes

    def _claim(self, event: events.Claimed, after: View) -> Script:
        shown, seat, track = self._shown, event.seat, self._area.chart.tracks[event.route]
        company = shown.view.companies[seat]
        hand, count = without(company.hand, event.payment), after.companies[seat].card_count
        shown.seat_company(seat, replace(company, hand=hand, card_count=count))

        def lay(index: int, face: str) -> Script:
            start, scale = self._hand(seat, face)
            card, car = Card(start, face=face, scale=max(scale, 0.7)), track.cars[index]
            yield from self._fly(card, car.centre, 0.35, 0.5)
            shown.laid += (car,)
            yield from sound(f"{ART}/couple")
            yield from self._effects.play(0.4, partial(_draw_steam, car.centre))

        yield from together(*map(lay, range(len(track.cars)), event.payment), stagger=0.11)
        shown.change(owners=after.owners)
        shown.seat_company(seat, after.companies[seat])
        shown.laid = ()
        yield from sound(f"{ART}/whistle")
        yield from self._score(seat, event.points, track.middle)

    def _score(self, seat: int, points: int, at: Point) -> Script:
        scores, before = self._shown.scores, self._shown.scores[seat]

        def count(t: float) -> None:
            scores[seat] = before + round(points * t)

        colour = self._inks[seat].light if points > 0 else LOSS
        yield from together(
            self._effects.rise(signed(points), at, colour, size=30), tween(0.6, count)
        )

    def _tour(self, seat: int, index: int, after: View) -> Script:
        """Run an engine from one end of a completed ticket to the other."""
        ticket = self._rules.layout.tickets[index]
        (stub,) = stubs_of(self._rules, after, seat, [index])
        self._shown.spotlight = Spotlight((), (ticket.a, ticket.b))
        yield from self._drive(ticket.a, stub.way, 0.9)
        yield from sound(f"{ART}/arrival")

    def _terminus(self, ticket: int) -> Point:
        return self._area.chart.stations[self._rules.layout.tickets[ticket].b]

    def _drive(self, city: int, way: tuple[int, ...], longest: float) -> Script:
        """Run the engine for at most `longest` seconds. It lights each route as it enters it."""
        shown, chart = self._shown, self._area.chart
        shown.engine = engine = Piece(chart.stations[city])
        length = sum(length_of(chart.tracks[route].course) for route in way)
        speed = max(_ENGINE_SPEED, length / longest)

        def roll(course: tuple[Point, ...], t: float) -> None:
            engine.at = along(course, length_of(course) * t)

        for index in way:
            route, course = self._rules.layout.routes[index], chart.tracks[index].course
            course = course if city == route.a else course[::-1]
            shown.facing = 1 if course[-1].x >= course[0].x else -1
            routes, cities = shown.spotlight or Spotlight(())
            shown.spotlight = Spotlight((*routes, index), cities)
            yield from sound(f"{ART}/chuff")
            yield from tween(length_of(course) / speed, partial(roll, course), linear)
            city = route.beyond(city)
        shown.engine = None

    # The final scoring

    def _open_accounts(self) -> Script:
        if self._shown.tallies is None:
            self._shown.tallies = [Tally()] * len(self._names)
            self._shown.change(last_turns=None)
            self._shown.spotlight, self._ticket_panel.held = None, []
            deed, self._shown.deed = self._shown.deed, "The last train has run."
            yield from sound(f"{ART}/last-call")
            yield from self._effects.banner("All change: the final scores", GOLD, seconds=1.2)
            self._shown.deed = deed

    def _close_accounts(self, after: View) -> Script:
        """The whole map and every ticket stay for as long as people want to talk them over."""
        shown, best = self._shown, winners(after.accounts)
        shown.spotlight, shown.active = None, best[0] if len(best) == 1 else None
        who = listed(self._names[seat] for seat in best)
        points = counted(after.accounts[best[0]].total, "point").replace("-", "−")
        shown.deed = f"{who} {'wins' if len(best) == 1 else 'share the win'} with {points}."
        if reason := tie_break(after.accounts):
            shown.deed += f" {reason}"
        yield from hold()

    def _score_ticket(self, event: events.TicketScored, after: View) -> Script:
        """One beat for each ticket, over the holder's network, and a pause after their last."""
        shown, seat, ticket = self._shown, event.seat, self._rules.layout.tickets[event.ticket]
        assert shown.tallies
        told = (*shown.tallies[seat].tickets, (event.ticket, event.points))
        owned = tuple(route for route, owner in enumerate(after.owners) if owner == seat)
        shown.active, shown.spotlight = seat, Spotlight(owned, (ticket.a, ticket.b))
        shown.tallies[seat] = Tally(told)
        shown.scores[seat] += event.points
        yield from sound(f"{ART}/punch" if event.points > 0 else "parlour/loss")
        last = len(told) == len(after.accounts[seat].tickets)
        yield from wait(_TICKET_BEAT * (3 if last else 1))

    def _score_path(self, event: events.PathScored) -> Script:
        """Only a longest path is driven."""
        shown, seat, routes = self._shown, event.seat, self._rules.layout.routes
        assert shown.tallies
        shown.seat = shown.active = seat
        shown.spotlight = Spotlight(() if event.points else event.path)
        tally = shown.tallies[seat]._replace(path=(event.length, event.points))
        if not event.points:
            shown.tallies[seat] = tally
            yield from sound(f"{ART}/chuff")
            yield from wait(_TICKET_BEAT)
            return
        first, second = routes[event.path[0]], routes[event.path[min(1, len(event.path) - 1)]]
        start = first.b if first.a in (second.a, second.b) else first.a
        yield from self._drive(start, event.path, 1.4)
        shown.tallies[seat] = tally
        yield from sound(f"{ART}/arrival")
        at = sheet_box(seat, len(self._names)).at(0.83, 0)  # off the map, where the path is
        yield from together(
            self._effects.burst(at, GOLD), self._score(seat, event.points, at), wait(1.3)
        )


def _draw_steam(at: Point, canvas: Canvas, t: float) -> None:
    puff = Box.around(at.shifted(6 * t, -6 - 20 * ease_out(t)), 24, 20)
    canvas.art(f"{ART}/steam", puff, scale=0.5 + 0.6 * t, alpha=1 - t * t)
