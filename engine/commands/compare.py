"""`parlour compare`"""

import textwrap
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import Path
from typing import Any

from tqdm import tqdm

from engine.commands.terminal import complain, say, say_json
from engine.lab.columns import COLUMNS, Column
from engine.lab.comparison import Comparison
from engine.lab.ranking import Estimates, Ranking, Row, beyond_luck, rank
from engine.lab.spreadsheet import write_csv
from engine.lab.summary import summarise
from engine.lab.variants import spell
from engine.lab.worker_pool import cores
from engine.wording import counted

_INTERRUPTED = 130


def run(
    comparison: Comparison,
    by: Column,
    *,
    jobs: int | None,
    csv: Path | None,
    report: Path | None,
    as_json: bool,
) -> int:
    """After Ctrl+C, what has been played is told and written all the same."""
    results = comparison.unplayed
    try:
        with tqdm(total=comparison.total, unit=" games", leave=False, disable=None) as bar:
            for results in comparison.run(jobs or cores()):
                bar.update(sum(result.games for result in results) - bar.n)
    except KeyboardInterrupt:
        if results is comparison.unplayed:
            raise
    ranking = rank(results, comparison.games, by)
    if ranking.partial:
        complain(f"Stopped after {ranking.played:,} of {ranking.total:,} games.")
    try:
        if csv:
            write_csv(csv, ranking)
        if report:
            from engine.workshop.ranking_sheet import write_ranking

            write_ranking(report, ranking)
    finally:  # a full disk must not cost the figures too
        if as_json:
            say_json([_entry(row, ranking) for row in sorted(ranking.rows, key=lambda r: r.number)])
        else:
            say(*_prose(ranking))
    return _INTERRUPTED if ranking.partial else 0


def _entry(row: Row, ranking: Ranking) -> dict[str, Any]:
    result = row.result
    return {
        "varied": result.variant.varied,
        **(summarise(result.findings, result.seconds) if result.findings else {"games": 0}),
        "rank": row.rank,
        "beyond_luck": beyond_luck(row.changes),
        "partial": result.games < ranking.games,
    }


def _prose(ranking: Ranking) -> Iterator[str]:
    first, by = ranking.first.result.variant, ranking.by
    games = f"{ranking.games:,} game{'s' * (ranking.games != 1)} each"
    if ranking.partial:
        games = f"PARTIAL, {ranking.played:,} of {ranking.total:,} games"
    variants = counted(len(ranking.rows), "variant")
    yield f"{first.setup.game.title}: {variants}, {games}, seed {first.setup.seed}"
    yield f"Ranked by {by.name}, least first."
    yield ""
    columns = [by, *(column for column in COLUMNS if column is not by)]
    heads = [textwrap.wrap(column.label, 8)[::-1] for column in columns]
    heads.insert(1, ["Change"])
    lines = [["", *(f"{word} " for word in words)] for words in zip_longest(*heads, fillvalue="")]
    lines.reverse()
    for row in ranking.rows:
        name = f"{row.rank:>2}  {spell(row.result.variant.varied) or 'unchanged'}"
        ranked, *others = (_figure(column, row) for column in columns)
        change = _change(by, row.changes) if row.number else ""
        lines.append([name, ranked.replace("*", " "), change, *others])
    if ranking.effects:
        lines += [[""], ["    On average"]]
    for effect in ranking.effects:
        name = f"    {effect.name}={effect.value}, not {effect.instead_of}"
        lines.append([name, "", *(_change(column, effect.changes) for column in columns)])
    yield from _aligned(lines)
    if ranking.differences:
        yield ""
        base = spell(first.varied) or "the unchanged setup"
        yield f"* differs from {base} by more than luck."
        yield ranking.method


def _figure(column: Column, row: Row) -> str:
    figure = row.figures.get(column.name)
    return (column.spell(figure.value) if figure else "-") + _mark(column, row.changes)


def _change(column: Column, changes: Estimates) -> str:
    change = changes.get(column.name)
    return (column.spell_change(change.value, "-") if change else "-") + _mark(column, changes)


def _mark(column: Column, changes: Estimates) -> str:
    return "*" if column.name in beyond_luck(changes) else " "


def _aligned(lines: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, cells)) for cells in zip_longest(*lines, fillvalue="")]
    for name, *cells in lines:
        yield " ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]).rstrip()
