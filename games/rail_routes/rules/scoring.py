"""The final reckoning."""

from collections.abc import Sequence

from engine.rules.controller import highest
from games.rail_routes.rules.longest_path import longest_path
from games.rail_routes.rules.network import Network, Owners, Ticket
from games.rail_routes.rules.state import Account, Company


def reckon(
    network: Network,
    tickets: Sequence[Ticket],
    owners: Owners,
    companies: Sequence[Company],
    bonus: int,
) -> tuple[Account, ...]:
    paths = [
        longest_path(network.routes, (route for route, by in enumerate(owners) if by == seat))
        for seat in range(len(companies))
    ]
    lengths = [network.length(path) for path in paths]

    def worth(seat: int, ticket: Ticket) -> int:
        return ticket.value if network.joins(owners, seat, ticket) else -ticket.value

    return tuple(
        Account(
            routes=company.points,
            tickets=tuple((held, worth(seat, tickets[held])) for held in company.tickets),
            path=paths[seat],
            path_length=lengths[seat],
            bonus=bonus if 0 < lengths[seat] == max(lengths) else 0,
        )
        for seat, company in enumerate(companies)
    )


def winners(accounts: Sequence[Account]) -> tuple[int, ...]:
    """Most points, then most completed tickets, then the longest path. A tie is shared."""
    return highest((each.total, each.completed, each.path_length) for each in accounts)
