"""A ranking as CSV."""

import csv
import io
import math
from collections.abc import Iterator
from pathlib import Path

from engine.lab.columns import COLUMNS
from engine.lab.ranking import Ranking, Row, beyond_luck
from engine.storage.outputs import write_output

_FORMULA = ("=", "+", "-", "@")


def write_csv(path: Path, ranking: Ranking) -> None:
    """Excel reads UTF-8 only after a byte order mark. Raises BadFile."""
    in_order = sorted(ranking.rows, key=lambda row: row.number)
    names = [*dict.fromkeys(name for row in in_order for name in row.result.variant.varied)]
    heads = (f"{column.name}{end}" for column in COLUMNS for end in ("", "_low", "_high"))
    text = io.StringIO()
    table = csv.writer(text)
    table.writerow(["rank", *map(_as_text, names), "games", "partial", *heads, "beyond_luck"])
    for row in in_order:
        varied, games = row.result.variant.varied, row.result.games
        table.writerow(
            [
                row.rank,
                *(_as_text(varied.get(name, "")) for name in names),
                games,
                "yes" if games < ranking.games else "no",
                *_numbers(row),
                " ".join(beyond_luck(row.changes)),
            ]
        )
    write_output(path, text.getvalue().encode("utf-8-sig", errors="replace"))


def _as_text(typed: str) -> str:
    """A spreadsheet would run what looks like a formula, unless an apostrophe comes first."""
    return f"'{typed}" if typed.lstrip().startswith(_FORMULA) else typed


def _numbers(row: Row) -> Iterator[float | None]:
    for column in COLUMNS:
        for number in row.figures.get(column.name, (math.nan,) * 3):
            yield round(number, 6) if math.isfinite(number) else None
