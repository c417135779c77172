"""Rail Routes on the screen. It takes the wide stage, and so draws the players itself."""

from collections.abc import Hashable
from functools import partial

from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.draw.motion import Script
from engine.geometry import Box
from engine.input.commands import Click, Command, Do, MiddleClick, Press, RightClick
from engine.table.controls import BarKey, Controls, OpenAsk
from engine.table.table import Lesson, Sitting, Table
from engine.wording import counted
from games.rail_routes.rules import events, moves
from games.rail_routes.rules.cards import WILD, Cards
from games.rail_routes.rules.controller import RailRoutes
from games.rail_routes.rules.longest_path import longest_path
from games.rail_routes.rules.network import POINTS, Owners
from games.rail_routes.rules.spoken import company_words
from games.rail_routes.rules.state import Phase, View
from games.rail_routes.rules.stubs import Progress, Stub
from games.rail_routes.table import cards, seats, sidebar
from games.rail_routes.table.animation import Animation
from games.rail_routes.table.board import PlayArea
from games.rail_routes.table.claiming import Claiming
from games.rail_routes.table.drawing import Drawing
from games.rail_routes.table.recent_claims import note_board, recent_claims
from games.rail_routes.table.scoresheet import draw_scoresheet, draw_ticket_lists, tie_break
from games.rail_routes.table.shown import Shown, Spotlight, Tally
from games.rail_routes.table.style import ART, COLUMN, GOLD, INK, LIGHT, signed
from games.rail_routes.table.tickets import TicketPanel, describe


