"""What Rail Routes reads from its map: cities, the routes between them, and tickets."""

from collections import defaultdict
from functools import cache
from itertools import pairwise
from math import ceil, inf

from msgspec import Struct

from engine.boards.board import Board, Link, Marker
from engine.boards.loading import Survey
from engine.boards.problems import WHOLE_MAP, Problems
from engine.boards.vocabulary import Kind, Property, Word
from engine.geometry import Box, Point, along, length_of
from engine.wording import counted, listed
from games.rail_routes.rules import tickets
from games.rail_routes.rules.cards import COLOURS, GREY
from games.rail_routes.rules.geometry import crosses, gap_to_line, meeting
from games.rail_routes.rules.lines import (
    SINGLE,
    Line,
    cars_drawn,
    cities_of,
    ends_of,
    lines_of,
    name_of,
)
from games.rail_routes.rules.network import POINTS, Network, Route, Ticket

_MOST_CARS = 45
_OPENING_TICKETS = 15  # three each for five players
_NO_CITY = (
    'there is no city yet. Put down some points, give them the type "city" and a name each, and '
    'join them with lines of type "route".'
)
_JOINED = (
    "Draw a line for each stretch. Tiled adds to a line that is still selected, so press "
    "Ctrl+Shift+A after each."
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
                SINGLE,
                "The colour of a second route beside this one.",
                choices=(SINGLE, GREY, *COLOURS),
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


def _read(board: Board, problems: Problems) -> Layout | None:
    cities = cities_of(board)
    _check_cities(board, cities, problems)
    lines = lines_of(board, problems)
    if not board.links_of("route"):
        problems.error(WHOLE_MAP, _NO_ROUTE if cities else _NO_CITY)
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
    """One warning for all, since the cause may be that the cells are too small for the art."""
    most = max(POINTS)
    unset = (line for line in lines if not any(link.number("length") for link, _ in line.sources))
    if not (cut := [line for line in unset if cars_drawn(line, board) > most]):
        return
    longest = max(cut, key=lambda line: length_of(line.course))
    message = f"the route is drawn {cars_drawn(longest, board)} cars long, and is cut to {most}"
    cure = "Put a city on the way, or set its length."
    if len(cut) > 1:
        others = [line.link.place.item for line in cut if line is not longest]
        named = listed(others) if len(others) < 6 else f"{len(others)} others"
        message += f", as {'is' if len(others) == 1 else 'are'} {named}"
        cure = "Put cities on the way, or set their lengths."
        if len(cut) > len(lines) / 2:
            cell = ceil(length_of(longest.course) / (most + 1))
            cure += f" With tiles of {cell} pixels, in Map > Map Properties, all would fit."
    problems.warn(longest.link.place.pinned(_middle(longest)), f"{message}. {cure}")


def _middle(line: Line) -> Point:
    return along(line.course, length_of(line.course) / 2)


def _check_lines(board: Board, cities: list[Marker], lines: list[Line], problems: Problems) -> None:
    """Track that would be drawn over other track, or over a station, is ugly but playable."""
    for line in lines:
        if not all(map(board.bounds.holds, line.course[1:-1])):
            problems.error(line.link.place, "the route bends off the map. Move that point inside.")
    stations = [Box.around(city.at, max(board.tile)) for city in cities]
    passed: dict[int, list[Marker]] = defaultdict(list)
    near = []
    for first, second in meeting([*(Box.enclosing(line.course) for line in lines), *stations]):
        if second < len(lines):
            near.append((first, second))
        elif first < len(lines):
            line, city = lines[first], cities[second - len(lines)]
            passing = city.at not in (line.course[0], line.course[-1])
            if passing and gap_to_line(city.at, line.course) < max(board.tile) / 2:
                passed[first].append(city)
    for index, over in passed.items():
        joined = any(board.marker_near(bend, "city") in over for bend in lines[index].course[1:-1])
        problems.warn(
            lines[index].link.place.pinned(over[0].at),
            f"the route runs over {listed(map(name_of, over))} without stopping. "
            + (_JOINED if joined else "Bend it round the city, or draw two routes."),
        )
    for first, second in near:
        if first not in passed and second not in passed:
            _check_crossing(lines[second], lines[first], cities, problems)
    _check_lengths(board, [line for n, line in enumerate(lines) if n not in passed], problems)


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
    distances = cache(network.distances)
    found: dict[tuple[int, int], Ticket] = {}
    repeats: dict[str, list[tuple[Link, str]]] = {}  # by layer, since a whole one may be a copy
    for link in board.links_of("ticket"):
        if not (ends := ends_of(board, cities, link, problems)):
            continue
        a, b = sorted(ends)
        journey, distance = f"from {name_of(cities[a])} to {name_of(cities[b])}", distances(a)[b]
        if not network.routes:
            continue  # which has been said, once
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
        elif (a, b) in found:
            repeats.setdefault(link.place.layer, []).append((link, journey))
        else:
            found[a, b] = Ticket(a, b, link.number("own-points") or int(distance))
    for (link, journey), *more in repeats.values():
        cure = "Remove this one."
        if more:
            others = counted(len(more), "more ticket")
            cure = f"This layer repeats {others}. Remove them, or the layer if it is a copy."
        problems.warn(link.place, f"there is another ticket {journey}. {cure}")
    return list(found.values())


SURVEY = Survey(_VOCABULARY, _read)
