"""Tickets for a map that lists none."""

from collections import Counter

from games.rail_routes.rules.network import Network, Ticket

_WANTED = 30
_WORTHWHILE = range(4, 23)  # cars: shorter is a gift, and longer takes most of a short game


def generate(network: Network) -> list[Ticket]:
    """Journeys spread evenly from short to long, and over all the cities."""
    journeys = [
        Ticket(a, b, int(distance))
        for a in range(len(network.exits))
        for b, distance in enumerate(network.distances(a, _WORTHWHILE.stop))
        if a < b and distance < _WORTHWHILE.stop
    ]
    neighbours = {(route.a, route.b) for route in network.routes}
    worthwhile = [t for t in journeys if t.value in _WORTHWHILE and (t.a, t.b) not in neighbours]
    pool = worthwhile if len(worthwhile) >= _WANTED else journeys
    pool.sort(key=lambda ticket: (ticket.value, ticket))
    count = min(_WANTED, len(pool))
    visits: Counter[int] = Counter()
    chosen = []
    for band in reversed(range(count)):  # the long ones first, since few cities can have them
        rivals = pool[band * len(pool) // count : (band + 1) * len(pool) // count]
        ticket = min(rivals, key=lambda t: (visits[t.a] + visits[t.b], -t.value))
        visits.update((ticket.a, ticket.b))
        chosen.append(ticket)
    return chosen
