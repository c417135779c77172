"""Signs as words, since a voice may pass over them or call them by their shapes."""

import re
from functools import lru_cache

from engine.access.outline import Control, Outline, Text

_WORDS = (
    (r"(?<=\w) – (?=\w)|(?<=\d)–(?=\d)", " to "),
    (r"(?<=\d)×(?=\d)", " by "),
    (r"× ?", "times "),
    (r"(?<!\w)\+ ?", "plus "),
    (r"−(?=[\d$])|(?<![^\s(])-(?=\d)", "minus "),
    (r"−", "minus"),
    (r"÷", "divided by"),
    (r" +· +", ", "),
)


@lru_cache(maxsize=1024)  # every label of a table is asked for in every frame
def in_words(text: str) -> str:
    """`Ash – Cove: +7` is `Ash to Cove: plus 7`."""
    for sign, words in _WORDS:
        text = re.sub(sign, words, text)
    return text


def outline_in_words(outline: Outline) -> Outline:
    return outline._replace(parts=tuple(map(_part_in_words, outline.parts)))


def _part_in_words(part: Text | Control) -> Text | Control:
    """The text in a field is the user's, and stays as it was typed."""
    if isinstance(part, Text):
        return part._replace(words=in_words(part.words))
    return part._replace(
        name=in_words(part.name),
        value=part.value if part.role == "field" else in_words(part.value),
        refusal=in_words(part.refusal),
        detail=in_words(part.detail),
    )
