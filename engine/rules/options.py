"""A game's options and presets.

The setup screen, `--set`, a board's properties, the lab and the help page are all made from these.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct, field

from engine.errors import BadRequest, suggest

_WHOLE = re.compile(r"\+?(\d{1,18}|\d{1,3}(?:,\d{3}){1,5})(?:\.0{1,2})?", re.ASCII)
_SWITCHES = {"true": "on", "yes": "on", "false": "off", "no": "off"}  # as Tiled and people say


class Option(Struct, frozen=True):
    name: str
    values: tuple[str, ...]  # as `--set` spells them, the default first
    label: str
    help: str
    range: tuple[int, int] | None = (
        None  # any whole number in it will do, and `values` suggest some
    )
    rare: bool = False  # the setup screen keeps it behind "More"
    words: tuple[tuple[str, str], ...] = ()  # what a value is called, where that is not plain

    @property
    def default(self) -> str:
        return self.values[0]

    @property
    def allowed(self) -> str:
        if self.range:
            return "a whole number from {:,} to {:,}".format(*self.range)
        return f"one of: {', '.join(self.values)}"

    def read(self, text: str) -> str:
        """The value in its one stored spelling. Raises BadRequest if the option cannot take it."""
        value = text.strip().casefold()
        if whole := _WHOLE.fullmatch(value):
            value = str(int(whole[1].replace(",", "")))
        for spelling in (text, value, _SWITCHES.get(value)):
            if spelling in self.values:
                return spelling
        if whole and self.range and self.range[0] <= int(value) <= self.range[1]:
            return value
        raise BadRequest(
            f'The option "{self.name}" cannot be "{text:.60}". Make it {self.allowed}.'
        )

    def spell(self, value: str) -> str:
        """As a screen shows it."""
        plain = f"{int(value):,}" if value.isdecimal() else value.replace("-", " ").capitalize()
        return dict(self.words).get(value, plain)


def switch(name: str, label: str, help: str, *, on: bool = False, rare: bool = False) -> Option:
    return Option(name, ("on", "off") if on else ("off", "on"), label, help, rare=rare)


def number(
    name: str,
    values: Sequence[int],
    label: str,
    help: str,
    *,
    within: tuple[int, int],
    rare: bool = False,
    zero: str = "",
) -> Option:
    """`values` are the default and a few more to suggest. `zero` is what 0 is called."""
    words = (("0", zero),) if zero else ()
    return Option(name, tuple(map(str, values)), label, help, within, rare, words)


class Preset(Struct, frozen=True):
    """A named set of options, and perhaps a board."""

    name: str
    help: str  # one line on what it changes
    options: Mapping[str, str] = field(default_factory=dict)
    map: str | None = None  # a file in maps/, or a whole path


def settle(options: Sequence[Option], chosen: Mapping[str, str]) -> dict[str, str]:
    """A value for every option: the chosen one, or else the default."""
    known = {option.name: option for option in options}
    for name in chosen:
        if name not in known:
            raise BadRequest(f'This game has no option "{name:.60}". {suggest(name, known)}')
    return {name: option.read(chosen.get(name, option.default)) for name, option in known.items()}


class Terms(Struct, frozen=True):
    """What a rule controller is built from. `layout` is what the game's survey made of the map."""

    players: int
    options: Mapping[str, str]
    layout: Any = None

    def number(self, name: str) -> int:
        return int(self.options[name])

    def switch(self, name: str) -> bool:
        return self.options[name] == "on"
