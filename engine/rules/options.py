"""A game's options. The setup screen, `--set` and the help page are all made from these."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from engine.errors import BadRequest, suggest


class Option(Struct, frozen=True):
    name: str
    values: tuple[str, ...]  # as `--set` spells them, the default first
    label: str
    help: str


def switch(name: str, label: str, help: str, *, on: bool = False) -> Option:
    return Option(name, ("on", "off") if on else ("off", "on"), label, help)


def settle(options: Sequence[Option], chosen: Mapping[str, str]) -> dict[str, str]:
    """A value for every option: the chosen one, or else the default."""
    known = {option.name: option.values for option in options}
    for name, value in chosen.items():
        if name not in known:
            raise BadRequest(f'This game has no option "{name}". {suggest(name, known)}')
        if value not in known[name]:
            choices = ", ".join(known[name])
            raise BadRequest(f'The option "{name}" cannot be "{value}". Choose from: {choices}.')
    return {name: chosen.get(name, values[0]) for name, values in known.items()}


class Terms(Struct, frozen=True):
    """What a rule controller is built from. `layout` is what the game's survey made of the map."""

    players: int
    options: Mapping[str, str]
    layout: Any = None

    def number(self, name: str) -> int:
        return int(self.options[name])

    def switch(self, name: str) -> bool:
        return self.options[name] == "on"
