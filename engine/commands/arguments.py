"""The grammar of the command line."""

from argparse import Action, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from decimal import Decimal
from pathlib import Path
from typing import NoReturn

from engine import VERSION
from engine.commands.terminal import say
from engine.errors import BadRequest
from engine.printing.paper import PAPERS

_SIDES = range(160, 8193)
_LARGEST = 2**63 - 1


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadRequest(f'{message}. See "{self.prog} --help".')

    def _print_message(self, message: str, file: object = None) -> None:
        """The help and the version. argparse's own would hide a failure to write them."""
        say(*message.splitlines())


class _Once(Action):
    def __call__(
        self, parser: ArgumentParser, args: Namespace, value: object, flag: str | None = None
    ) -> None:
        if getattr(args, self.dest) not in (None, value):
            raise BadRequest(
                f"{flag} is given twice, and a game has one {self.dest}. To try several, use "
                f'"parlour compare GAME --vary {self.dest}=A,B".'
            )
        setattr(args, self.dest, value)


def make_parser() -> ArgumentParser:
    parser = _Parser(
        prog="parlour",
        description="Tabletop games on one screen. With no command, opens the library.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"parlour {VERSION}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(
        name: str, purpose: str, *parts: Callable[[ArgumentParser], None]
    ) -> ArgumentParser:
        sub = commands.add_parser(name, help=purpose, description=purpose, allow_abbrev=False)
        for add in parts:
            add(sub)
        return sub

    command("play", "go straight into a game, or a saved game", _setup)
    workshop = command("workshop", "show a board as the rules see it, live beside Tiled")
    workshop.add_argument("map", nargs="?", type=Path, metavar="MAP", help="default: choose one")
    workshop.add_argument("--play", action="store_true", help="start a game on it at once")
    command("list", "list the games and their options", _json)
    command("records", "show what everybody has played and won", _json)
    check = command("check", "report every mistake in some maps", _json)
    check.add_argument("maps", nargs="+", type=Path, metavar="MAP")

    playtest = command("playtest", "let computer players play many games", _setup, _json)
    playtest.add_argument(
        "--games", type=_whole(1), metavar="N", help="default: 100, or 1000 for a report"
    )
    playtest.add_argument(
        "--jobs", type=_limit(1), metavar="N", help="default: 1, or every core for a report"
    )
    playtest.add_argument("--rotate", action="store_true", help="move the players round the seats")
    playtest.add_argument("--save", type=Path, metavar="DIR", help="keep every game as a save")
    playtest.add_argument("--report", type=Path, metavar="PNG", help="draw the balance report")
    playtest.add_argument(
        "--against",
        choices=("shipped", "last", "none"),
        help="what the report compares with; default: the shipped board, or else the last run",
    )

    compare = command("compare", "playtest several variants on the same seeds", _setup, _json)
    compare.add_argument(
        "--vary",
        type=_axis,
        action="append",
        default=[],
        metavar="NAME=VALUE,VALUE...",
        help="an option, preset, map or players; repeat it to play every combination",
    )
    compare.add_argument(
        "--each",
        type=_words,
        action="extend",
        nargs="?",
        const=[],
        metavar="NAME,NAME...",
        help="change one thing at a time from the setup; these names take their usual values",
    )
    compare.add_argument("--rank", metavar="FIGURE", help="default: first_leader_wins")
    compare.add_argument(
        "--games", type=_whole(1), metavar="N", help="of each; default: 100, or 1000 for a report"
    )
    compare.add_argument("--jobs", type=_limit(1), metavar="N", help="default: every core")
    compare.add_argument("--rotate", action="store_true", help="move the players round the seats")
    compare.add_argument("--csv", type=Path, metavar="FILE", help="write the table for Excel")
    compare.add_argument("--report", type=Path, metavar="PNG", help="draw the table and its chart")

    replay = command("replay", "tell the story of a saved game", _position, _json)
    replay.add_argument("save", type=Path, metavar="SAVE")

    screenshot = command(
        "screenshot", "draw the table of a game, or a saved game", _setup, _position
    )
    screenshot.add_argument("--size", type=_size, default=(1280, 720), metavar="WxH")
    screenshot.add_argument("--out", type=Path, required=True, metavar="PNG")

    printing = command("print", "make a PDF of a game's rules, board and pieces", _setup)
    printing.add_argument("--out", type=Path, required=True, metavar="PDF")
    printing.add_argument(
        "--paper", type=str.casefold, choices=PAPERS, default="a4", help="default: a4"
    )

    pack = command("pack", "make one zip of a map and all that it uses, to send to a friend")
    pack.add_argument("map", type=Path, metavar="MAP")
    pack.add_argument("--out", type=Path, required=True, metavar="ZIP")
    return parser


def _setup(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help='an id from "parlour list"')
    parser.add_argument(
        "--seats", type=_words, metavar="KIND,KIND,...", help="human, random, easy, normal or hard"
    )
    parser.add_argument(
        "--preset", action=_Once, metavar="NAME", help="a named set of options, with its board"
    )
    parser.add_argument(
        "--map", type=Path, action=_Once, metavar="FILE", help="a Tiled map to play on, or its zip"
    )
    parser.add_argument(
        "--set",
        type=_setting,
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="choose an option; may be repeated",
    )
    parser.add_argument("--seed", type=_seed, metavar="N", help="the same seed, the same dice")


def _position(parser: ArgumentParser) -> None:
    parser.add_argument("--at", type=_limit(0), metavar="N", help="after N entries of the log")
    parser.add_argument("--seat", type=_whole(1), metavar="N", help="as this seat sees it")


def _json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON value")


def _whole(least: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        number = _number(text)
        if number is None or number < least:
            raise ArgumentTypeError(f"{_quoted(text)} is not a whole number of {least} or more")
        if number > _LARGEST:
            raise ArgumentTypeError(f"{_quoted(text)} is too large")
        return number

    return read


def _limit(least: int) -> Callable[[str], int]:
    """A number that means "at most", and so cannot be too large."""
    return lambda text: _LARGEST if (_number(text) or 0) > _LARGEST else _whole(least)(text)


def _seed(text: str) -> int:
    size = _number(text.strip().removeprefix("-"))
    if size is None or size > _LARGEST:
        raise ArgumentTypeError(f"{_quoted(text)} is not a whole number of up to 18 digits")
    return -size if "-" in text else size


def _number(text: str) -> int | None:
    """By way of Decimal, since int() will not read thousands of digits."""
    return int(Decimal(text)) if text.strip().isdecimal() else None


def _quoted(text: str) -> str:
    return f'"{text}"' if len(text) <= 40 else f'"{text[:37]}..."'


def _words(text: str) -> list[str]:
    return [word.strip().casefold() for word in text.split(",")]


def _setting(text: str) -> tuple[str, str]:
    name, equals, value = text.casefold().partition("=")
    if not equals:
        raise ArgumentTypeError(f"{_quoted(text)} is not NAME=VALUE")
    return name.strip(), value.strip()


def _axis(text: str) -> tuple[str, list[str]]:
    """The values keep their case, since one may be a file's name."""
    name, _, typed = text.partition("=")
    values = [value.strip() for value in typed.split(",")]
    if not all(values):
        raise ArgumentTypeError(f"{_quoted(text)} is not NAME=VALUE,VALUE...")
    return name.strip().casefold(), values


def _size(text: str) -> tuple[int, int]:
    across, _, down = text.casefold().partition("x")
    width, height = _number(across) or 0, _number(down) or 0
    if width not in _SIDES or height not in _SIDES:
        sides = f"with sides of {_SIDES[0]} to {_SIDES[-1]}"
        raise ArgumentTypeError(f"{_quoted(text)} is not a size such as 1280x720, {sides}")
    return width, height
