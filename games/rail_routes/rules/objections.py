"""Why a move is refused, in words that say what would make it possible."""

from engine.wording import counted
from games.rail_routes.rules import moves
from games.rail_routes.rules.cards import GREY, WILD, reach
from games.rail_routes.rules.network import Network, Route
from games.rail_routes.rules.state import Phase, Seen, View


def against_move(view: View, move: str) -> str:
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
    return "Draw train cards, draw tickets or claim a route."


def against_route(network: Network, view: View, seat: int, index: int, *, closed: bool) -> str:
    """Why no hand could claim it, or ""."""
    route, company = network.routes[index], view.companies[seat]
    if view.owners[index] is not None:
        return f"That route is {'yours' if view.owners[index] == seat else 'taken'} already."
    if closed:
        if view.owners[network.twins[index]] == seat:
            return "Nobody may own both halves of a double route."
        return (
            f"With {len(view.companies)} players, only one half of a double route can be claimed."
        )
    if company.cars < route.length:
        return f"That route takes {counted(route.length, 'car')}, and you have {company.cars}."
    return ""


def cost_of(route: Route) -> str:
    """`3 blue cards`"""
    if route.colour == GREY:
        return f"{counted(route.length, 'card')} of one colour"
    return counted(route.length, f"{route.colour} card")


def against_payment(route: Route, company: Seen) -> str:
    held, cost = reach(company.hand)[route.colour], cost_of(route)
    if held < route.length:
        return f"That route takes {cost}. Counting wilds, you have {held}."
    return f"Pay exactly {cost} from your hand. Wilds stand for any."
