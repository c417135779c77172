"""A turn as the network sees it: a few figures for each face, for the last bid and for the table.

Of the bidding it keeps only how bold each seat's latest bid on each face was.
"""

from functools import lru_cache
from math import sqrt

from msgspec import Struct

from games.liars_dice.bots.network import ONE
from games.liars_dice.rules import moves, odds
from games.liars_dice.rules.controller import BiddingGame
from games.liars_dice.rules.moves import FACES
from games.liars_dice.rules.odds import Count
from games.liars_dice.rules.state import View, next_survivor

Figures = tuple[int, ...]

_CLOSED = (0,) * 13  # the figures of a face that may not be bid


class Face(Struct, frozen=True):
    figures: Figures
    bids: tuple[str, ...]  # the lowest, and up to three about the number that is likely


class Situation(Struct, frozen=True):
    faces: list[Face]  # the last bid's, and then the most plentiful first
    calls: dict[int, str]  # those that might win, by their place among the network's outputs
    figures: Figures


def situation(rules: BiddingGame, view: View) -> Situation:
    """For the seat in turn."""
    own, public = odds.count(rules, view.hands, view.centre), odds.count_in_public(rules, view)
    in_play, bids = rules.in_play(view), view.bids
    before = next_survivor(view.dice, view.seat, -1)
    lowest = rules.lowest_bids(bids, in_play)
    last, opening = (bids[-1].face, bids[0].face) if bids else (0, 0)
    wanted = bids[-1].quantity - own.sure[last] if bids else 0

    claims = [[0, 0, 0] for _ in range(7)]  # by face: this seat's, the last bidder's, the rest's
    for (seat, face), quantity in {(bid.seat, bid.face): bid.quantity for bid in bids}.items():
        whose = 0 if seat == view.seat else 1 if seat == before else 2
        claims[face][whose] += _boldness(quantity - public.sure[face], public.unseen)

    sure = own.sure
    ranks = [(face == last, face in lowest, sure[face], any(claims[face]), face) for face in FACES]
    faces = []
    figures: Figures = ()
    for *_, face in sorted(ranks, reverse=True):
        shown, held = public.sure[face], own.sure[face] - public.sure[face]
        row: Figures = _CLOSED
        raises: tuple[str, ...] = ()
        if face in lowest:
            height = face if rules.faces_rank else 0
            row, quantities = _odds(height, lowest[face], shown, held, own.unseen, public.unseen)
            mine, theirs, others = claims[face]
            row += (mine, theirs, others // 2, ONE * (face == opening))
            raises = _spelled(face, quantities, in_play if wanted <= own.unseen else 0)
        faces.append(Face(row, raises))
        figures += row

    calls = {}
    if bids and (wanted > 0 or not lowest):
        calls[0] = rules.calls[0]
    if bids and 0 <= wanted <= own.unseen and moves.SPOT_ON in rules.calls:
        calls[1] = moves.SPOT_ON
    figures += _last_bid(rules, view, own, public) if bids else (0,) * 8
    figures += _table(
        rules.players - view.dice.count(0),
        public.unseen - own.unseen,
        odds.secret_dice(rules, view, before),
        odds.secret_dice(rules, view, next_survivor(view.dice, view.seat)),
        own.unseen,
    )
    return Situation(
        faces, calls, (*figures, ONE * min(rules.fine - 1, 2), ONE * rules.face_resets)
    )


@lru_cache(maxsize=4096)
def _whole(*figures: float) -> Figures:
    return tuple([round(ONE * figure) for figure in figures])


def _stretch(wanted: int, dice: int, hidden: int) -> float:
    """How far it is beyond their share for these dice to show so many, where 1 is very far."""
    return (wanted - dice / 6) / (1 + 0.74 * sqrt(hidden))


@lru_cache(maxsize=1024)
def _boldness(wanted: int, hidden: int) -> int:
    return round(ONE * min(2, max(0.25, 1 + _stretch(wanted, hidden, hidden))))


@lru_cache(maxsize=8192)
def _odds(
    height: int, lowest: int, shown: int, held: int, unseen: int, hidden: int
) -> tuple[Figures, tuple[int, ...]]:
    """The figures of a face that may be bid, and the quantities that deserve a thought."""
    sure = shown + held
    base = max(lowest, sure + unseen // 6 - 2)
    quantities = (lowest, base + 1, base + 2, base + 3)
    stretches = _stretch(lowest - shown, hidden, hidden), _stretch(lowest - sure, unseen, hidden)
    chances = (odds.at_least(quantity - sure, unseen) for quantity in quantities)
    clipped = (min(2, max(-2, stretch)) for stretch in stretches)
    return _whole(1, held / 2, height / 6, *clipped, *chances), quantities


@lru_cache(maxsize=4096)
def _spelled(face: int, quantities: tuple[int, ...], most: int) -> tuple[str, ...]:
    return tuple(moves.bid(quantity, face) for quantity in quantities if quantity <= most)


def _last_bid(rules: BiddingGame, view: View, own: Count, public: Count) -> Figures:
    earlier, quantity, face = view.bids[:-1], view.bids[-1].quantity, view.bids[-1].face
    true = own.chance(quantity, face)
    return _whole(
        1,
        true,
        true - own.chance(quantity + 1, face),
        min(2, max(-1, (quantity - own.sure[face]) / 3)),
        public.chance(quantity, face),
        min(3, quantity - rules.lowest_bids(earlier, quantity)[face]) / 2,
        bool(earlier) and earlier[-1].face == face,
        min(6, len(view.bids)) / 3,
    )


@lru_cache(maxsize=1024)
def _table(players: int, secret: int, before: int, after: int, unseen: int) -> Figures:
    """`secret`, `before` and `after` are the secret dice of this seat and of its neighbours."""
    secrets = secret / 5, before / 5, after / 5, not secret, not before, not after
    return _whole(players == 2, players / 4, *secrets, unseen / 15, 2 / (1 + unseen))
