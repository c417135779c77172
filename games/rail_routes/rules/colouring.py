"""Colours for grey routes, so that every colour of card is about as useful as any other."""

from collections import Counter
from collections.abc import Sequence

from games.rail_routes.rules.cards import COLOURS, GREY
from games.rail_routes.rules.network import Route

_GREY_SHARE = 1 / 4  # of all cars: short routes that anybody can take keep a game moving
_FAR_BEHIND = 3  # cars


def to_colour(routes: Sequence[Route]) -> list[int]:
    """The longest of the grey routes, as many as leave grey no more than its share."""
    grey = [index for index, route in enumerate(routes) if route.colour == GREY]
    grey.sort(key=lambda index: (routes[index].length, index % 4))  # equals are taken from all over
    room = sum(route.length for route in routes) * _GREY_SHARE
    while grey and (room := room - routes[grey[0]].length) >= 0:
        del grey[0]
    return grey[::-1]


def colour_evenly(routes: Sequence[Route]) -> dict[int, str]:
    """New colours by index. A route that has one already keeps it, and counts."""
    paints = _Paints(routes)
    for index in (chosen := to_colour(routes)):
        paints.give(index, min(paints.allowed(index), key=lambda c: paints.cost(index, c)))
    while any(_trade(paints, chosen, rich, poor) for rich, poor in paints.gaps()):
        pass
    # A few long routes do not divide evenly, so a colour that is far behind takes a grey one too.
    spare = [index for index, colour in enumerate(paints.of) if colour == GREY] if chosen else []
    for index in sorted(spare, key=lambda index: -routes[index].length):
        poor = min(paints.allowed(index), key=paints.cars.__getitem__)
        gap = max(paints.cars[colour] for colour in COLOURS) - paints.cars[poor]
        if gap >= max(routes[index].length, _FAR_BEHIND):
            paints.give(index, poor)
            chosen.append(index)
    return {index: paints.of[index] for index in chosen}


class _Paints:
    def __init__(self, routes: Sequence[Route]) -> None:
        self.routes = routes
        self.of = [GREY] * len(routes)
        self.cars = Counter[str]()
        self._at_city = Counter[tuple[int, str]]()
        for index, route in enumerate(routes):
            self._count(index, 1)
            self.give(index, route.colour)

    def give(self, index: int, colour: str) -> None:
        self._count(index, -1)
        self.of[index] = colour
        self._count(index, 1)

    def allowed(self, index: int) -> list[str]:
        """Not the colour of the other half of a double route."""
        route, around = self.routes[index], {index - 1, index + 1} - {-1, len(self.routes)}
        twins = (n for n in around if (self.routes[n].a, self.routes[n].b) == (route.a, route.b))
        taken = {self.of[twin] for twin in twins}
        return [colour for colour in COLOURS if colour not in taken]

    def clashes(self, index: int, colour: str) -> int:
        route = self.routes[index]
        return self._at_city[route.a, colour] + self._at_city[route.b, colour]

    def cost(self, index: int, colour: str) -> int:
        return self.cars[colour] + self.clashes(index, colour) * self.routes[index].length

    def gaps(self) -> list[tuple[str, str]]:
        """Pairs of colours of which the first has two cars or more to spare, the widest first."""
        pairs = [(a, b) for a in COLOURS for b in COLOURS if self.cars[a] - self.cars[b] > 1]
        return sorted(pairs, key=lambda pair: self.cars[pair[1]] - self.cars[pair[0]])

    def _count(self, index: int, by: int) -> None:
        route, colour = self.routes[index], self.of[index]
        self.cars[colour] += by * route.length
        self._at_city[route.a, colour] += by
        self._at_city[route.b, colour] += by


def _trade(paints: _Paints, chosen: Sequence[int], rich: str, poor: str) -> bool:
    """Hand a route over, for a shorter one or for none, if that narrows the gap."""

    def offers(old: str, new: str) -> dict[int, int]:
        """For each length, the route that looks best in the new colour."""
        able = [n for n in chosen if paints.of[n] == old and new in paints.allowed(n)]
        able.sort(key=lambda index: -paints.clashes(index, new))
        return {paints.routes[index].length: index for index in able}

    gap, given, taken = (
        paints.cars[rich] - paints.cars[poor],
        offers(rich, poor),
        offers(poor, rich),
    )
    trades = [(out, back) for out in given for back in (0, *taken) if 0 < out - back < gap]
    if trades:
        out, back = min(trades, key=lambda trade: abs(gap - 2 * (trade[0] - trade[1])))
        paints.give(given[out], poor)
        if back:
            paints.give(taken[back], rich)
    return bool(trades)
