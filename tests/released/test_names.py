"""The names that the released guides give, and the kit in the modules that they name.

A line of frozen/names.txt is `module:name`, with the parameters of a function or class after it.
A parameter that ends in `=` has a default, and those after `*` go by keyword alone.
"""

from inspect import signature
from pathlib import Path
from pkgutil import resolve_name

import pytest

NAMES = (Path(__file__).with_name("frozen") / "names.txt").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("line", NAMES, ids=lambda line: line.partition("(")[0])
def test_a_released_name_can_still_be_used_as_it_was(line):
    name, bracket, rest = line.partition("(")
    thing = resolve_name(name)
    if not bracket:
        return
    ordered, _, keywords = (part.replace(",", " ").split() for part in rest[:-1].partition("*"))
    today = signature(thing)
    today.bind(**{each: None for each in ordered + keywords if not each.endswith("=")})
    ordered, keywords = ([each.rstrip("=") for each in names] for names in (ordered, keywords))
    by_place = today.bind(*ordered, **dict.fromkeys(keywords)).arguments
    assert [by_place.get(each) for each in ordered] == ordered
