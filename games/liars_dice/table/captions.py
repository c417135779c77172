"""What is written on the table: headings, notices, questions and verdicts."""

from collections.abc import Sequence

from engine.rules.controller import highest
from engine.wording import listed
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
    if view.phase is Phase.OVER:
        return "Game over"
    if not (isinstance(rules, LiarsDice2) and rules.short):
        return f"Round {view.round}"
    extra = view.round > rules.rounds or any(0 < fell < view.round for fell in view.fell)
    return "Tie-break" if extra else f"Round {view.round} of {rules.rounds}"


def cry(rules: BiddingGame, verdict: Showdown | Inspection) -> str:
    """The words on the button that ended the round."""
    if isinstance(verdict, Showdown):
        return CRIES[verdict.call]
    return CRIES[moves.FAKER if rules.change_with_bid else moves.CHALLENGE]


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
    if isinstance(verdict, Inspection):
        target = f"{names[verdict.seat]}’s change"
    else:
        bid = moves.so_many(verdict.bid.quantity, verdict.bid.face)
        target = f"{bid}, and the table held {verdict.count or 'none'}"
    call = f"{names[verdict.caller]} called “{cry(rules, verdict)}” on {target}."
    return f"{call}\n{names[verdict.winner]} wins the round.{_aftermath(rules, view, names)}"


def result(view: View, names: Sequence[str]) -> str:
    winners = [names[seat] for seat in highest(view.dice)]
    return f"{listed(winners)} {'wins the game' if len(winners) == 1 else 'share the win'}!"


def _aftermath(rules: BiddingGame, view: View, names: Sequence[str]) -> str:
    """Who has just gone out, and whether that is the end."""
    fallen = [names[seat] for seat, fell in enumerate(view.fell) if fell == view.round]
    out = f" {listed(fallen)} {'is' if len(fallen) == 1 else 'are'} out." if fallen else ""
    if view.phase is Phase.OVER:
        return f"{out}\n{result(view, names)}"
    if isinstance(rules, LiarsDice2) and rules.is_due(view):
        return f"{out} The lead is shared, so play on."
    return out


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
        return "Keep your dice, or lift your cup to turn one if they all differ, or to pretend."
    if all_differ(view.hands[view.seat]):
        return "Your dice all differ. Pick one to turn to another face, or keep them as they are."
    return "Your dice do not all differ, so none may be turned. But nobody else knows that."
