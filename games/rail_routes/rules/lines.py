"""The cities of a map, and the routes that a designer's lines make between them."""

from msgspec import Struct

from engine.boards.board import Board, Link, Marker
from engine.boards.problems import Problems
from engine.geometry import Point, length_of
from games.rail_routes.rules.network import POINTS, Route

SINGLE = "none"  # the `double` of a route that has no other beside it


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
        drawn = min(cars_drawn(line, board), max(POINTS))
        length = link.number("length") or (line.routes[0].length if line.routes else drawn)
        added = [(link, name) for name in ("colour", "double") if link.text(name) != SINGLE]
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


def cars_drawn(line: Line, board: Board) -> int:
    return max(round(length_of(line.course) / max(board.tile)) - 1, 1)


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
