"""The challenges of both Liar's Dice games."""

from collections.abc import Iterator

from engine.rules.challenge import Attempt, Challenge
from games.liars_dice.rules import events as ev
from games.liars_dice.rules import moves


def _right_calls(attempt: Attempt, call: str) -> int:
    calls = (each for each in attempt.every(ev.Showdown) if each.call == call)
    return sum(each.caller == each.winner == attempt.seat for each in calls)


def _rounds_won(attempt: Attempt) -> Iterator[list[ev.Event]]:
    """What happened in each, from the roll to the call."""
    told: list[ev.Event] = []
    for event in attempt.events:
        told = [event] if isinstance(event, ev.Rolled) else [*told, event]
        if isinstance(event, ev.Showdown | ev.Inspection) and event.winner == attempt.seat:
            yield told


def _bluffed(attempt: Attempt) -> bool:
    seat = attempt.seat
    return attempt.won and any(
        isinstance(roll, ev.Rolled) and bid.seat == seat and bid.face not in roll.hands[seat]
        for roll, *rest in _rounds_won(attempt)
        for bid in rest
        if isinstance(bid, ev.Bid)
    )


def _won_after_announcing(attempt: Attempt, *, truly: bool) -> bool:
    return attempt.won and any(
        event.seat == attempt.seat and (event.new != ev.HIDDEN) == truly
        for told in _rounds_won(attempt)
        for event in told
        if isinstance(event, ev.Announced)
    )


CLASSIC = (
    Challenge(
        name="one-in-six",
        title="One in six",
        goal="Call Liar! rightly twice.",
        lesson="Count your own dice of that face, and add one for every six that you cannot see."
        " A bid well above that is probably a lie.",
        met=lambda attempt: _right_calls(attempt, moves.LIAR) >= 2,
        rivals=("easy", "easy"),
    ),
    Challenge(
        name="spot-on",
        title="Spot on",
        goal="Call Spot on! rightly, and win.",
        lesson="It costs every rival a die at once. Try it when the bid is just what you would "
        "expect, and any raise would be a lie.",
        met=lambda attempt: attempt.won and _right_calls(attempt, moves.SPOT_ON) >= 1,
        rivals=("easy", "normal"),
        preset="quick",
    ),
    Challenge(
        name="straight-face",
        title="Straight face",
        goal="Win a round with a bid on a face you lack, and the game.",
        lesson="A good player reads your dice from your bids. Open on a face that you do not "
        "hold, let them raise it, and call.",
        met=_bluffed,
        rivals=("hard",),
        preset="quick",
    ),
)

SECOND = (
    Challenge(
        name="count-the-centre",
        title="Count the centre",
        goal="Win two challenges that you make.",
        lesson="The dice in the centre count for every bid. Add your own to them, and only the "
        "rest is guesswork.",
        met=lambda attempt: _right_calls(attempt, moves.CHALLENGE) >= 2,
        rivals=("easy",),
        preset="family",
        options={"rounds": "7"},
    ),
    Challenge(
        name="sleight-of-hand",
        title="Sleight of hand",
        goal="Turn a die and win that round, and the game.",
        lesson="Dice that all differ are a poor hand, until you turn one. Make a pair of the "
        "face that is commonest in the centre.",
        met=lambda attempt: _won_after_announcing(attempt, truly=True),
        rivals=("normal",),
        preset="quick",
    ),
    Challenge(
        name="faker",
        title="Faker",
        goal="Pretend to turn a die and win that round, and the game.",
        lesson="With few dice the claim is likely, and is seldom doubted. Do not make a habit "
        "of it: a good player remembers the cups that gave you away.",
        met=lambda attempt: _won_after_announcing(attempt, truly=False),
        rivals=("hard",),
        preset="quick",
    ),
)
