"""The challenges of Pretentiousness and Piracy."""

from engine.rules.challenge import Attempt, Challenge
from games.pretentiousness_and_piracy.rules import events as ev


def _called_after_the_ball(attempt: Attempt) -> bool:
    return attempt.won and any(visit.hearts > 1 for visit in attempt.own(ev.Wooed))


def _lived_on_his_income(attempt: Attempt) -> bool:
    from_home = (ev.Source.SALARY, ev.Source.BONUS)
    income = sum(each.amount for each in attempt.own(ev.Earned) if each.source in from_home)
    return attempt.won and income >= 1200


CHALLENGES = (
    Challenge(
        name="new-estates",
        title="New estates",
        goal="Be the first to build on three vacant spaces.",
        lesson="Jane admires a new estate, and gives a heart for it at once. Move by one die "
        "when that stops you on an empty lot.",
        met=lambda attempt: len(attempt.own(ev.Admired)) >= 3,
        rivals=("easy",),
        preset="quick",
        options={"wedding-day": "12"},
    ),
    Challenge(
        name="after-the-ball",
        title="After the ball",
        goal="Win Jane’s favour after a ball, and then her hand.",
        lesson="The ball doubles your next visit to the Bennets, however long you take to call. "
        "Use your choice of dice to stop at both.",
        met=_called_after_the_ball,
        rivals=("normal",),
        preset="quick",
    ),
    Challenge(
        name="a-good-fortune",
        title="A good fortune",
        goal="Earn $1,200 from salary and the bank, and win.",
        lesson="Each gem at home pays on every lap, and again at the bank. Fill your home early,"
        " before a rival takes the room.",
        met=_lived_on_his_income,
        rivals=("normal",),
        preset="quick",
        seat=1,
    ),
)
