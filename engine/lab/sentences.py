"""The figures in plain words, and in the game's own where it has them."""

from typing import NamedTuple

from engine.lab.figures import FIGURES, SKILL, Figure
from engine.lab.findings import Findings
from engine.lab.playtest import Playtest
from engine.lab.statistics import Estimate


class Sentence(NamedTuple):
    figure: Figure
    estimate: Estimate
    parts: tuple[str, str, str]  # the value is the middle one

    @property
    def text(self) -> str:
        return "".join(self.parts)


def sentences(test: Playtest, findings: Findings) -> list[Sentence]:
    """One for each figure that some game had a say in."""
    words = {"turn": test.setup.game.turn, "unit": f" {test.score_unit}".rstrip()}
    if (skill := findings.unfolding.skill).games:
        words["rival"] = SKILL.spell(skill.random_share(len(findings.wins)))
    told = []
    for figure in (*FIGURES, SKILL):
        if estimate := figure.estimate(findings.unfolding):
            form = figure.never if figure.never and not estimate.value else figure.words
            before, slot, after = form.partition("{}")
            value = figure.spell(estimate.value) if slot else ""
            parts = before.format_map(words), value, after.format_map(words)
            told.append(Sentence(figure, estimate, parts))
    return told
