"""Counts and lists in English."""

from collections.abc import Iterable


def counted(count: int, noun: str, plural: str | None = None) -> str:
    """`1 well`, `2 wells`"""
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], joint: str = "and") -> str:
    """`Ruby, Sky and Fern`"""
    *most, last = [*items] or [""]
    return f"{', '.join(most)} {joint} {last}" if most else last
