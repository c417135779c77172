"""Putting a deal together, one token at a time.

The moves are `give green`, `ask 2 red` (of seat 2), `drop red`, `cancel` and `offer`.
A rival who haggles answers with `demand blue`.
"""

from games.four_tile.rules.state import State
from games.four_tile.rules.tokens import (
    COLOURS,
    NO_DEAL,
    NOTHING,
    ONE,
    Deal,
    Tokens,
    colours_in,
    minus,
    plus,
)


def give(colour: int) -> str:
    return f"give {COLOURS[colour]}"


def ask_for(rival: int, colour: int) -> str:
    return f"ask {rival + 1} {COLOURS[colour]}"


def drop(colour: int) -> str:
    return f"drop {COLOURS[colour]}"


def demand(colour: int) -> str:
    return f"demand {COLOURS[colour]}"


def can_deal(state: State) -> bool:
    """Whether there are two different colours to swap."""
    mine = colours_in(state.tokens[state.seat])
    return any(
        theirs != own
        for rival in state.rivals()
        for theirs in colours_in(state.tokens[rival])
        for own in mine
    )


def sweeteners(mine: Tokens, deal: Deal) -> list[int]:
    """The colours of which the asker, who holds these tokens, could give one more."""
    return [c for c in range(4) if mine[c] > deal.give[c] and not deal.want[c]]


def demands(state: State) -> list[str]:
    return [demand(colour) for colour in sweeteners(state.tokens[state.seat], state.deal)]


def bargaining(state: State) -> list[str]:
    deal = state.deal
    found = [give(colour) for colour in sweeteners(state.tokens[state.seat], deal)]
    for rival in state.rivals():
        theirs, asked = state.tokens[rival], deal.want if rival == deal.rival else NOTHING
        found += [ask_for(rival, c) for c in range(4) if theirs[c] > asked[c] and not deal.give[c]]
    if deal != NO_DEAL:
        found += [*map(drop, colours_in(plus(deal.give, deal.want))), "cancel"]
    if deal.two_sided:
        found.append("offer")
    return found


def amended(deal: Deal, move: str) -> Deal:
    """The deal after any move but `offer`. Asking another rival starts their side afresh."""
    if move == "cancel":
        return NO_DEAL
    verb, *seat, name = move.split(" ")
    colour = COLOURS.index(name)
    if verb == "give":
        return deal.sweetened(colour)
    if verb == "ask":
        rival = int(seat[0]) - 1
        asked = deal.want if rival == deal.rival else NOTHING
        return Deal(deal.give, plus(asked, ONE[colour]), rival)
    if deal.give[colour]:
        return Deal(minus(deal.give, ONE[colour]), deal.want, deal.rival)
    want = minus(deal.want, ONE[colour])
    return Deal(deal.give, want, deal.rival if any(want) else None)


def objection(state: State, move: str) -> str:
    """Why a move that is not among `bargaining` or `demands` cannot be made."""
    deal = state.deal
    match move.split(" "):
        case ["offer"]:
            side = "ask for" if any(deal.give) else "give"
            return f"A deal needs tokens on both sides. Choose something to {side}."
        case ["give" | "demand", name] if name in COLOURS:
            if deal.want[COLOURS.index(name)]:
                return f"A deal cannot have {name} on both sides."
            return f"There is no {name} token left to give."
        case ["ask", seat, name] if name in COLOURS:
            if seat not in [str(rival + 1) for rival in state.rivals()]:
                return "A deal is made with one of the rivals."
            if deal.give[COLOURS.index(name)]:
                return f"A deal cannot have {name} on both sides."
            return f"That rival has no {name} token left to ask for."
        case ["drop", _] | ["cancel"]:
            return "That is not part of the deal."
    return "Roll the die, or pick tokens to trade."
