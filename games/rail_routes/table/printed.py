"""Rail Routes on paper."""

from functools import partial

from msgspec.structs import replace

from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.geometry import Box, Point
from engine.printing.kit import Design, Kit, Note, Pieces, PrintedBoard, cards, inks_of
from engine.rules.setup import Setup
from engine.wording import listed
from games.rail_routes.rules.controller import RailRoutes, cars_each
from games.rail_routes.rules.layout import Layout
from games.rail_routes.rules.network import Ticket
from games.rail_routes.table.board import PlayArea
from games.rail_routes.table.cards import CARDS, TICKET
from games.rail_routes.table.style import ART, GOLD, INK, PAPER
from games.rail_routes.table.tracks import CAR_LENGTH, Car

_CAR = 17  # millimetres
_TICKET = 200, 144
_TRACK, _JOURNEY = "#c3b08a", "#b3262e"


def kit(setup: Setup) -> Kit:
    assert setup.plan
    rules, inks = RailRoutes(setup.terms), inks_of(setup)
    area, layout = PlayArea(setup.plan, inks), rules.layout

    def draw(canvas: Canvas) -> None:
        area.draw_ground(canvas)
        area.draw_routes(canvas, range(len(layout.routes)), (None,) * len(layout.routes))
        area.draw_cities(canvas, range(len(layout.cities)), ())

    length = CAR_LENGTH * area.chart.size

    def paint_car(seat: int, canvas: Canvas) -> None:
        area.draw_cars(canvas, (Car(canvas.box.centre, 0, length * 0.9),), seat)

    # On a small map, fewer players have more cars each.
    fewest = setup.game.players[0]
    fleets = {n: cars_each(replace(setup.terms, players=n)) for n in range(fewest, len(inks) + 1)}
    cars = [
        Design(ink.emblem, max(fleets[n] for n in fleets if n > seat), partial(paint_car, seat))
        for seat, ink in enumerate(inks)
    ]
    tickets = [
        Design(f"{ticket.a}-{ticket.b}", 1, partial(_paint_ticket, area, layout, ticket))
        for ticket in layout.tickets
    ]
    alike = {*fleets.values()} == {setup.terms.number("cars")}
    shares = listed(f"{count} with {players} players" for players, count in fleets.items())
    lines = [f"Each player takes this many cars: {shares}. With few players, use the larger sets."]
    return Kit(
        PrintedBoard(area.chart.frame, draw, _CAR / length),
        [
            cards("Train cards", CARDS, rules.deck, 45),
            Pieces("Tickets", _TICKET, tickets, 62, _paint_ticket_back),
            Pieces(
                "Cars",
                (length, area.width * 1.2),
                cars,
                note=f"{rules.cars} for each player" if alike else "A set for each player",
            ),
        ],
        ["A pencil and paper for the score"],
        [] if alike else [Note("Cars on this map", lines)],
    )


def _paint_ticket(area: PlayArea, layout: Layout, ticket: Ticket, canvas: Canvas) -> None:
    """With a small map, since no pennant will show where its cities are."""
    box, frame = canvas.box, area.chart.frame
    canvas.rect(box, PAPER, radius=8, stroke=INK, width=2)
    inset = Box(10, 48, box.w - 20, box.h - 56).fit(frame.w, frame.h)

    def small(at: Point) -> Point:
        return inset.at((at.x - frame.x) / frame.w, (at.y - frame.y) / frame.h)

    for route in {(route.a, route.b) for route in layout.routes}:
        canvas.line([small(area.chart.stations[city]) for city in route], _TRACK, 1)
    ends = [small(area.chart.stations[city]) for city in (ticket.a, ticket.b)]
    canvas.line(ends, _JOURNEY, 2, dash=4)
    for end, city, y in zip(ends, (ticket.a, ticket.b), (17, 35), strict=True):
        canvas.art(f"{ART}/destination", Box.around(end, 15))
        canvas.text(layout.cities[city], Point(12, y), 17, INK, face=Face.TITLE, room=136)
    seal = Point(box.w - 27, 26)
    canvas.circle(seal, 18, GOLD, stroke=INK, width=1.5)
    canvas.text(str(ticket.value), seal, 20, INK, face=Face.BOLD, align="centre", room=30)


def _paint_ticket_back(canvas: Canvas) -> None:
    upright = Box.around(canvas.box.centre, canvas.box.h, canvas.box.w)
    canvas.compose(TICKET, upright, lambda sheet: CARDS.paint(sheet, TICKET), angle=90)
