"""The challenges of Race."""

from engine.rules.challenge import Attempt, Challenge
from games.race.rules import events as ev


def _elbowed(attempt: Attempt) -> bool:
    return attempt.won and len(attempt.own(ev.Met)) >= 3


def _untouched(attempt: Attempt) -> bool:
    bumped = (seat for meeting in attempt.every(ev.Met) for seat, _ in meeting.rivals)
    return attempt.won and attempt.seat not in bumped


CHALLENGES = (
    Challenge(
        name="two-to-choose-from",
        title="Two to choose from",
        goal="Bring both your tokens home first.",
        lesson="With two tokens, every roll is a choice. Keep one a few spaces short of a ladder,"
        " and spend the other rolls on its partner.",
        met=lambda attempt: attempt.won,
        rivals=("easy",),
        options={"tokens": "2"},
    ),
    Challenge(
        name="elbow-room",
        title="Elbow room",
        goal="Bump a rival three times, and win.",
        lesson="A token that waits a few spaces behind a rival may bump it, and cannot be bumped"
        " by it. The further the rival has come, the more it loses.",
        met=_elbowed,
        rivals=("normal",),
        preset="family",
    ),
    Challenge(
        name="untouchable",
        title="Untouchable",
        goal="Win without being bumped.",
        lesson="Wait on a shield while a rival is within a roll of you, and move another token. A"
        " warning sign marks a stop that a rival can reach.",
        met=_untouched,
        rivals=("normal",),
        preset="family",
    ),
)
