"""What Rail Routes reads from its map: cities, the routes between them, and tickets."""

from functools import cache
from itertools import pairwise
from math import ceil, inf

from msgspec import Struct

from engine.boards.board import Board, Link, Marker
from engine.boards.loading import Survey
from engine.boards.problems import WHOLE_MAP, Problems
from engine.boards.vocabulary import Kind, Property, Word
from engine.geometry import Box, Point, along, length_of
from engine.wording import counted
from games.rail_routes.rules import tickets
from games.rail_routes.rules.cards import COLOURS, GREY
from games.rail_routes.rules.geometry import crosses, gap_to_line, meeting
from games.rail_routes.rules.network import POINTS, Network, Route, Ticket

_MOST_CARS = 45
_OPENING_TICKETS = 15  # three each for five players
_SINGLE = "none"
_NO_CITY = (
    'there is no city yet. Put down some points, give them the type "city" and a name each, and '
    'join them with lines of type "route".'
)
_NO_ROUTE = 'there is no route. Draw a line of type "route" between two "city" points.'

_VOCABULARY = (
    Word("city", Kind.MARKER, "A station. The object's name is printed beside it."),
    Word(
        "route",
        Kind.LINK,
        "Track from one city to another. Points between its ends bend it.",
        (
            Property("colour", GREY, "The cards that pay for it.", choices=(GREY, *COLOURS)),
            Property(
                "double",
                _SINGLE,
                "The colour of a second route beside this one.",
                choices=(_SINGLE, GREY, *COLOURS),
            ),
            Property(
                "length",
                0,
                "Its cars. With 0 it gets one for each cell of its length, less one.",
                least=0,
                most=max(POINTS),
            ),
        ),
        two_way=True,
    ),
    Word(
        "ticket",
        Kind.LINK,
        "A journey between two cities.",
        (
            Property(
                "own-points",
                0,
                "What it is worth. With 0 it is worth the shortest distance between its cities.",
                least=0,
                most=99,
            ),
        ),
    ),
)


class Layout(Struct, frozen=True):
    """Each part is sorted, so the halves of a double route are neighbours."""

    cities: tuple[str, ...]
    routes: tuple[Route, ...]
    tickets: tuple[Ticket, ...]


class Line(Struct, frozen=True):
    """All the track between two cities: one route, or both halves of a double."""

    link: Link
    course: tuple[Point, ...]  # from the centre of city `a` to the centre of city `b`
    routes: tuple[Route, ...] = ()
    sources: tuple[tuple[Link, str], ...] = ()  # for each route, the property that colours it


def cities_of(board: Board) -> list[Marker]:
    """In the layout's order, which is by name so that moving a city changes no game."""
    return sorted(board.markers_of("city"), key=name_of)


def name_of(city: Marker) -> str:
    return " ".join(city.name.split())


def link_of(board: Board, route: Route) -> Link:
    """The line that the designer drew for a route."""
    cities = cities_of(board)
    a, b = cities[route.a].at, cities[route.b].at

    def miss(link: Link) -> float:
        start, end = link.start, link.end
        return min(a.distance(start) + b.distance(end), a.distance(end) + b.distance(start))

    return min(board.links_of("route"), key=miss)


def lines_of(board: Board, problems: Problems) -> list[Line]:
    """In the order of the layout's routes."""
    cities = cities_of(board)
    lines: dict[tuple[int, int], Line] = {}
    for link in board.links_of("route"):
        if not (ends := ends_of(board, cities, link, problems)):
            continue
        a, b = sorted(ends)
        bends = link.points[1:-1] if ends == (a, b) else link.points[-2:0:-1]
        course = (cities[a].at, *bends, cities[b].at)
        line = lines.get((a, b), Line(link, course))
        drawn = min(_cars_drawn(line, board), max(POINTS))
        length = link.number("length") or (line.routes[0].length if line.routes else drawn)
        added = [(link, name) for name in ("colour", "double") if link.text(name) != _SINGLE]
        routes = sorted((*line.routes, *(Route(a, b, length, link.text(n)) for _, n in added)))
        sources = sorted((*line.sources, *added), key=lambda source: source[0].text(source[1]))
        between = f"{name_of(cities[a])} and {name_of(cities[b])}"
        if len(routes) > 2:
            problems.error(link.place, f"more than two routes join {between}. Remove this one.")
        elif routes[0].length != routes[-1].length:
            problems.error(
                link.place,
                f"the two routes between {between} have {routes[0].length} and "
                f"{routes[-1].length} cars. Give both the same length.",
            )
        else:
            lines[a, b] = Line(line.link, line.course, tuple(routes), tuple(sources))
    return [lines[pair] for pair in sorted(lines)]


def _cars_drawn(line: Line, board: Board) -> int:
    return max(round(length_of(line.course) / max(board.tile)) - 1, 1)


def _read(board: Board, problems: Problems) -> Layout | None:
    cities = cities_of(board)
    _check_cities(board, cities, problems)
    lines = lines_of(board, problems)
    if not board.links_of("route"):
        problems.error(WHOLE_MAP, _NO_ROUTE if cities else _NO_CITY)
    _check_lengths(board, lines, problems)
    _check_lines(board, cities, lines, problems)
    routes = tuple(route for line in lines for route in line.routes)
    network = Network(len(cities), routes)
    for city, exits in zip(cities, network.exits, strict=True):
        if routes and not exits:
            problems.warn(city.place, f"no route reaches {name_of(city)}. Draw one to it.")
    journeys = _listed_tickets(board, cities, network, problems)
    if problems.fatal:
        return None
    journeys = journeys or tickets.generate(network)
    if len(journeys) < _OPENING_TICKETS:
        cure = "Add more, or remove them all" if board.links_of("ticket") else "Add more cities"
        problems.warn(
            WHOLE_MAP,
            f"five players need {_OPENING_TICKETS} tickets, and there are only {len(journeys)}. "
            f"{cure}.",
        )
    return Layout(tuple(map(name_of, cities)), routes, tuple(sorted(journeys)))


