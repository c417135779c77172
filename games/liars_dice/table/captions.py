"""What is written on the table: headings, notices, questions and verdicts."""

from collections.abc import Sequence

from games.liars_dice.rules import moves
from games.liars_dice.rules.controller import BiddingGame
from games.liars_dice.rules.events import CRIES, HIDDEN, Inspection, Showdown
from games.liars_dice.rules.second import LiarsDice2
from games.liars_dice.rules.state import Phase, View, all_differ


def caption(rules: BiddingGame, view: View, seat: int, names: Sequence[str]) -> str:
    """The heading over a seat's dice on the hand panel."""
    name = names[seat]
    if not view.dice[seat]:
        return f"{name} is out"
    if not view.hands and isinstance(view.verdict, Showdown):
        return f"What {name} held"
    if view.hands and seat in view.blind:
        return f"{name} plays blind"
    if view.hands and rules.is_wild(view.hands[seat]):
        return f"{name}’s last die is wild"
    return f"{name}’s dice, shown to all" if seat in view.bared else f"{name}’s dice"


def notice(rules: BiddingGame, view: View, names: Sequence[str]) -> tuple[str, str]:
    """The two lines on the plaque while it holds no bid."""
    if view.phase is Phase.OPENER:
        return "Who opens?", "The first bidder is drawn by lot"
    if not view.round:
        return f"{names[view.opener]} opens", f"{rules.in_play(view)} dice are in play"
    if not view.hands and isinstance(view.verdict, Inspection):
        return inspected(view.verdict, names)
    title = round_title(rules, view)
    if view.phase is Phase.DOUBT:
        return title, f"{names[view.announced[-1]]} claims to change a die"
    if view.phase is Phase.CHANGE:
        return title, "Dice that all differ may be changed"
    return title, f"{names[view.opener]} opens the bidding"


def round_title(rules: BiddingGame, view: View) -> str:
    if not (isinstance(rules, LiarsDice2) and rules.short):
        return f"Round {view.round}"
    extra = view.round > rules.rounds or any(0 < fell < view.round for fell in view.fell)
    return "Tie-break" if extra else f"Round {view.round} of {rules.rounds}"


def doubted(verdict: Inspection, names: Sequence[str]) -> tuple[str, str]:
    return "A change is doubted", f"Did {names[verdict.seat]}’s dice all differ?"


def inspected(verdict: Inspection, names: Sequence[str]) -> tuple[str, str]:
    name = names[verdict.seat]
    if verdict.winner == verdict.seat:
        return "An honest claim", f"{name}’s dice all differed"
    return "Caught pretending!", f"{name}’s dice did not all differ"


def finding(showdown: Showdown) -> str:
    """What the count says of the call, in two or three words."""
    short = showdown.bid.quantity - showdown.count
    if showdown.call == moves.SPOT_ON:
        return f"{abs(short)} too {'few' if short > 0 else 'many'}" if short else "Exactly!"
    return "It was a lie" if short > 0 else "It was true"


def situation(rules: BiddingGame, view: View, names: Sequence[str]) -> str:
    """What the hand panel says while nobody at the screen has anything to decide."""
    verdict = view.verdict
    if view.phase is Phase.DOUBT:
        return f"Will anyone challenge {names[view.announced[-1]]}’s change?"
    if view.phase is Phase.CHANGE:
        return "Before the bidding, each player may announce a change of one die."
    if verdict is None:
        return (
            f"A cup, {moves.dice(rules.dice_each)} and a straight face are all that anybody needs."
        )
    caller, outcome = names[verdict.caller], f"{names[verdict.winner]} wins the round."
    if isinstance(rules, LiarsDice2) and rules.is_due(view) and view.phase is not Phase.OVER:
        outcome += " The lead is shared, so play on."
    if isinstance(verdict, Inspection):
        return f"{caller} challenged {names[verdict.seat]}’s change.\n{outcome}"
    bid = moves.so_many(verdict.bid.quantity, verdict.bid.face)
    return (
        f"{caller} called “{CRIES[verdict.call]}” on {bid}, and the table held "
        f"{verdict.count or 'none'}.\n{outcome}"
    )


def question(view: View, names: Sequence[str]) -> str:
    """What the hand panel asks before the bidding."""
    if view.phase is Phase.DOUBT:
        announcer = view.announced[-1]
        dice = moves.dice(view.dice[announcer])
        return f"{names[announcer]} claims that their {dice} all differed, and to have turned one."
    if view.phase is Phase.DIME:
        assert view.verdict
        winner = names[view.verdict.winner]
        return f"{winner} won that round. Spend your dime to make them play the next one blind?"
    if HIDDEN in view.hands[view.seat]:
        return "Keep your dice, or pretend to change one. To turn one for real, lift your cup."
    if all_differ(view.hands[view.seat]):
        return "Your dice all differ. Pick one to turn to another face, or keep them as they are."
    return "Your dice do not all differ, so none may be turned. But nobody else knows that."
