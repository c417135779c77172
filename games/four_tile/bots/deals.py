"""What a rack is worth, by its distance from the target, and which deals are fair."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from engine.rules.controller import put
from games.four_tile.rules import moves
from games.four_tile.rules.state import State
from games.four_tile.rules.tokens import NOTHING, Deal, Tokens, covers, minus

_MOST_SWAPPED = 3  # tokens on each side of a deal
_SULK_ROUNDS = 5  # how long a rival who has refused is left in peace
_QUIET_ROUNDS = 2  # and for how long by those whose offer it was not
_ENVY = 0.4  # how much of a rival's gain counts against a deal
_WORTH_ASKING = 0.12  # the least distance that a deal must save whoever is asked, and the asker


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


def profit(view: State, deal: Deal) -> float:
    """What the asker gains, less something for helping a rival. Above 0, the deal is worth it."""
    assert deal.rival is not None
    asker, rival = deal.settled(view.tokens[view.seat], view.tokens[deal.rival])
    if covers(rival, view.target) and not covers(asker, view.target):
        return -1
    own_gain, rivals_gain = _gains(view, deal)
    return own_gain - max(rivals_gain, 0) * _ENVY / (len(view.tokens) - 1)


def edge(view: State, deal: Deal, seat: int) -> float:
    """What the deal adds to this seat's chances. Between two, it is what the other side loses."""
    assert deal.rival is not None
    asker, rival = deal.settled(view.tokens[view.seat], view.tokens[deal.rival])
    for side, rack in ((view.seat, asker), (deal.rival, rival)):
        if covers(rack, view.target):
            return 1 if side == seat else -1
    racks = put(put(view.tokens, view.seat, asker), deal.rival, rival)
    return share(racks, view.target, seat) - share(view.tokens, view.target, seat)


def share(racks: tuple[Tokens, ...], target: Tokens, seat: int) -> float:
    """A seat's chance of winning, as far as the racks tell."""
    threats = [threat(tokens, target) for tokens in racks]
    return threats[seat] / math.fsum(threats)


def price(view: State, deal: Deal) -> int | None:
    """The colour of one more token that would win the rival over, and cost the asker least."""
    sweeteners = moves.sweeteners(view.tokens[view.seat], deal)
    enough = (colour for colour in sweeteners if acceptable(view, deal.sweetened(colour)))
    return max(enough, key=lambda colour: profit(view, deal.sweetened(colour)), default=None)


def fair_deals(view: State, *, haggling: bool) -> Iterator[Deal]:
    """The offers that their rival has reason to accept or to haggle over, the most useful first."""
    if view.offers:
        return  # one offer in a turn, so that nobody is pestered
    profits = {
        deal: profit(view, deal)
        for rival in view.rivals()
        if not _left_in_peace(view, rival)
        for give, want in _swaps(view.tokens[view.seat], view.tokens[rival], view.target)
        for deal in [Deal(give, want, rival)]
    }
    for deal in sorted(profits, key=lambda deal: -profits[deal]):
        if profits[deal] > 0 and (acceptable(view, deal) or (haggling and _can_meet(view, deal))):
            yield deal


def _can_meet(view: State, deal: Deal) -> bool:
    colour = price(view, deal)
    return colour is not None and profit(view, deal.sweetened(colour)) > 0


def _left_in_peace(view: State, rival: int) -> bool:
    return any(
        view.turns - refusal.turn
        < len(view.tokens) * (_SULK_ROUNDS if refusal.seat == view.seat else _QUIET_ROUNDS)
        for refusal in view.refusals
        if refusal.rival == rival
    )


def _swaps(mine: Tokens, theirs: Tokens, target: Tokens) -> Iterator[tuple[Tokens, Tokens]]:
    """A few of a colour that each rack is short of and the other has more of, if both gain."""
    my_distance, their_distance = distance(mine, target), distance(theirs, target)
    offered = [c for c in range(4) if theirs[c] < target[c] and theirs[c] < mine[c]]
    lacking = [c for c in range(4) if mine[c] < target[c] and mine[c] < theirs[c]]
    for given, wanted in product(offered, lacking):
        wants, most = 1, min(theirs[wanted], _MOST_SWAPPED)
        for gives in range(1, min(mine[given], _MOST_SWAPPED) + 1):
            # A return that is too small for this gift is too small for any larger one.
            while wants <= most and (
                my_distance - distance(_swapped(mine, given, gives, wanted, wants), target)
                < _WORTH_ASKING
            ):
                wants += 1
            for asked in range(wants, most + 1):
                after = _swapped(theirs, wanted, asked, given, gives)
                if their_distance - distance(after, target) < _WORTH_ASKING:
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
    mine, theirs, target = view.tokens[view.seat], view.tokens[deal.rival], view.target
    asker, rival = deal.settled(mine, theirs)
    own_gain = threat(asker, target) - threat(mine, target)
    return own_gain, threat(rival, target) - threat(theirs, target)


@lru_cache(maxsize=8192)
def threat(tokens: Tokens, target: Tokens) -> float:
    """Grows ever faster as a rack nears the target, as its chance of winning does."""
    far = 1 + distance(tokens, target) / 10
    return 1 / (far * far * far * far)
