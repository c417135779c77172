"""The challenges of Line of Sight."""

from engine.rules.challenge import Attempt, Challenge
from games.line_of_sight.rules import events as ev


def _kept_out_of_sight(attempt: Attempt) -> bool:
    return attempt.won and len(attempt.own(ev.Sighted)) <= 1


def _ambushed(attempt: Attempt) -> bool:
    fights = attempt.own(ev.Fought)
    return attempt.won and sum(fight.dice[0] > fight.dice[1] for fight in fights) >= 3


CHALLENGES = (
    Challenge(
        name="heads-down",
        title="Heads down",
        goal="Win, and start no more than one fight.",
        lesson="A fight is an even chance for both sides, so it suits whoever has less to lose. "
        "Point at a sentry to see who would see it.",
        met=_kept_out_of_sight,
        rivals=("easy",),
        preset="quick",
    ),
    Challenge(
        name="short-cut",
        title="Short cut",
        goal="Cross your bridge, and win.",
        lesson="The bridge leads straight to the exit, so a sentry that overshoots has a second "
        "way out. Leave it about seven spaces short of the foot.",
        met=lambda attempt: attempt.won and bool(attempt.own(ev.Crossed)),
        rivals=("normal",),
        preset="family",
    ),
    Challenge(
        name="ambush",
        title="Ambush",
        goal="Win three fights that you start, and the game.",
        lesson="A sentry fresh from its pad risks little. Keep one back, and send it against "
        "enemies who are nearly out.",
        met=_ambushed,
        rivals=("normal",),
        preset="family",
        seat=1,
    ),
)