def ends_of(
    board: Board, cities: list[Marker], link: Link, problems: Problems
) -> tuple[int, int] | None:
    found = []
    for which, point in (("start", link.start), ("end", link.end)):
        if city := board.marker_near(point, "city"):
            found.append(cities.index(city))
        else:
            problems.error(
                link.place.pinned(point),
                f"the {link.type}'s {which} ({board.describe(point)}) is at no city. "
                "Move it onto one.",
            )
    if len(found) < 2:
        return None
    if found[0] == found[1]:
        problems.error(
            link.place,
            f"the {link.type} starts and ends at {name_of(cities[found[0]])}. "
            "Move one end to another city.",
        )
        return None
    return found[0], found[1]


def _check_cities(board: Board, cities: list[Marker], problems: Problems) -> None:
    for city in cities:
        if not name_of(city):
            problems.error(city.place, "the city has no name. Type one into its Name field.")
        if not board.bounds.inset(-1).holds(city.at):  # an infinite map may end at a city
            problems.error(city.place, "the city lies off the map. Move it, or enlarge the map.")
    named: dict[str, Marker] = {}
    for city in filter(name_of, cities):
        if (namesake := named.setdefault(name_of(city).casefold(), city)) is not city:
            problems.error(city.place, f"two cities are called {name_of(namesake)}. Rename one.")
    for first, second in meeting([Box.around(city.at, max(board.tile)) for city in cities]):
        if cities[first].at.distance(cities[second].at) < max(board.tile):
            problems.error(
                cities[second].place,
                f"the city is within a cell of {name_of(cities[first])}. Move them apart.",
            )


def _check_lengths(board: Board, lines: list[Line], problems: Problems) -> None:
    """One warning for all, since the usual cause is that the cells are too small for the art."""
    most = max(POINTS)
    unset = (line for line in lines if not any(link.number("length") for link, _ in line.sources))
    if not (cut := [line for line in unset if _cars_drawn(line, board) > most]):
        return
    longest = max(cut, key=lambda line: length_of(line.course))
    message = f"the route is drawn {_cars_drawn(longest, board)} cars long, and is cut to {most}"
    cure = "Put a city on the way, or set its length."
    if len(cut) > 1:
        message += f", as {'is' if len(cut) == 2 else 'are'} {counted(len(cut) - 1, 'other')}"
        cell = ceil(length_of(longest.course) / (most + 1))
        cure = (
            "Put cities on the way, set their lengths, or in Map > Map Properties make the "
            f"tiles {cell} pixels wide and high."
        )
    problems.warn(longest.link.place.pinned(_middle(longest)), f"{message}. {cure}")


def _middle(line: Line) -> Point:
    return along(line.course, length_of(line.course) / 2)


def _check_lines(board: Board, cities: list[Marker], lines: list[Line], problems: Problems) -> None:
    """Track that would be drawn over other track, or over a station, is ugly but playable."""
    for line in lines:
        if not all(map(board.bounds.holds, line.course[1:-1])):
            problems.error(line.link.place, "the route bends off the map. Move that point inside.")
    stations = [Box.around(city.at, max(board.tile)) for city in cities]
    for first, second in meeting([*(Box.enclosing(line.course) for line in lines), *stations]):
        if second < len(lines):
            _check_crossing(lines[second], lines[first], cities, problems)
        elif first < len(lines):
            line, city = lines[first], cities[second - len(lines)]
            passing = city.at not in (line.course[0], line.course[-1])
            if passing and gap_to_line(city.at, line.course) < max(board.tile) / 2:
                problems.warn(
                    line.link.place.pinned(city.at),
                    f"the route runs over {name_of(city)} without stopping. "
                    "Bend it round the city, or draw two routes.",
                )


def _check_crossing(line: Line, other: Line, cities: list[Marker], problems: Problems) -> None:
    if any(crosses(*p, *q) for p in pairwise(line.course) for q in pairwise(other.course)):
        a, b = (name_of(cities[end]) for end in (other.routes[0].a, other.routes[0].b))
        problems.warn(
            line.link.place,
            f"the route crosses the one from {a} to {b}, and their cars will overlap. "
            "Bend it, or put a city where they meet.",
        )


def _listed_tickets(
    board: Board, cities: list[Marker], network: Network, problems: Problems
) -> list[Ticket]:
    listed: dict[tuple[int, int], Ticket] = {}
    distances = cache(network.distances)
    for link in board.links_of("ticket"):
        if not (ends := ends_of(board, cities, link, problems)):
            continue
        a, b = sorted(ends)
        journey, distance = f"from {name_of(cities[a])} to {name_of(cities[b])}", distances(a)[b]
        if distance == inf:
            problems.error(
                link.place,
                f"the ticket {journey} cannot be completed: no routes lead there. "
                "Join the two cities, or remove the ticket.",
            )
        elif distance > _MOST_CARS:
            problems.error(
                link.place,
                f"the ticket {journey} cannot be completed: it takes {distance} cars, and a "
                f"player has {_MOST_CARS}. Add a shorter way, or remove the ticket.",
            )
        elif (a, b) in listed:
            problems.warn(link.place, f"there is another ticket {journey}. Remove this one.")
        else:
            listed[a, b] = Ticket(a, b, link.number("own-points") or int(distance))
    return list(listed.values())


SURVEY = Survey(_VOCABULARY, _read)
