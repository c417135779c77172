"""The figures by which variants are compared: how a game unfolds, and how it ends."""

import math
from collections.abc import Callable
from functools import partial

from msgspec import Struct

from engine.errors import BadRequest, suggest
from engine.lab.figures import FIGURES, Figure
from engine.lab.findings import Findings
from engine.lab.statistics import Z95, Estimate, mean_of, share_of


class Column(Struct, frozen=True):
    name: str
    label: str
    is_share: bool  # or else it is a mean
    estimate: Callable[[Findings], Estimate | None]

    def spell(self, value: float) -> str:
        if self.is_share:
            return f"{value:.{0 if value in (0, 1) else 1}%}"
        return f"{value:,.{2 if abs(value) < 10 else 1 if abs(value) < 1000 else 0}f}"

    def spell_change(self, change: float, minus: str = "−") -> str:
        """That of a share is in percentage points."""
        size = self.spell(abs(change)).removesuffix("%")
        return size if not size.strip("0.") else f"{minus if change < 0 else '+'}{size}"

    def widen(self, estimate: Estimate, z: float) -> Estimate:
        """The interval that reaches `z` standard errors, from the one of 95%."""
        value, low, high = estimate
        if not self.is_share:
            reach = (high - value) * z / Z95 if math.isfinite(high) else math.inf
            return Estimate(value, value - reach, value + reach)
        # Either end of Wilson's interval tells how many trials it stands for.
        end = low if value > 0.5 else high
        trials = Z95**2 * end * (1 - end) / (value - end) ** 2
        return share_of(value * trials, trials, z)._replace(value=value)


def _unfolding(figure: Figure, findings: Findings) -> Estimate | None:
    return figure.estimate(findings.unfolding)


COLUMNS = (
    *(Column(f.name, f.label, f.is_share, partial(_unfolding, f)) for f in FIGURES),
    Column("turns", "Turns in a game", False, lambda found: mean_of(found.lengths)),
    Column("first_player_wins", "First player wins", True, lambda found: found.shares[0]),
    Column("draws", "Drawn", True, lambda found: share_of(found.draws, found.games)),
)


def find_column(name: str) -> Column:
    known = {column.name: column for column in COLUMNS}
    if (spelt := name.strip().casefold().replace("-", "_")) not in known:
        raise BadRequest(f'There is no figure "{name:.60}" to rank by. {suggest(spelt, known)}')
    return known[spelt]
