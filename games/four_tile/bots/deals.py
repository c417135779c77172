"""What a rack is worth, by its distance from the target, and which deals are fair."""

import math
from collections.abc import Iterator
from functools import lru_cache

from games.four_tile.rules import moves
from games.four_tile.rules.state import State
from games.four_tile.rules.tokens import ONE, Deal, Tokens, covers, minus

_SULK_ROUNDS = 5  # how long a rival who has refused is left in peace
_WORTH_ASKING = 0.3  # the least distance that a deal must save whoever is asked, and the asker


@lru_cache(maxsize=8192)
def distance(tokens: Tokens, target: Tokens) -> float:
    """How far a rack is from winning.

    The colour that is shortest counts most, since it is the one that will be waited for. A spare
    token still counts a little, because the next X space may break one.
    """
    if covers(tokens, target):
        return 0
    wants = ((gap + math.sqrt(gap * gap + 0.8)) / 2 for gap in minus(target, tokens))
    return math.sqrt(math.fsum(want * want for want in wants))


def acceptable(view: State, deal: Deal) -> bool:
    """Whether a sensible rival takes this deal from the seat whose turn it is."""
    assert deal.rival is not None
    asker, rival = deal.settled(view.tokens[view.seat], view.tokens[deal.rival])
    if covers(asker, view.target):
        return False
    if covers(rival, view.target):
        return True
    askers_gain, rivals_gain = _gains(view, deal)
    # At a fuller table, a deal that helps both still leaves the others behind.
    fair_share = 0.8 if len(view.tokens) == 2 else 0.5
    return rivals_gain > max(0, fair_share * askers_gain)


def fair_deals(view: State, least: float = _WORTH_ASKING) -> list[Deal]:
    """The offers that their rival has good reason to accept, the most useful first."""
    peace = view.turns - _SULK_ROUNDS * len(view.tokens)
    unwilling = {r.rival for r in view.refusals if r.seat == view.seat and r.turn > peace}
    mine, target = view.tokens[view.seat], view.target
    margins = {}
    for rival in view.rivals():
        theirs = view.tokens[rival]
        for deal in () if rival in unwilling else _swaps(mine, theirs, rival, target):
            racks = zip((mine, theirs), deal.settled(mine, theirs), strict=True)
            if min(distance(a, target) - distance(b, target) for a, b in racks) < least:
                continue
            own_gain, rivals_gain = _gains(view, deal)
            margin = own_gain - rivals_gain * 0.8 / (len(view.tokens) - 1)
            if margin > 0 and acceptable(view, deal):
                margins[deal] = margin
    return sorted(margins, key=lambda deal: -margins[deal])


def _swaps(mine: Tokens, theirs: Tokens, rival: int, target: Tokens) -> Iterator[Deal]:
    """Up to three of a colour that the rival is short of, for up to three of one lacking here."""
    for given in range(4):
        for wanted in range(4):
            if given == wanted or theirs[given] >= target[given] or mine[wanted] >= target[wanted]:
                continue
            for gives in range(1, min(mine[given], 3) + 1):
                for wants in range(1, min(theirs[wanted], 3) + 1):
                    yield Deal(_several(gives, given), _several(wants, wanted), rival)


def towards(draft: Deal, goal: Deal) -> str:
    """The next small move from the deal on the table to the one in mind."""
    if goal.rival is None:
        return "go"
    if draft == goal:
        return "offer"
    within = covers(goal.give, draft.give) and covers(goal.want, draft.want)
    if not within or draft.rival not in (None, goal.rival):
        return "cancel"
    if draft.want != goal.want:
        return moves.ask_for(goal.rival, goal.want.index(max(goal.want)))
    return moves.give(goal.give.index(max(goal.give)))


def _gains(view: State, deal: Deal) -> tuple[float, float]:
    """What the deal is worth to the asker, and to the rival."""
    assert deal.rival is not None
    before = view.tokens[view.seat], view.tokens[deal.rival]
    asker, rival = (
        threat(after, view.target) - threat(now, view.target)
        for now, after in zip(before, deal.settled(*before), strict=True)
    )
    return asker, rival


def threat(tokens: Tokens, target: Tokens) -> float:
    """Grows ever faster as a rack nears the target, as its chance of winning does."""
    far = 1 + distance(tokens, target) / 10
    return 1 / (far * far * far * far)


def _several(count: int, colour: int) -> Tokens:
    return tuple(count * each for each in ONE[colour])
