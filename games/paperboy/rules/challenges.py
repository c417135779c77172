"""The challenges of Paperboy."""

from engine.rules.challenge import Attempt, Challenge
from games.paperboy.rules import events as ev
from games.paperboy.rules.cards import SETS


def _delivered_every_set(attempt: Attempt) -> bool:
    return attempt.won and len({scored.set for scored in attempt.own(ev.Scored)}) == len(SETS)


CHALLENGES = (
    Challenge(
        name="learn-the-round",
        title="Learn the round",
        goal="Score two sets, with no clock.",
        lesson="A set is four different cards with one corner sign. Keep the sign of which you "
        "hold most, and give up twins first.",
        met=lambda attempt: len(attempt.own(ev.Scored)) >= 2,
        rivals=("easy", "easy"),
        preset="quick",
        options={"seconds": "0"},
    ),
    Challenge(
        name="stop-press",
        title="Stop press",
        goal="Trump a rival’s set, and win.",
        lesson="A trump takes a place in your hand, so you cannot score while you hold it. Pick "
        "one up when a rival is a card short.",
        met=lambda attempt: attempt.won and bool(attempt.own(ev.Trumped)),
        rivals=("easy", "easy"),
        preset="quick",
        options={"trumps": "6"},
    ),
    Challenge(
        name="every-street",
        title="Every street",
        goal="Score each of the three sets, and win.",
        lesson="Study the centre during the countdown, with a finger on the key. The set that "
        "nobody else collects comes easiest.",
        met=_delivered_every_set,
        rivals=("normal", "normal"),
        preset="family",
    ),
)
