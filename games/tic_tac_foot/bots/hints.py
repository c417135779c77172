"""The words of a hint in Tic-Tac-Foot."""

from engine.rules.asks import Decision
from games.tic_tac_foot.rules.controller import TicTacFoot
from games.tic_tac_foot.rules.events import MARKS
from games.tic_tac_foot.rules.state import State


def explain(rules: TicTacFoot, view: State, ask: Decision, move: str) -> str:
    assert view.coin is not None
    advice = f"Draw the {MARKS[view.coin]} on {move.removeprefix('mark ')}"
    same, other = view.marks[view.coin], view.marks[1 - view.coin]
    lines = rules.squares[move].lines
    helped = [(line & same).bit_count() + 1 for line in lines if not line & other]
    spoilt = [(line & other).bit_count() for line in lines if not line & same]
    longest, blocked = max(helped, default=0), max(spoilt, default=0)
    if view.coin != ask.seat:
        if longest == rules.length:
            return f"{advice}, though it finishes your rival's line."
        gift = (
            f"gives your rival no more than {longest} in a line"
            if helped
            else "helps no line of your rival's"
        )
        return f"{advice}: it {gift}{'' if spoilt else ', and blocks none of yours'}."
    if longest == rules.length:
        return f"{advice}: it finishes your line."
    if blocked and blocked >= longest:
        return f"{advice}: it blocks a line in which your rival has {blocked}."
    if helped:
        return f"{advice}: it gives you {longest} of {rules.length} in a line that is still open."
    return f"{advice}: it does you no harm there."