class RailRoutesTable(Table[RailRoutes, View, events.Event]):
    backdrop = f"{ART}/backdrop"
    wide = True
    note_edge = Box(COLUMN.x, COLUMN.bottom, COLUMN.w, 0)

    def __init__(self, sitting: Sitting[RailRoutes]) -> None:
        super().__init__(sitting)
        assert sitting.plan
        self.area = PlayArea(sitting.plan, self.inks)
        self.ticket_panel = TicketPanel(self.rules, sitting.notes)
        self._measured: Owners | None = None

    def show(self, view: View) -> None:
        eyes, accounts = self.sitting.eyes, view.accounts
        seat = view.seat if view.seat in eyes else min(eyes, default=view.seat)
        scores = [int(standing.score) for standing in self.rules.standings(view)]
        active = view.seat if self.sitting.looking is None else self.sitting.looking
        self.shown = Shown(view, seat, None if accounts else active, scores)
        if accounts:
            self.shown.tallies = [Tally(a.tickets, (a.path_length, a.bonus)) for a in accounts]
        self.ticket_panel.show(view, seat)
        self._claiming = Claiming(self.rules, self.area, view, self.names)
        self._drawing = Drawing(self.rules)
        note_board(self.sitting, view)
        self.recent = recent_claims(self.sitting, view)
        if view.owners != self._measured:
            self._measure(view.owners)

    def _measure(self, owners: Owners) -> None:
        """Find the routes that nobody can claim any more, and each seat's longest path."""
        players, network = range(len(self.names)), self.rules.network
        alive = {route for seat in players for route in self.rules.open_routes(owners, seat)}
        self._measured, self._closed = owners, frozenset(range(len(owners))) - alive
        paths = (longest_path(network.routes, _owned(owners, seat)) for seat in players)
        self._paths = tuple(map(network.length, paths))

    def animate(self, event: events.Event, after: View) -> Script:
        animation = Animation(self.sitting, self.shown, self.area, self.ticket_panel, self.effects)
        return animation.act(event, after)

    def suggest(self, move: str) -> Hashable:
        if self.shown.view.phase is Phase.KEEP:
            return self.ticket_panel.propose(self.rules.spelling.tickets_in(move))
        self._drawing.want_tickets(move == moves.TICKETS)
        key = self._claiming.propose(move)
        return BarKey(move) if self._drawing.wants_tickets else key

    def obey(self, command: Command, controls: Controls) -> bool:
        """Esc, or a click on nothing, puts away the ways to pay and the question of tickets."""
        escaped = isinstance(command, Press) and command.does is Do.BACK
        under = controls.ui.focus.under
        missed = isinstance(command, Click | RightClick | MiddleClick) and not under(command.pixel)
        asking = self._claiming.paying_for is not None or self._drawing.wants_tickets
        if used := asking and (escaped or missed):
            self._claiming.pay_for(None)
            self._drawing.want_tickets(False)
        return used

    # Drawing

    def draw(self, canvas: Canvas, controls: Controls) -> None:
        shown, claiming = self.shown, self._claiming
        route, payment = claiming.pointed(controls)
        stub = self.ticket_panel.pointed(controls)
        controls.caption = describe(stub) if stub and stub in self.ticket_panel.held else shown.deed
        if route is not None:
            controls.caption = claiming.describe(route, payment)
        self._draw_map(canvas, controls, route, stub)
        if shown.tallies:
            told = self, *shown.tallies, *shown.scores, shown.active
            canvas.still(told, lambda: self._draw_reckoning(canvas))
        else:
            self._draw_counter(canvas, controls, payment)
            self._draw_column(canvas, controls)
        if controls.moves and claiming.paying_for is not None:
            claiming.offer_payments(canvas, controls, claiming.paying_for)
        elif (
            shown.view.phase is not Phase.KEEP
            and controls.moves
            and not self._drawing.wants_tickets
        ):
            claiming.offer_routes(controls)
        if moves.PASS in controls.moves:
            controls.button("Pass", moves.PASS, primary=True)

    def _draw_map(
        self, canvas: Canvas, controls: Controls, route: int | None, stub: Stub | None
    ) -> None:
        shown, area, owners = self.shown, self.area, self.shown.view.owners
        lit = tuple(self._claiming.affordable if controls.moves else ())
        marked = self._ways(*self.ticket_panel.marked)
        faint = frozenset(range(len(owners)) if lit else ()).difference(lit, marked)
        unfinished = (s for s in self.ticket_panel.held if s.progress is Progress.OPEN)
        flagged = self._ends(*unfinished, *self.ticket_panel.offered)

        recent = () if shown.tallies else self.recent

        def paint() -> None:
            area.draw_glow(canvas, lit)
            area.draw_way(canvas, marked)
            area.draw_routes(canvas, range(len(owners)), owners, self._closed, faint)
            for claimed in recent:
                if (owner := owners[claimed]) is not None:
                    area.draw_engine(canvas, claimed, owner)
            area.draw_cities(canvas, range(len(self.rules.layout.cities)), flagged)

        area.draw_ground(canvas)
        canvas.still((self, owners, self._closed, lit, marked, flagged, recent), paint)
        if shown.laid:
            area.draw_cars(canvas, shown.laid, shown.view.seat)
        if route is not None:
            self._draw_pointed(canvas, route, flagged)
        if spotlight := shown.spotlight or self._spotlight(controls, stub):
            canvas.still((self, owners, spotlight), lambda: self._draw_spotlight(canvas, spotlight))
        if shown.engine:
            box, ink = shown.engine.box(50, 30).shifted(dy=-10), self.inks[shown.seat]
            canvas.art(f"{ART}/engine", box, ink, scale=(shown.facing, 1))

    def _draw_pointed(self, canvas: Canvas, route: int, flagged: tuple[int, ...]) -> None:
        """An affordable route shows the cars that would stand on it."""
        area, view, line = self.area, self.shown.view, self.rules.layout.routes[route]
        if route in self._claiming.affordable:
            area.draw_edging(canvas, [route], LIGHT, 5)
            area.draw_cars(canvas, area.chart.tracks[route].cars, view.seat)
        else:
            area.draw_edging(canvas, [route], INK, 1)
            area.draw_routes(canvas, [route], view.owners)
        area.draw_cities(canvas, (line.a, line.b), flagged)
        if route in self._claiming.affordable:
            area.draw_signpost(canvas, route, signed(POINTS[line.length]))

    def _spotlight(self, controls: Controls, stub: Stub | None) -> Spotlight | None:
        if stub:
            beside = self.ticket_panel.marked if stub in self.ticket_panel.offered else []
            return Spotlight(self._ways(stub, *beside), self._ends(stub))
        match controls.ui.focus.key:
            case ("company", int(seat)):
                return Spotlight(_owned(self.shown.view.owners, seat))
        return None

    def _draw_spotlight(self, canvas: Canvas, spotlight: Spotlight) -> None:
        area, lines = self.area, [self.rules.layout.routes[i] for i in spotlight.routes]
        area.draw_veil(canvas)
        area.draw_way(canvas, spotlight.routes)
        area.draw_routes(canvas, spotlight.routes, self.shown.view.owners)
        cities = {*spotlight.cities, *(city for line in lines for city in (line.a, line.b))}
        area.draw_cities(canvas, sorted(cities), spotlight.cities)

    def _draw_reckoning(self, canvas: Canvas) -> None:
        draw_scoresheet(canvas, self.shown, self.names, self.inks)
        draw_ticket_lists(canvas, self.shown, self.rules.layout, self.names, self.inks)

    def _draw_counter(self, canvas: Canvas, controls: Controls, payment: Cards) -> None:
        view, seat = self.shown.view, self.shown.seat
        hand = self.names[seat], view.companies[seat], payment
        canvas.still(hand, lambda: cards.draw_hand(canvas, *hand))
        _offer_look(controls, "hand", cards.hand_box(view.companies[seat].card_count))
        self._drawing.draw(canvas, controls, view, idle=self._claiming.paying_for is not None)

    def _draw_column(self, canvas: Canvas, controls: Controls) -> None:
        shown = self.shown
        companies, room = shown.view.companies, seats.room_below(len(self.names))
        paint = partial(
            seats.draw_plates,
            controls.ui,
            shown,
            self.names,
            self.inks,
            self._paths,
            self.rules.bonus,
        )
        canvas.still((self, companies, tuple(shown.scores), shown.active, self._paths), paint)
        for seat in range(len(companies)):
            box = seats.plate_box(seat, len(companies))
            label = company_words(self.names[seat], shown.view, seat, self._paths[seat])
            if controls.spot(("company", seat), box, lambda: None, label=label, aside=True, ring=4):
                controls.caption = label
        if shown.view.last_turns:
            strip = room._replace(h=24)
            canvas.rect(strip, GOLD, radius=6)
            words = f"Last round: {counted(shown.view.last_turns, 'turn')} left"
            canvas.text(words, strip.centre, 14, INK, face=Face.BOLD, align="centre", room=190)
            room = Box(room.x, room.y + 28, room.w, room.h - 28)
        others = (seat for seat in sorted(self.sitting.eyes) if seat != shown.seat)
        if hands := tuple((self.inks[seat], companies[seat].hand) for seat in others):
            canvas.still(hands, lambda: sidebar.draw_open_hands(canvas, hands))
            room = room._replace(h=room.h - sidebar.HAND_HEIGHT * len(hands))
        elif self.ticket_panel.height + sidebar.FARES_HEIGHT < room.h:
            canvas.still("fares", lambda: sidebar.draw_fares(canvas))
        heading = f"{self.names[shown.seat]}’s tickets"
        if companies[shown.seat].open:
            self.ticket_panel.draw(canvas, controls, room, heading)
            return
        for pile, title, count in (
            ("offer", "New tickets", len(shown.view.offer)),
            ("tickets", heading, companies[shown.seat].ticket_count),
        ):
            if count:
                _offer_look(controls, pile, sidebar.draw_ticket_backs(canvas, title, room, count))
                room = room.shifted(dy=sidebar.BACKS_HEIGHT)

    def _ways(self, *stubs: Stub) -> tuple[int, ...]:
        """The routes of these tickets' ways, with both halves of a double while both are free."""
        owners, twins = self.shown.view.owners, self.rules.network.twins
        routes = {route for stub in stubs for route in stub.way}
        free = {twins[r] for r in routes if r in twins and owners[r] is owners[twins[r]] is None}
        return tuple(sorted(routes | free))

    def _ends(self, *stubs: Stub) -> tuple[int, ...]:
        tickets = (self.rules.layout.tickets[stub.ticket] for stub in stubs)
        return tuple(city for ticket in tickets for city in (ticket.a, ticket.b))

    # Words

    def prompt(self, ask: OpenAsk) -> str:
        view = self.shown.view
        if view.phase is Phase.KEEP:
            fewest = self.rules.fewest_kept(view.turns, len(view.offer))
            chosen = (
                f" You have chosen {count}." if (count := len(self.ticket_panel.chosen)) else ""
            )
            return f"Choose the tickets to keep: at least {fewest}.{chosen}"
        if view.phase is Phase.DRAW:
            too_dear = WILD in view.row and view.draws < self.rules.wild_draws
            barred = " A face-up wild would need two." if too_dear else ""
            return f"Draw {counted(view.draws, 'more card')}.{barred}"
        if self._drawing.wants_tickets:
            return "Draw tickets? You must keep at least one."
        last = "Last turn. " if view.last_turns else ""
        if not view.companies[view.seat].open:
            return f"{last}Draw {self.rules.draws} train cards, or look at your hand to claim."
        claim = ", claim a route" if self._claiming.affordable else ""
        return f"{last}Draw {self.rules.draws} train cards{claim} or draw tickets."

    def tie_break(self) -> str:
        return tie_break(self.shown.view.accounts)

    def lesson(self, ask: OpenAsk) -> Lesson | None:
        if self.shown.view.phase is Phase.KEEP:
            return Lesson(
                "tickets",
                "Join a ticket’s cities with your routes to win its points. Fail, and you lose "
                "them. Tickets that share track are easiest.",
            )
        if self.ticket_panel.held and self.shown.view.turns < len(self.names):
            return Lesson(
                "cards",
                "A route costs one card of its colour for each space. Point at a ticket to see "
                "the best way, and choose it to keep that way marked.",
            )
        if self._claiming.affordable:
            return Lesson(
                "claim",
                "You can pay for the routes that are lit. Longer ones score far more: "
                "1, 2, 4, 7, 10 and 15 points.",
            )
        if self.recent:
            return Lesson("recent", "An engine stands on each route claimed since your last turn.")
        return None


def _offer_look(controls: Controls, pile: str, box: Box) -> None:
    """A click on one's own face-down cards turns them up. The keyboard has the bar's button."""
    if controls.may_look:
        label = "Look at your hand"
        controls.ui.spot(
            ("look", pile), box, controls.look, label=label, ring=4, aside=True, keyboard=False
        )


def _owned(owners: Owners, seat: int) -> tuple[int, ...]:
    return tuple(route for route, owner in enumerate(owners) if owner == seat)
