"""The figures that say how a game unfolds. Every telling of them is made from this one table."""

from __future__ import annotations

import math
from collections.abc import Callable

from msgspec import Struct

from engine.lab.statistics import Estimate
from engine.lab.story import GRAIN
from engine.lab.unfolding import Unfolding


class Figure(Struct, frozen=True):
    name: str  # in JSON
    label: str  # for the head of a column
    words: str  # a sentence, in which {} stands for the value
    estimate: Callable[[Unfolding], Estimate | None]
    is_share: bool = True  # or else it is a mean
    never: str = ""  # the sentence for a value of 0, if it has one of its own

    def spell(self, value: float) -> str:
        if not self.is_share:
            return f"{value:,.{2 if abs(value) < 10 else 1 if abs(value) < 100 else 0}f}"
        if 0 < value < 0.01 or 0.99 < value < 1:  # "0%" and "100%" are kept for never and always
            return f"{min(max(value, 0.001), 0.999):.1%}"
        return f"{value:.0%}"

    def spell_interval(self, estimate: Estimate) -> str:
        """Empty for the mean of a single game, which has none."""
        if math.isinf(estimate.high):
            return ""
        return f"{self.spell(estimate.low)} to {self.spell(estimate.high)}"


FIGURES = (
    Figure(
        "first_leader_wins",
        "Early leader wins",
        "The early leader wins {} of games.",
        lambda games: games.first_leader_wins.estimate(),
    ),
    Figure(
        "halfway_leader_wins",
        "Halfway leader wins",
        "The leader at halfway wins {} of games.",
        lambda games: games.halfway.leader_wins.estimate(),
    ),
    Figure(
        "lead_changes",
        "Lead changes",
        "The lead changes hands {} times a game.",
        lambda games: games.lead_changes.estimate(),
        is_share=False,
        never="The lead never changes hands.",
    ),
    Figure(
        "margin",
        "Margin of victory",
        "The winner finishes {}{unit} ahead.",
        lambda games: games.margin.estimate(GRAIN),
        is_share=False,
    ),
    Figure(
        "choices",
        "Turns with a choice",
        "There is a choice in {} of {turn}s.",
        lambda games: games.choices.estimate(),
        never="No {turn} offers a choice.",
    ),
    Figure(
        "early_outs",
        "Somebody out early",
        "Somebody is out early in {} of games.",
        lambda games: games.early_outs.estimate(),
        never="Nobody is out early.",
    ),
)

SKILL = Figure(
    "skill",
    "Skill wins",
    "Normal play wins {} of games, and random {rival}.",
    lambda games: games.skill.wins.estimate(),
)
"""It takes games of its own, so it is not among the figures of every playtest."""
