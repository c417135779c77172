"""The challenges of Season Salad."""

from engine.rules.challenge import Attempt, Challenge
from games.season_salad.rules import events as ev
from games.season_salad.rules.cards import SEASON_OF


def _faultless(attempt: Attempt) -> bool:
    pairs = attempt.own(ev.Paired)
    return bool(pairs) and not (attempt.own(ev.Mistook) or any(p.overlooked for p in pairs))


def _all_year(attempt: Attempt) -> bool:
    seasons = {SEASON_OF[pair.fruit] for pair in attempt.own(ev.Paired)}
    return _faultless(attempt) and len(seasons) == 4


CHALLENGES = (
    Challenge(
        name="first-picking",
        title="First picking",
        goal="Find every pair that you hold, without a slip.",
        lesson="There are only three fruit to a season here. How to play shows them all, and the"
        " Ice Cream does not matter this time.",
        met=_faultless,
        rivals=("easy", "easy"),
        preset="family",
        options={"fruit": "3"},
    ),
    Challenge(
        name="all-year-round",
        title="All year round",
        goal="Pair fruit of all four seasons, without a slip.",
        lesson="Now all twenty-four fruit are in. Citrus belongs to winter, most berries to "
        "summer, and apples and pears to autumn.",
        met=_all_year,
        rivals=("easy", "easy"),
        preset="family",
    ),
    Challenge(
        name="top-of-the-class",
        title="Top of the class",
        goal="Win with the best score, and without a slip.",
        lesson="Every pair is a point, so never stop while you hold one. Of equal scores, the "
        "one who was safe first wins.",
        met=lambda attempt: attempt.won and _faultless(attempt),
        rivals=("normal", "normal"),
        preset="family",
        options={"slip-cost": "2"},
    ),
)
