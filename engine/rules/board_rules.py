"""The rules that a board carries: a map property with an option's name is that board's default."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from engine.errors import BadRequest, suggest
from engine.rules.options import Option

_OF_EVERY_MAP = ("game", "title", "blurb", "story", "cover")


class BoardRules(NamedTuple):
    options: dict[str, str]
    warnings: list[str]


def board_rules(
    options: Sequence[Option],
    properties: Mapping[str, str],
    refusal: Callable[[Mapping[str, str]], str],
    surveyed: Sequence[str] = (),
) -> BoardRules:
    """What is wrong is left out with a warning, since no map is refused for its properties.

    `refusal` says why the board cannot be played with some options, or "". `surveyed` are any other
    properties that the game has a use for.
    """
    known, found = {option.name: option for option in options}, BoardRules({}, [])
    for name, text in properties.items():
        if name in known:
            try:
                found.options[name] = known[name].read(text)
            except BadRequest:
                found.warnings.append(
                    f'the map property "{name}" is "{text:.60}", so it is ignored. '
                    f"Make it {known[name].allowed}."
                )
        elif name not in (*surveyed, *_OF_EVERY_MAP):
            nearest = suggest(name[:60], dict.fromkeys([*known, *surveyed, *_OF_EVERY_MAP]))
            found.warnings.append(
                f'the game has no use for the map property "{name:.60}". {nearest}'
            )
    if found.options and (reason := refusal(found.options)) and not refusal({}):
        found.warnings.append(f"the map's own rules are ignored. {reason}")
        found.options.clear()
    return found
