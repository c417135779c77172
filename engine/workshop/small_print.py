"""The foot of the report: how to read it, and the terms on which its games were played."""

from collections.abc import Mapping

from engine.lab.findings import Baseline, Findings
from engine.rules.options import settle
from engine.rules.setup import Setup


def small_print(setup: Setup, findings: Findings, baseline: Baseline | None) -> list[str]:
    """This run names the options that are not the defaults, and the other those that differ."""
    key = "Whiskers, bands and ranges are 95% intervals, and the dashed line is an even share."
    if baseline:
        key += f" Outlines and “was” are {baseline.name}, and red is more than luck."
    defaults = settle(setup.game.options, {})
    options = _changes(findings.options, defaults, setup.options) or "the default options"
    lines = [key, f"This run: {_terms(findings, options)}"]
    if baseline:
        then = defaults | baseline.findings.options
        options = _changes(then, findings.options, then)
        options = f"the same options but {options}" if options else "the same options"
        lines.append(f"{baseline.name.capitalize()}: {_terms(baseline.findings, options)}")
    return lines


def _changes(
    in_force: Mapping[str, str], usual: Mapping[str, str], asked: Mapping[str, str]
) -> str:
    return ", ".join(
        f"{name}={value}" + f" (in place of {asked[name]})" * (value != asked[name])
        for name, value in in_force.items()
        if value != usual.get(name) or value != asked[name]
    )


def _terms(findings: Findings, options: str) -> str:
    kinds, skill = findings.kinds, findings.unfolding.skill.games
    seats = f"{len(kinds)} × {kinds[0]}" if len(set(kinds)) == 1 else ", ".join(kinds)
    parts = (
        f"{findings.games:,} game{'s' * (findings.games != 1)}",
        seats + ", changing seats" * findings.rotate,
        f"{skill:,} more of normal against random" * bool(skill),
        options,
        f"seed {findings.seed}",
        findings.board and f"{findings.board}, {findings.fingerprint}",
    )
    return "  ·  ".join(part for part in parts if part)
