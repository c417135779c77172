"""Why a move is refused, in words that say what would make it possible."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.wording import counted
from games.rail_routes.rules import moves
from games.rail_routes.rules.cards import GREY, WILD, reach
from games.rail_routes.rules.state import Phase, View

if TYPE_CHECKING:
    from games.rail_routes.rules.controller import RailRoutes


def objection(rules: RailRoutes, view: View, seat: int, move: str) -> str:
    if view.phase is Phase.KEEP:
        fewest = rules.fewest_kept(view.turns, len(view.offer))
        return f"Keep at least {fewest} of the tickets that you have drawn."
    if move == moves.BLIND:
        return "The deck and the discards are both empty."
    if any(move == moves.take(at, WILD) for at, card in enumerate(view.row) if card == WILD):
        return "A face-up wild uses two draws, and you have only one left."
    if move.startswith("take "):
        return "That card is not in the row."
    if view.phase is Phase.DRAW:
        return "You have begun to draw train cards. Take another to finish your turn."
    if move == moves.TICKETS:
        return "There are no tickets left."
    if move == moves.PASS:
        return "You may pass only when you can do nothing else."
    route = rules.spelling.route_in(move)
    if route is None:
        return "Draw train cards, draw tickets or claim a route."
    return _against_claim(rules, view, seat, route)


def _against_claim(rules: RailRoutes, view: View, seat: int, index: int) -> str:
    route, company = rules.layout.routes[index], view.companies[seat]
    if view.owners[index] is not None:
        return f"That route is {'yours' if view.owners[index] == seat else 'taken'} already."
    if index not in rules.open_routes(view.owners, seat):
        if view.owners[rules.network.twins[index]] == seat:
            return "Nobody may own both halves of a double route."
        return "With two or three players, only one half of a double route can be claimed."
    if company.cars < route.length:
        return f"That route takes {counted(route.length, 'car')}, and you have {company.cars}."
    held = reach(company.hand)[route.colour]
    cards = counted(route.length, "card" if route.colour == GREY else f"{route.colour} card")
    cost = f"{cards} of one colour" if route.colour == GREY else cards
    if held < route.length:
        return f"That route takes {cost}. Counting wilds, you have {held}."
    return f"Pay exactly {cost} from your hand. Wilds stand for any."
