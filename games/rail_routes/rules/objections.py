"""Why a move is refused, in words that say what would make it possible."""

from engine.wording import counted
from games.rail_routes.rules import moves
from games.rail_routes.rules.cards import GREY, WILD, reach
from games.rail_routes.rules.network import Network
from games.rail_routes.rules.state import Phase, View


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


def against_claim(network: Network, view: View, seat: int, index: int, *, closed: bool) -> str:
    route, company = network.routes[index], view.companies[seat]
    if view.owners[index] is not None:
        return f"That route is {'yours' if view.owners[index] == seat else 'taken'} already."
    if closed:
        if view.owners[network.twins[index]] == seat:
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
