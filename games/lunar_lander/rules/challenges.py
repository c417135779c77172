"""The challenges of Lunar Lander."""

from engine.rules.challenge import Attempt, Challenge
from games.lunar_lander.rules import events as ev
from games.lunar_lander.rules.cards import KINDS


def _landings(attempt: Attempt) -> list[ev.Flew]:
    return [flight for flight in attempt.own(ev.Flew) if flight.landed]


def _boosted(attempt: Attempt) -> bool:
    return attempt.won and any(len(each.ship) >= len(KINDS) + 2 for each in _landings(attempt))


def _never_crashed(attempt: Attempt) -> bool:
    blew_up = any(not test.held for test in attempt.own(ev.Tested))
    return attempt.won and not blew_up and _landings(attempt) == attempt.own(ev.Flew)


CHALLENGES = (
    Challenge(
        name="full-tanks",
        title="Full tanks",
        goal="Land a ship that carries 280 fuel or more.",
        lesson="Only the fuel that is left over scores, so a little more is worth a lot. Swap a "
        "poor part for a better one before you launch.",
        met=lambda attempt: any(flight.fuel >= 280 for flight in _landings(attempt)),
        rivals=("easy",),
        options={"goal": "800", "hand": "7"},
    ),
    Challenge(
        name="push-your-luck",
        title="Push your luck",
        goal="Land a ship with two boosters, and win.",
        lesson="Each booster blows up one ship in six, but its fuel is multiplied by the "
        "landing. The first two are usually worth it.",
        met=_boosted,
        rivals=("normal",),
        preset="quick",
    ),
    Challenge(
        name="safe-hands",
        title="Safe hands",
        goal="Win without a crash or an explosion.",
        lesson="The lamps count the landings that are still to come. While a ×5 is lit, a ship "
        "needs 300 fuel to be sure.",
        met=_never_crashed,
        rivals=("normal", "normal"),
        preset="quick",
        options={"goal": "1200"},
    ),
)
