"""A game's help.md, with the numbers that are in force.

The file reads rightly as it stands, with the defaults. Tags mark what follows the terms:

    <var dice one=die>5 dice</var>    the number, and for 1 the noun after `one=` (or use `many=`)
    <span if="seconds!=0">…</span>    words that hold only when an option is, or is not, some value
    <span has="sling quake">…</span>  words that hold only on a board with a thing of such a type,
                                      or a space on which such a property is set
    <span on="screen">…</span>        words that the printed rules leave out
    <name money>the Bank</name>       what the board calls its spaces of that type, if it names them

Spans may lie within each other. A board with a blurb or a story has them at the head of the page.
"""

import re
from collections.abc import Mapping

from engine.boards.board import Board
from engine.rules.game import Game
from engine.wording import escaped, listed

_INNERMOST = r"((?:(?!<span).)*?)</span>"
_SPAN = re.compile(r"<span if=\"?([\w-]+)(!?=)([\w-]+)\"?>" + _INNERMOST, re.DOTALL)
_HAS = re.compile(r"<span has=\"?([\w -]+)\"?>" + _INNERMOST, re.DOTALL)
_ON_SCREEN = re.compile(r"<span on=\"?screen\"?>" + _INNERMOST, re.DOTALL)
_NAME = re.compile(r"<name ([\w-]+)>(.*?)</name>")
_VAR = re.compile(r"<var ([\w-]+)(?: (one|many)=\"?([^\">]+)\"?)?>(\D*)[\d,]*\d(.*?)</var>")


def help_page(
    game: Game, options: Mapping[str, str], board: Board | None = None, *, on_paper: bool = False
) -> str:
    """Without a board, the page tells of every type of space."""

    def on_board(tag: re.Match[str]) -> str:
        types, words = tag.groups()
        held = board is None or any(_has(board, name) for name in types.split())
        return words if held else ""

    def condition(tag: re.Match[str]) -> str:
        name, test, value, words = tag.groups()
        return words if (options[name] == value) == (test == "=") else ""

    def settle(page: str) -> str:
        page = _HAS.sub(on_board, _SPAN.sub(condition, page))
        return _ON_SCREEN.sub("" if on_paper else r"\1", page)

    def figure(tag: re.Match[str]) -> str:
        name, when, noun, before, after = tag.groups()
        value = int(options[name])
        other_noun = when == ("one" if value == 1 else "many")
        return f"{before}{value:,}{f' {noun}' if other_noun else after}"

    def named(tag: re.Match[str]) -> str:
        kind, usual = tag.groups()
        given = (" ".join(space.name.split()) for space in (board.spaces_of(kind) if board else ()))
        names = (name if name and name.casefold() != usual.casefold() else usual for name in given)
        return escaped(listed(dict.fromkeys(names), "or")) or usual

    page = game.help.read_text(encoding="utf-8")
    while (settled := settle(page)) != page:
        page = settled
    page = re.sub(r"(?m)^(!\[.*\n)\n+(?=!\[)", r"\1", _VAR.sub(figure, page))  # a gap in a row
    page = re.sub(r"(?m)^- *\n", "", page)  # an item whose words do not hold
    page = _NAME.sub(named, page)
    return _head(board) + page if board else page


def _has(board: Board, name: str) -> bool:
    typed = any(thing.type == name for thing in board.things)
    return typed or any(space.properties.get(name) for space in board.spaces)


def _head(board: Board) -> str:
    if not (board.blurb or board.story):
        return ""
    blocks = [f"# {escaped(board.title)}", f"**{escaped(board.blurb)}**" * bool(board.blurb)]
    blocks += map(escaped, board.story.splitlines())
    return "".join(f"{block}\n\n" for block in blocks if block)
