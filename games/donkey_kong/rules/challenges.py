"""The challenges of Donkey Kong."""

from engine.rules.challenge import Attempt, Challenge
from games.donkey_kong.rules import events as ev


def _unscathed(attempt: Attempt) -> bool:
    return attempt.won and not any(attempt.seat in hit.seats for hit in attempt.every(ev.Hit))


CHALLENGES = (
    Challenge(
        name="pick-your-way",
        title="Pick your way",
        goal="Reach the princess first.",
        lesson="The first ladder is not always the best. Point at each lit place to see how many"
        " steps would be left from there.",
        met=lambda attempt: attempt.won,
        rivals=("easy",),
        preset="family",
    ),
    Challenge(
        name="not-a-scratch",
        title="Not a scratch",
        goal="Win without being hit.",
        lesson="A barrel hits only where it stops, and a warning sign marks where one may. A "
        "step or two is a cheap price for a safe place.",
        met=_unscathed,
        rivals=("normal",),
        preset="family",
    ),
    Challenge(
        name="no-safety-net",
        title="No safety net",
        goal="Beat two climbers, when a hit sends you to the start.",
        lesson="The higher you are, the more a hit costs. Take chances on the bottom girder, and"
        " none near the top.",
        met=lambda attempt: attempt.won,
        rivals=("normal", "normal"),
        preset="family",
        options={"fall": "0"},
    ),
)
