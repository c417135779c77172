"""What the table tells the players: prompts, lessons, questions and verdicts."""

from collections.abc import Sequence

from engine.table.table import Lesson
from games.liars_dice.rules import moves
from games.liars_dice.rules.controller import BiddingGame
from games.liars_dice.rules.events import CRIES, Inspection, Showdown
from games.liars_dice.rules.second import SHORT_ROUNDS, LiarsDice2
from games.liars_dice.rules.state import Phase, View, all_differ

_PROMPTS = {
    Phase.ROLL: "Shake the cups.",
    Phase.DIME: "Spend the dime, or save it.",
    Phase.CHANGE: "Keep your dice, or announce a change.",
    Phase.DOUBT: "Allow the change, or challenge it.",
}
_LESSONS = {
    Phase.ROLL: "Everyone rolls under a cup, and may look only at their own dice.",
    Phase.DIME: "Once a game, a dime makes the winner of a round play the next one blind.",
    Phase.CHANGE: "If your dice all differ you may turn one. Rivals only hear that you did, "
    "so you can also pretend.",
    Phase.DOUBT: "A challenge wins a die if their roll had a pair in it, and costs you one if not.",
}


def prompt(rules: BiddingGame, view: View) -> str:
    if view.phase is not Phase.BID:
        return _PROMPTS[view.phase]
    if not view.bids:
        return "Open the bidding."
    verb = "challenge" if rules.centre else "call"
    bid = moves.so_many(view.bids[-1].quantity, view.bids[-1].face)
    if not rules.lowest_bids(view.bids, rules.in_play(view)):
        return f"Nothing beats {bid}, so {verb} it."
    return f"Beat {bid}, or {verb} it."


def lesson(rules: BiddingGame, view: View) -> Lesson:
    if view.phase is not Phase.BID:
        return Lesson(view.phase.name.lower(), _LESSONS[view.phase])
    if not view.bids:
        dice = "all the cups and the centre" if rules.centre else "all the cups together"
        text = f"A bid claims that {dice} hold at least so many of one face."
        return Lesson("open", f"{text} Click or type a quantity, then a face.")
    if rules.centre:
        text = "Raise the quantity, the face or both, or challenge. The loser gives up a die."
    else:
        text = (
            "Bid a higher quantity. Or call Liar! if there are fewer, or Spot on! if it is exact."
        )
    return Lesson("answer", f"A bid counts every die on the table. {text}")


def caption(rules: BiddingGame, view: View, seat: int, names: Sequence[str]) -> str:
    """The heading over a seat's dice on the rail."""
    name = names[seat]
    if not view.dice[seat]:
        return f"{name} is out"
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
    limit = f" of {SHORT_ROUNDS}" if isinstance(rules, LiarsDice2) and rules.short else ""
    title = f"Round {view.round}{limit}"
    if view.phase is Phase.DOUBT:
        return title, f"{names[view.announced[-1]]} claims to change a die"
    if view.phase is Phase.CHANGE:
        return title, "Dice that all differ may be changed"
    return title, f"{names[view.opener]} opens the bidding"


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


def situation(view: View, names: Sequence[str]) -> str:
    """What the rail says while nobody at the screen has anything to decide."""
    verdict = view.verdict
    if view.phase is Phase.DOUBT:
        return f"Will anyone challenge {names[view.announced[-1]]}’s change?"
    if view.phase is Phase.CHANGE:
        return "Before the bidding, each player may announce a change of one die."
    if verdict is None:
        return "Five dice each, a cup to hide them, and a straight face."
    caller, winner = names[verdict.caller], names[verdict.winner]
    if isinstance(verdict, Inspection):
        return f"{caller} challenged {names[verdict.seat]}’s change. {winner} wins the round."
    bid = moves.so_many(verdict.bid.quantity, verdict.bid.face)
    return (
        f"{caller} called “{CRIES[verdict.call]}” on {bid}, and the table held "
        f"{verdict.count or 'none'}. {winner} wins the round."
    )


def question(view: View, names: Sequence[str]) -> str:
    """What the rail asks before the bidding."""
    if view.phase is Phase.DOUBT:
        announcer = view.announced[-1]
        dice = moves.dice(view.dice[announcer])
        return f"{names[announcer]} claims that their {dice} all differed, and to have turned one."
    if view.phase is Phase.DIME:
        assert view.verdict
        winner = names[view.verdict.winner]
        return f"{winner} won that round. Spend your dime to make them play the next one blind?"
    if all_differ(view.hands[view.seat]):
        return "Your dice all differ. Pick one to turn to another face, or keep them as they are."
    return "Your dice do not all differ, so none may be turned. But nobody else knows that."
