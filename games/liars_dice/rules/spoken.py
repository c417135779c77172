"""Both Liar's Dice games in words, for a screen reader."""

from collections.abc import Iterator, Sequence

from engine.wording import counted, listed
from games.liars_dice.rules import moves, odds
from games.liars_dice.rules.controller import BiddingGame
from games.liars_dice.rules.events import HIDDEN, Hand
from games.liars_dice.rules.second import LiarsDice2
from games.liars_dice.rules.state import Phase, View, all_differ

_BIDS = 8  # the latest, which are as many as the table shows


def position(
    rules: BiddingGame, view: View, names: Sequence[str], seat: int | None
) -> Iterator[str]:
    if view.hands and view.bids:
        latest = reversed(view.bids[-_BIDS:])
        bids = (f"{names[bid.seat]} {moves.so_many(bid.quantity, bid.face)}" for bid in latest)
        yield f"Bids, latest first: {', '.join(bids)}."
    yield _in_play(rules, view)
    yield from _centre(view)
    for other, name in enumerate(names):
        if view.dice[other]:
            yield f"{name}: {', '.join(_holdings(rules, view, other))}."
    if isinstance(rules, LiarsDice2) and rules.short and 0 < view.round <= rules.rounds:
        yield f"Round {view.round} of {rules.rounds}."


def hand(rules: BiddingGame, view: View, names: Sequence[str], seat: int) -> Iterator[str]:
    if not view.dice[seat]:
        yield "You are out."
    elif not view.hands:
        yield f"{moves.dice(view.dice[seat])}, not yet rolled."
    elif seat in view.blind:
        yield f"You play blind, with {moves.dice(view.dice[seat])}."
    else:
        dice = view.hands[seat]
        yield "Your last die is wild." if rules.is_wild(dice) else f"You have {_faces(dice)}."
        if view.seat == seat and rules.may_change(view) and all_differ(dice):
            yield "They all differ, so you may turn one."
    for rival in sorted((view.blind & view.bared) - {seat}):
        yield f"{names[rival]} has {_faces(view.hands[rival])}, and does not know it."


def glance(rules: BiddingGame, view: View, names: Sequence[str], seat: int | None) -> Iterator[str]:
    if view.phase is Phase.DIME and view.verdict:
        yield f"A dime would make {names[view.verdict.winner]} play the next round blind."
    left = (
        f"{name} {count}"
        for name, count in zip(names, view.lives or view.dice, strict=True)
        if count
    )
    yield f"{'Lives' if view.lives else 'Dice'} left: {', '.join(left)}."
    if not view.hands:
        return
    yield _in_play(rules, view)
    yield from _centre(view)
    for other, dice in enumerate(view.hands):
        if rules.is_wild(dice):
            yield f"{names[other]}’s last die is wild."
        elif other in view.bared - view.blind:
            yield f"{names[other]} shows {_faces(dice)}."
    if view.phase is Phase.DOUBT:
        claimer = view.announced[-1]
        yield f"{names[claimer]} claims that {moves.dice(view.dice[claimer])} all differed."


def bid_words(rules: BiddingGame, view: View, quantity: int, face: int) -> str:
    """`Bid 3 fours, needs 1 more among 5 hidden dice`, by the dice that this view holds."""
    count = odds.count(rules, view.hands, view.centre)
    wanted = quantity - count.sure[face]
    hidden = counted(count.unseen, "hidden die", "hidden dice")
    need = (
        f"needs {wanted}{' more' * (wanted < quantity)} among {hidden}" if wanted > 0 else "certain"
    )
    return f"Bid {moves.so_many(quantity, face)}, {need}"


def _in_play(rules: BiddingGame, view: View) -> str:
    return f"{rules.in_play(view)} dice in play."


def _centre(view: View) -> Iterator[str]:
    if HIDDEN in view.centre:
        yield f"The centre has {moves.dice(len(view.centre))}, covered."
    elif view.centre:
        yield f"The centre has {_faces(view.centre)}."


def _holdings(rules: BiddingGame, view: View, seat: int) -> Iterator[str]:
    dice = view.hands[seat] if view.hands else ()
    yield "a wild die" if rules.is_wild(dice) else moves.dice(view.dice[seat])
    if view.lives:
        yield moves.lives(view.lives[seat])
    states = (
        ("a penny", view.pennies),
        ("a dime", view.dimes),
        ("playing blind", view.blind),
        ("claims a change", view.announced),
    )
    yield from (words for words, seats in states if seat in seats)
    if seat in view.bared:
        yield "cup lifted" if seat in view.blind else f"showing {_faces(dice)}"


def _faces(dice: Hand) -> str:
    """`3 fours, 1 two and 1 six`: bids are about how many, so the commonest comes first."""
    faces = sorted(set(dice), key=lambda face: (-dice.count(face), face))
    return listed(moves.so_many(dice.count(face), face) for face in faces)
