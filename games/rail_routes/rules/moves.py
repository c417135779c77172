"""How moves are written in the log. It is ASCII, whatever the cities are called."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from engine.rules.piles import with_cards
from games.rail_routes.rules.cards import WILD, Cards, counts, mixtures, paints, tally
from games.rail_routes.rules.layout import Layout

BLIND = "take deck"
TICKETS = "tickets"
PASS = "pass"

_LONGEST_WORD = 16


@cache
def take(place: int, card: str) -> str:
    """`take 3 red`"""
    return f"take {place + 1} {card}"


@cache
def price(payment: Cards) -> str:
    """The end of a claim."""
    return f" with {tally(payment, ' ')}"


@lru_cache(maxsize=4096)
def prices(paint: str, held: int, wilds: int, length: int) -> tuple[str, ...]:
    return tuple(map(price, mixtures(paint, held, wilds, length)))


class Spelling:
    """The words for one map. A route is `alder-quill`, and its twin `alder-quill/2`."""

    def __init__(self, layout: Layout) -> None:
        words = _city_words(layout.cities)
        self.tickets = [f"{words[ticket.a]}-{words[ticket.b]}" for ticket in layout.tickets]
        self.claims: list[str] = []  # the start of each route's claims
        for route in layout.routes:
            claim = f"claim {words[route.a]}-{words[route.b]}"
            self.claims.append(f"{claim}/2" if claim in self.claims[-1:] else claim)
        self._costs = [(route.colour, route.length) for route in layout.routes]
        self._routes = {claim: route for route, claim in enumerate(self.claims)}
        self._tickets = {word: ticket for ticket, word in enumerate(self.tickets)}

    def claim(self, route: int, payment: Cards) -> str:
        """`claim alder-quill with 2 red 1 wild`"""
        return self.claims[route] + price(payment)

    def affordable(self, routes: Iterable[int], hand: Cards, cars: int) -> list[str]:
        """Every claim of one of these routes that the hand and the cars allow."""
        held = counts(hand)
        wilds, moves = held[WILD], []
        by_cost: dict[tuple[str, int], tuple[str, ...]] = {}  # many routes cost the same
        for index in routes:
            colour, length = cost = self._costs[index]
            if length <= held[colour] + wilds and length <= cars:
                if cost not in by_cost:
                    ways: tuple[str, ...] = ()
                    for paint in paints(colour):
                        if held[paint] + wilds >= length:
                            ways += prices(paint, held[paint], wilds, length)
                    by_cost[cost] = ways
                for way in by_cost[cost]:
                    moves.append(self.claims[index] + way)
        return moves

    def keep(self, tickets: Iterable[int]) -> str:
        """`keep alder-quill brack-sorrel`"""
        return " ".join(("keep", *(self.tickets[ticket] for ticket in sorted(tickets))))

    def route_in(self, move: str) -> int | None:
        return self._routes.get(move.partition(" with ")[0])

    def payment_in(self, claim: str) -> Cards:
        words = claim.partition(" with ")[2].split(" ")
        amounts = zip(words[::2], words[1::2], strict=True)
        return with_cards((), (card for count, card in amounts for _ in range(int(count))))

    def tickets_in(self, entry: str) -> tuple[int, ...]:
        return tuple(self._tickets[word] for word in entry.split(" ")[1:])


def _city_words(names: Sequence[str]) -> list[str]:
    """Each name's plain letters and digits. Where those are missing or shared, `city.7`."""
    plain = (unicodedata.normalize("NFKD", name).lower() for name in names)
    words = ["".join(c for c in name if c.isascii() and c.isalnum()) for name in plain]
    words = [word[:_LONGEST_WORD] for word in words]
    return [
        word if word and words.count(word) == 1 else f"{word or 'city'}.{number}"
        for number, word in enumerate(words, 1)
    ]
