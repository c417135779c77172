"""A run of the lab as a record: what was tested, what came of it, and what that means."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from engine.lab.figures import FIGURES
from engine.lab.playtest import Playtest, Tally
from engine.lab.statistics import Estimate, mean_of, share_of
from engine.lab.story import GRAIN, STAGES
from engine.lab.unfolding import Unfolding

FORMAT = 1

_Count = Annotated[int, Meta(ge=0, le=10**15)]
_LOOSE = 0.1  # an interval that reaches further than this cannot vouch for a fair game
_FEWEST_WINS = 3  # for each seat, or two lucky games would pass for an edge


class Moment(NamedTuple):
    at: float  # the share of its turns that each game has had
    leader_wins: Estimate | None
    lead: Estimate | None


class Findings(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    game: str
    board: str  # its title, or "" for a game without one
    fingerprint: str
    kinds: tuple[str, ...]
    options: dict[str, str]  # as they were in force
    rotate: bool
    seed: int
    games: _Count
    draws: _Count
    moves: _Count
    wins: tuple[_Count, ...]
    lengths: dict[_Count, _Count]
    visits: dict[_Count, _Count]
    unfolding: Unfolding = Unfolding()

    def __post_init__(self) -> None:
        counts = *self.wins, self.draws, sum(self.lengths.values()), 1
        if max(counts) > self.games or len(self.wins) != len(self.kinds):
            raise ValueError("its counts do not add up")

    @staticmethod
    def of(test: Playtest, tally: Tally) -> Findings:
        setup, plan = test.setup, test.setup.plan
        return Findings(
            game=setup.game.id,
            board=plan.board.title if plan else "",
            fingerprint=plan.fingerprint if plan else "",
            kinds=tuple(player.kind for player in setup.players),
            options=setup.in_force,
            rotate=test.rotate,
            seed=setup.seed,
            games=tally.games,
            draws=tally.draws,
            moves=tally.moves,
            wins=tuple(tally.wins[entry] for entry in range(len(setup.players))),
            lengths=dict(sorted(tally.lengths.items())),
            visits=dict(sorted(tally.visits.items())),
            unfolding=tally.unfolding,
        )

    def figures(self) -> dict[str, Estimate | None]:
        """Each of FIGURES by its name, or None if no game had anything to say about it."""
        return {figure.name: figure.estimate(self.unfolding) for figure in FIGURES}

    def lead_over_time(self) -> list[Moment]:
        return [
            Moment(number / STAGES, stage.leader_wins.estimate(), stage.lead.estimate(GRAIN))
            for number, stage in enumerate(self.unfolding.stages, 1)
        ]

    @property
    def shares(self) -> list[Estimate]:
        return [share_of(wins, self.games) for wins in self.wins]

    @property
    def even_share(self) -> float:
        """What each seat would win if none had an edge. Draws lower it, and joint wins raise it."""
        return sum(self.wins) / len(self.wins) / self.games

    @property
    def cut_off(self) -> int:
        return self.games - sum(self.lengths.values())

    def outlier(self) -> int | None:
        """The seat furthest from an even share, if luck cannot explain the distance.

        Of many seats one is bound to stray, so the interval is widened to suit (Bonferroni).
        """
        from statistics import NormalDist  # slow to import, and a plain playtest does without

        seats = len(self.wins)
        z = NormalDist().inv_cdf(1 - 0.025 / (seats if seats > 2 else 1))
        total = sum(self.wins)
        if total < _FEWEST_WINS * seats:
            return None
        seat = max(range(seats), key=lambda s: (abs(self.wins[s] * seats - total), self.wins[s]))
        # Among games that somebody won, or many draws would make any lead look certain.
        decided = max(self.games - self.draws - self.cut_off, self.wins[seat], 1)
        return (
            seat
            if share_of(self.wins[seat], decided, z).excludes(total / seats / decided)
            else None
        )

    def fairness(self, names: Sequence[str]) -> str:
        if not any(self.wins):
            return "Nobody won a game."
        if len(self.wins) == 1:
            return f"{names[0]} wins {self.shares[0].value:.0%} of games."
        seat = self.outlier()
        if seat is not None:
            share, even = self.shares[seat].value, self.even_share
            lot = "has the edge" if share > even else "is at a disadvantage"
            return f"{names[seat]} {lot}, with {share:.1%} of games where {even:.1%} is even."
        if max(share.high - share.value for share in self.shares) > _LOOSE:
            return "Too few games to say whether it is fair."
        return "No seat has an edge that luck would not explain."


class Baseline(Struct, frozen=True):
    """Earlier findings, for the same number of seats, to compare with."""

    name: str  # "the shipped board" or "the last run"
    findings: Findings

    def change_in_length(self, now: Findings, turn: str = "turn") -> str:
        before, after = mean_of(self.findings.lengths), mean_of(now.lengths)
        if before is None or after is None:
            return ""
        change = after.minus(before)
        if not change.excludes(0):
            return f"Games are about as long as with {self.name}."
        way = "longer" if change.value > 0 else "shorter"
        return f"Games are {abs(change.value):.1f} {turn}s {way} than with {self.name}."
