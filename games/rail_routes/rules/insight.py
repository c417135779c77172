"""What the workshop shows of a railway, and the two things that it can write into the map."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from engine.boards.board import Board
from engine.boards.insight import (
    Entry,
    Insight,
    Listing,
    NewLink,
    Revision,
    Setting,
    Share,
    Strip,
    Tool,
)
from engine.boards.problems import Problems
from engine.wording import counted, listed
from games.rail_routes.rules.cards import COLOURS, GREY
from games.rail_routes.rules.colouring import colour_evenly, to_colour
from games.rail_routes.rules.geometry import beside, rounded
from games.rail_routes.rules.layout import Layout
from games.rail_routes.rules.lines import Line, cities_of, ends_of, lines_of, name_of

_GAUGE = 0.42  # cells
_INKS = {
    "red": "#ee5546",
    "orange": "#f79a3e",
    "yellow": "#f7dc55",
    "green": "#55b868",
    "blue": "#4b93e6",
    "purple": "#b377d4",
    "black": "#23262e",
    "white": "#ffffff",
    GREY: "#a39f95",
}


def insight(board: Board, layout: Layout | None) -> Insight:
    """A board with errors has no layout, and shows the routes that are sound."""
    lines, cities = lines_of(board, Problems()), cities_of(board)
    routes = [route for line in lines for route in line.routes]
    cars = Counter[str]()
    for route in routes:
        cars[route.colour] += route.length
    facts = {link.place: _route_facts(line, board) for line in lines for link, _ in line.sources}
    if layout:
        values = {(ticket.a, ticket.b): ticket.value for ticket in layout.tickets}
        for link in board.links_of("ticket"):
            if ends := ends_of(board, cities, link, Problems()):
                journey = " to ".join(name_of(cities[end]) for end in ends)
                points = counted(values[min(ends), max(ends)], "point")
                facts[link.place] = f"From {journey}, for {points}."
    coloured = "No more than a quarter of the track is grey. Make some routes grey first."
    written = "The map has its own tickets. Delete them all to get automatic ones."
    return Insight(
        strips=tuple(strip for line in lines for strip in _strips(line, board)),
        facts=facts,
        shares_title="Cars of each colour",
        shares=tuple(Share(colour, _INKS[colour], cars[colour]) for colour in (*COLOURS, GREY)),
        listing=_tickets(board, layout) if layout else None,
        tools=(
            Tool(
                "Colour the grey routes",
                partial(_colour_routes, lines, layout),
                "" if to_colour(routes) else coloured,
            ),
            Tool(
                "Write the tickets into the map",
                partial(_write_tickets, board, layout),
                written if board.links_of("ticket") else "",
            ),
        ),
    )


def _strips(line: Line, board: Board) -> Iterator[Strip]:
    gauge, course = _GAUGE * max(board.tile), rounded(line.course)
    for half, (route, (link, _)) in enumerate(zip(line.routes, line.sources, strict=True)):
        track = beside(course, gauge * (half - (len(line.routes) - 1) / 2))
        yield Strip(link.place, tuple(track), gauge, _INKS[route.colour], route.length)


def _route_facts(line: Line, board: Board) -> str:
    route, colours = line.routes[0], listed(route.colour for route in line.routes)
    ends = (board.marker_near(line.course[end], "city") for end in (0, -1))
    journey = " to ".join(name_of(city) for city in ends if city)
    return f"{counted(route.length, 'car')}, {colours}, from {journey}."


def _tickets(board: Board, layout: Layout) -> Listing:
    cities, names = cities_of(board), layout.cities
    entries = (
        Entry(f"{names[t.a]} – {names[t.b]}", t.value, (cities[t.a].at, cities[t.b].at))
        for t in sorted(layout.tickets, key=lambda ticket: -ticket.value)
    )
    kind = "ticket in the map" if board.links_of("ticket") else "automatic ticket"
    about = counted(len(layout.tickets), kind, kind.replace("ticket", "tickets"))
    return Listing("Tickets", about, "point", tuple(entries))


def _colour_routes(lines: list[Line], layout: Layout | None) -> Revision:
    assert layout
    colours = colour_evenly(layout.routes)
    sources = [source for line in lines for source in line.sources]
    routes = (replace(r, colour=colours.get(n, r.colour)) for n, r in enumerate(layout.routes))
    settings = [Setting(sources[n][0].place, "route", sources[n][1], c) for n, c in colours.items()]
    for line in lines:
        # The first of two lines gives both their length, and a new colour may make it the second.
        links = {link.place: link for link, _ in line.sources}
        if len(links) > 1 and any(len(link.points) > 2 for link in links.values()):
            settings += [Setting(at, "route", "length", line.routes[0].length) for at in links]
    return Revision(
        layout=replace(layout, routes=tuple(sorted(routes))),
        notice=f"Coloured {counted(len(colours), 'route')}.",
        settings=tuple(settings),
    )


def _write_tickets(board: Board, layout: Layout | None) -> Revision:
    assert layout
    cities = cities_of(board)
    return Revision(
        layout=layout,
        notice=f"Wrote {counted(len(layout.tickets), 'ticket')} into the new layer “Tickets”.",
        layer="Tickets",
        links=tuple(NewLink("ticket", (cities[t.a].at, cities[t.b].at)) for t in layout.tickets),
    )
