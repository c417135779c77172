"""The challenges of 4 Tile."""

from engine.rules.challenge import Attempt, Challenge
from games.four_tile.rules import events as ev


def _traded(attempt: Attempt) -> bool:
    return attempt.won and any(answer.accepted for answer in attempt.own(ev.Answered))


def _won_by_a_trade(attempt: Attempt) -> bool:
    last = attempt.events[-1]
    return attempt.won and isinstance(last, ev.Answered) and last.accepted


def _haggled(attempt: Attempt) -> bool:
    answers = attempt.every(ev.DemandAnswered)
    return attempt.won and any(each.accepted and each.rival == attempt.seat for each in answers)


CHALLENGES = (
    Challenge(
        name="fair-exchange",
        title="Fair exchange",
        goal="Have an offer of yours accepted, and win.",
        lesson="A token beyond the target is worth nothing to you. Offer it to a rival who has "
        "an empty hollow of that colour.",
        met=_traded,
        rivals=("easy",),
        preset="family",
    ),
    Challenge(
        name="done-deal",
        title="Done deal",
        goal="Get your last token by a trade.",
        lesson="The die may take many turns to bring one colour. A beginner takes any deal that "
        "helps them, even if it wins you the game.",
        met=_won_by_a_trade,
        rivals=("easy", "easy"),
        preset="quick",
    ),
    Challenge(
        name="name-your-price",
        title="Name your price",
        goal="Haggle an extra token out of a rival, and win.",
        lesson="Whoever makes you an offer needs your token. Before you accept, pick a spare one"
        " on their rack and ask for that too.",
        met=_haggled,
        rivals=("normal",),
        preset="family",
    ),
)
