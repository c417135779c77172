"""A game's help.md, with the numbers that are in force.

The file reads rightly as it stands, with the defaults. Two tags mark what follows an option:

    <var dice one=die>5 dice</var>    the number, and for 1 the noun after `one=` (or use `many=`)
    <span if="seconds!=0">…</span>    words that hold only when an option is, or is not, some value
"""

import re
from collections.abc import Mapping

from engine.rules.game import Game

_SPAN = re.compile(r"<span if=\"?([\w-]+)(!?=)([\w-]+)\"?>(.*?)</span>", re.DOTALL)
_VAR = re.compile(r"<var ([\w-]+)(?: (one|many)=\"?([^\">]+)\"?)?>(\D*)[\d,]*\d(.*?)</var>")


def help_page(game: Game, options: Mapping[str, str]) -> str:
    def condition(tag: re.Match[str]) -> str:
        name, test, value, words = tag.groups()
        return words if (options[name] == value) == (test == "=") else ""

    def figure(tag: re.Match[str]) -> str:
        name, when, noun, before, after = tag.groups()
        value = int(options[name])
        other_noun = when == ("one" if value == 1 else "many")
        return f"{before}{value:,}{f' {noun}' if other_noun else after}"

    page = _VAR.sub(figure, _SPAN.sub(condition, game.help.read_text(encoding="utf-8")))
    return re.sub(r"(?m)^- *\n", "", page)  # an item whose words do not hold
