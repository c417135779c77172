"""Counts and lists in English, and people's own words made fit to show."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\ufeff\ufffe\uffff]")
_MARKUP = re.compile(r"[&*`#<\[]|^-|(?<=\d)\.(?= )")
_ESCAPE = re.compile(r"&#(\d\d);")


def counted(count: int, noun: str, plural: str | None = None) -> str:
    """`1 well`, `2 wells`"""
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], joint: str = "and") -> str:
    """`Ruby, Sky and Fern`"""
    *most, last = [*items] or [""]
    return f"{', '.join(most)} {joint} {last}" if most else last


def told_apart(names: Sequence[str], noun: str) -> list[str]:
    """Names that are alike get a number: `Ash – Cove, track 1`, `Ash – Cove, track 2`."""
    totals, seen, distinct = Counter(names), Counter[str](), []
    for name in names:
        seen[name] += 1
        distinct.append(f"{name}, {noun} {seen[name]}" if totals[name] > 1 else name)
    return distinct


def one_line(text: str) -> str:
    """With single spaces, and without the control characters that no font draws."""
    return " ".join(_CONTROLS.sub(" ", text).split())


def escaped(text: str) -> str:
    """Somebody's own words, as Markdown in which nothing is markup. `unescaped` undoes it."""
    return _MARKUP.sub(lambda mark: f"&#{ord(mark[0])};", text)


def unescaped(markdown: str) -> str:
    return _ESCAPE.sub(lambda escape: chr(int(escape[1])), markdown)
