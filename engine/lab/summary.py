"""Findings as plain numbers, in the form that `--json` prints."""

import math
from typing import Any

from engine.lab.figures import SKILL
from engine.lab.findings import Findings
from engine.lab.playout import MOVE_LIMIT
from engine.lab.statistics import Estimate, mean_of, percentile


def summarise(findings: Findings, seconds: float | None = None) -> dict[str, Any]:
    figures, skill = findings.figures(), findings.unfolding.skill
    if skill.games:
        figures[SKILL.name] = SKILL.estimate(findings.unfolding)
    summary = {
        "games": findings.games,
        "finished": findings.games - findings.cut_off,
        "turns": {
            "mean": _value(mean_of(findings.lengths)),
            "median": percentile(findings.lengths, 0.5),
            "p95": percentile(findings.lengths, 0.95),
        },
        "wins": [share.value for share in findings.shares],
        "intervals": [_interval(share) for share in findings.shares],
        "draws": findings.draws / findings.games,
        **{name: _value(estimate) for name, estimate in figures.items()},
        "figure_intervals": {name: _interval(estimate) for name, estimate in figures.items()},
        "lead_over_time": [
            {
                "at": at,
                "leader_wins": _value(leader_wins),
                "lead": _value(lead),
                "intervals": {"leader_wins": _interval(leader_wins), "lead": _interval(lead)},
            }
            for at, leader_wins, lead in findings.lead_over_time()
        ],
        "moves": findings.moves,
        "seed": findings.seed,
        "move_limit": MOVE_LIMIT,
    }
    if skill.games:
        summary["skill_games"] = skill.games
        summary["random_wins"] = skill.random_share(len(findings.wins))
    return summary if seconds is None else summary | {"seconds": round(seconds, 3)}


def _value(estimate: Estimate | None) -> float | None:
    return estimate.value if estimate else None


def _interval(estimate: Estimate | None) -> list[float] | None:
    if estimate is None or math.isinf(estimate.high):
        return None
    return [round(estimate.low, 6), round(estimate.high, 6)]
