"""Checks a thing's custom properties against its word, and fills in the defaults."""

import math
from collections.abc import Mapping

from engine.boards.places import Place
from engine.boards.problems import Problems
from engine.boards.tiled.attributes import folded, quoted
from engine.boards.vocabulary import Property, Value, Word
from engine.errors import suggest

_SWITCHES = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_LARGEST = 1_000_000_000


def check_properties(
    word: Word, written: Mapping[str, str], place: Place, problems: Problems
) -> dict[str, Value]:
    """A value that is wrong is reported and replaced by its default."""
    declared = {folded(entry.name): entry for entry in word.properties}
    values = {entry.name: entry.default for entry in word.properties}
    for name, text in written.items():
        if name not in declared:
            cure = suggest(name, declared) if declared else "Remove it."
            problems.warn(
                place, f"the type {quoted(word.type)} has no property {quoted(name)}. {cure}"
            )
            continue
        entry = declared[name]
        try:
            values[entry.name] = _value(entry, text.strip())
        except ValueError as error:
            problems.error(place, f"the {word.type}'s {entry.name} is {quoted(text)}. {error}")
    return values


def _value(entry: Property, text: str) -> Value:
    if isinstance(entry.default, bool):
        if folded(text) not in _SWITCHES:
            raise ValueError("Make it true or false.")
        return _SWITCHES[folded(text)]
    if not isinstance(entry.default, str):
        return _number(entry, text)
    if not entry.choices or text == entry.default:
        return text
    choices = {folded(choice): choice for choice in entry.choices}
    if folded(text) not in choices:
        raise ValueError(suggest(text, choices))
    return choices[folded(text)]


def _number(entry: Property, text: str) -> int | float:
    whole = isinstance(entry.default, int)
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    least = -_LARGEST if entry.least is None else entry.least
    most = _LARGEST if entry.most is None else entry.most
    if least <= value <= most and (value.is_integer() or not whole):
        return int(value) if whole else value
    if value == entry.default:  # a default outside the range stands for "not set"
        return type(entry.default)(value)
    if abs(value) > _LARGEST or None not in (entry.least, entry.most):
        bounds = f" from {least:.10g} to {most:.10g}"
    elif entry.least is not None:
        bounds = f" of at least {least:.10g}"
    else:
        bounds = "" if entry.most is None else f" of at most {most:.10g}"
    raise ValueError(f"Make it a {'whole ' if whole else ''}number{bounds}.")
