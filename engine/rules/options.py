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
    help: str  # in a number's, {} stands for the value
    range: tuple[int, int] | None = (
        None  # any whole number in it will do, and `values` suggest some
    )
    rare: bool = False  # the setup screen keeps it behind "More"
    words: tuple[tuple[str, str], ...] = ()  # what a value is called, where that is not plain
    meanings: tuple[tuple[str, str], ...] = ()  # what a value does, in place of `help`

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

    def describe(self, value: str) -> str:
        """What the option does when it has this value."""
        return dict(self.meanings).get(value, self.help).replace("{}", self.spell(value))


def choice(name: str, label: str, meanings: Mapping[str, str], *, rare: bool = False) -> Option:
    """`meanings` says what each value does, the default first."""
    help = next(iter(meanings.values()))
    return Option(name, (*meanings,), label, help, rare=rare, meanings=(*meanings.items(),))


def switch(
    name: str, label: str, help: str, *, on: bool = False, off: str = "", rare: bool = False
) -> Option:
    """`help` says what holds while it is on, and `off` what holds while it is not."""
    values, meanings = ("on", "off") if on else ("off", "on"), (("off", off),) if off else ()
    return Option(name, values, label, help, rare=rare, meanings=meanings)


def number(
    name: str,
    values: Sequence[int],
    label: str,
    help: str,
    *,
    within: tuple[int, int],
    rare: bool = False,
    words: Mapping[int, str] | None = None,
    meanings: Mapping[int, str] | None = None,
) -> Option:
    """`values` are the default and a few more to suggest."""
    called, meant = (
        (*((str(n), text) for n, text in (each or {}).items()),) for each in (words, meanings)
    )
    return Option(name, (*map(str, values),), label, help, within, rare, called, meant)


class Preset(Struct, frozen=True):
    """A named set of options, and perhaps a board."""

    name: str
    help: str  # one line on what it changes
    options: Mapping[str, str] = field(default_factory=dict)
    map: str | None = None  # a file in maps/, or a whole path
    minutes: int | None = None  # a usual game between people, if it differs from the game's own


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
    step_names: tuple[str, ...] = ()  # Board.step_names, for wording only: no part of the layout

    def number(self, name: str) -> int:
        return int(self.options[name])

    def switch(self, name: str) -> bool:
        return self.options[name] == "on"
