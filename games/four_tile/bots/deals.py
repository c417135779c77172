"""What a rack is worth, by its distance from the target, and which deals are fair."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from engine.rules.controller import put
from games.four_tile.rules import moves
from games.four_tile.rules.state import State
from games.four_tile.rules.tokens import NOTHING, Deal, Tokens, colours_in, covers, minus

_MOST_SWAPPED = 3  # tokens on each side of a deal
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
        if rival in unwilling:
            continue
        for give, want in _swaps(mine, view.tokens[rival], target, least):
            deal = Deal(give, want, rival)
            own_gain, rivals_gain = _gains(view, deal)
            margin = own_gain - rivals_gain * 0.8 / (len(view.tokens) - 1)
            if margin > 0 and acceptable(view, deal):
                margins[deal] = margin
    return sorted(margins, key=lambda deal: -margins[deal])


def _swaps(
    mine: Tokens, theirs: Tokens, target: Tokens, least: float
) -> Iterator[tuple[Tokens, Tokens]]:
    """A few of a colour that each rack is short of, where that saves both the least distance."""
    my_distance, their_distance = distance(mine, target), distance(theirs, target)
    offered = [c for c in colours_in(mine) if theirs[c] < target[c]]
    lacking = [c for c in colours_in(theirs) if mine[c] < target[c]]
    for given, wanted in product(offered, lacking):
        if given == wanted:
            continue
        wants, most = 1, min(theirs[wanted], _MOST_SWAPPED)
        for gives in range(1, min(mine[given], _MOST_SWAPPED) + 1):
            # A return that is too small for this gift is too small for any larger one.
            while wants <= most and (
                my_distance - distance(_swapped(mine, given, gives, wanted, wants), target) < least
            ):
                wants += 1
            for asked in range(wants, most + 1):
                after = _swapped(theirs, wanted, asked, given, gives)
                if their_distance - distance(after, target) < least:
                    break
                yield put(NOTHING, given, gives), put(NOTHING, wanted, asked)


def _swapped(tokens: Tokens, given: int, gives: int, taken: int, takes: int) -> Tokens:
    rack = list(tokens)
    rack[given] -= gives
    rack[taken] += takes
    return tuple(rack)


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
