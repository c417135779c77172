"""All that is on the stage at one moment. Scripts change it, and the table draws it."""

from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import replace

from engine.draw.piece import Piece
from engine.rules.controller import put
from games.rail_routes.rules.state import Seen, View
from games.rail_routes.table.tracks import Car


class Spotlight(NamedTuple):
    """Routes and cities that stand out from a paled map."""

    routes: tuple[int, ...]
    cities: tuple[int, ...] = ()


class Tally(NamedTuple):
    """As much of one seat's final score as has been revealed."""

    tickets: tuple[tuple[int, int], ...] = ()  # each ticket, and what it adds or subtracts
    path: tuple[int, int] | None = None  # its length, and what it scores


@dataclass
class Shown:
    view: View
    seat: int  # whose hand and tickets are laid out
    active: int | None
    scores: list[int]
    tallies: list[Tally] | None = None  # once the final scoring has begun
    laid: tuple[Car, ...] = ()  # of the route that is being claimed
    engine: Piece | None = None
    facing: int = 1  # the engine's way: 1 is to the right
    spotlight: Spotlight | None = None
    deed: str = ""  # what is being acted out, in words

    def change(self, **fields: object) -> None:
        self.view = replace(self.view, **fields)

    def seat_company(self, seat: int, company: Seen) -> None:
        self.change(companies=put(self.view.companies, seat, company))
