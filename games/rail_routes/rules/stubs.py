"""How a ticket stands for its holder, as the table shows it and a screen reader says it."""

from collections.abc import Iterable
from enum import Enum

from msgspec import Struct

from games.rail_routes.rules.controller import RailRoutes
from games.rail_routes.rules.planning import Planner
from games.rail_routes.rules.state import View


class Progress(Enum):
    """The value names the ticket's paper."""

    OPEN = "ticket"
    DONE = "ticket-done"
    LOST = "ticket-lost"


class Stub(Struct, frozen=True):
    """A ticket as its holder sees it."""

    ticket: int
    cities: tuple[str, str]
    value: int
    progress: Progress
    way: tuple[int, ...]  # the best that is left, with the routes already claimed
    cars: int  # still to be placed on that way


def stubs_of(rules: RailRoutes, view: View, seat: int, tickets: Iterable[int | None]) -> list[Stub]:
    """How each of these tickets stands for the seat. Secret ones are left out."""
    planner, stubs = Planner.of(rules, view, seat), []
    for index in (ticket for ticket in tickets if ticket is not None):
        ticket, way = rules.layout.tickets[index], planner.way(index)
        cars = rules.network.length(planner.missing(way or ()))
        progress = Progress.OPEN if cars else Progress.DONE
        if way is None or cars > view.companies[seat].cars or (cars and view.accounts):
            progress = Progress.LOST
        cities = rules.layout.cities[ticket.a], rules.layout.cities[ticket.b]
        stubs.append(Stub(index, cities, ticket.value, progress, tuple(way or ()), cars))
    return stubs
