"""How many games unfolded, as sums of whole numbers. Any order of adding gives the same."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec import Struct

from engine.lab.statistics import Mean, Ratio, Share
from engine.lab.story import STAGES, Story


class Stage(Struct, frozen=True):
    """The games after the same part of their turns."""

    leader_wins: Share = Share()  # of those in which somebody led alone
    lead: Mean = Mean()  # over the second seat, and 0 in a tie

    def __add__(self, other: Stage) -> Stage:
        return Stage(self.leader_wins + other.leader_wins, self.lead + other.lead)


class Skill(Struct, frozen=True):
    """The games of one `normal` player against `random` ones."""

    wins: Ratio = Ratio()  # the normal player's, among the games of each seed
    random_wins: int = 0  # of all its rivals together

    @property
    def games(self) -> int:
        return self.wins.trials.total

    def random_share(self, seats: int) -> float:
        """What one of the rivals wins."""
        return self.random_wins / (self.games * (seats - 1))

    def __add__(self, other: Skill) -> Skill:
        return Skill(self.wins + other.wins, self.random_wins + other.random_wins)


class Unfolding(Struct, frozen=True):
    first_leader_wins: Share = Share()
    lead_changes: Mean = Mean()
    choices: Ratio = Ratio()
    early_outs: Share = Share()
    margin: Mean = Mean()
    stages: tuple[Stage, ...] = (Stage(),) * STAGES
    skill: Skill = Skill()  # which only a study measures

    def __post_init__(self) -> None:
        if len(self.stages) != STAGES:
            raise ValueError(f"it does not have {STAGES} stages")

    @staticmethod
    def of(stories: Sequence[Story]) -> Unfolding:
        told = [story for story in stories if story.turns]
        return Unfolding(
            Share.of([story.leaders[0] in story.winners for story in told if story.leaders]),
            Mean.of([len(story.leaders[1:]) for story in told]),
            Ratio.of([story.choices for story in told], [story.turns for story in told]),
            Share.of([story.early_out for story in told]),
            Mean.of([story.margin for story in stories if story.margin is not None]),
            tuple(_stage(told, index) for index in range(STAGES)),
        )

    @property
    def halfway(self) -> Stage:
        return self.stages[STAGES // 2 - 1]

    def __add__(self, other: Unfolding) -> Unfolding:
        return Unfolding(
            self.first_leader_wins + other.first_leader_wins,
            self.lead_changes + other.lead_changes,
            self.choices + other.choices,
            self.early_outs + other.early_outs,
            self.margin + other.margin,
            tuple(mine + theirs for mine, theirs in zip(self.stages, other.stages, strict=True)),
            self.skill + other.skill,
        )


def _stage(stories: Sequence[Story], index: int) -> Stage:
    won, leads = [], []
    for story in stories:
        leader, lead = story.stages[index]
        leads.append(lead)
        if leader is not None:
            won.append(leader in story.winners)
    return Stage(Share.of(won), Mean.of(leads))
