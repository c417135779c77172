"""A game's entry in the catalogue, and the catalogue itself."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from engine.boards.board import Board, Link, Space
from engine.boards.insight import Insight
from engine.boards.loading import Survey
from engine.boards.problems import WHOLE_MAP, Problems
from engine.errors import BadRequest, suggest
from engine.paths import MAPS
from engine.rules.asks import Decision
from engine.rules.board_rules import BoardRules, board_rules
from engine.rules.challenge import Challenge
from engine.rules.controller import Remark, Rules
from engine.rules.options import Option, Preset, Terms, settle
from engine.rules.spoken import Spoken

ALWAYS = "0001-01-01"  # a `daily_since`, for the games that were there before the first deal

AnyRules = Rules[Any, Any, Any]

Strategy = Callable[[Any, Any, Decision, Random], str]
"""A computer player: (rules, its own view, the decision, a seeded generator) -> move."""

Narrate = Callable[[Any, Sequence[str]], Remark | None]
"""(event, the players' names) -> a line of the history."""


class Workings(Struct, frozen=True, kw_only=True):
    """A game's code, apart from its table."""

    rules: Callable[[Terms], AnyRules]  # raises BadRequest if the terms do not fit the map
    narrate: Narrate
    bots: Mapping[str, Strategy]  # by level, weakest first
    explain: Callable[[Any, Any, Decision, str], str] | None = None  # a hinted move, and why
    survey: Survey | None = None  # for a game with a board
    insight: Callable[[Board, Any], Insight] | None = None
    """(board, its layout or None): what the workshop shows besides the things that are drawn."""
    visits: Callable[[Any, Board, Any], Iterable[Space | Link]] | None = None
    """(rules, board, event): where a piece stopped or something was built, for the heat map."""
    narrator: Callable[[Terms], Narrate] | None = None  # `narrate`, with a board's own names
    gathers: Callable[[Any], bool] | None = None
    """Whether the whole room watches this event, so that whoever has the seat must leave it."""
    refusal: Callable[[Terms], str] | None = None
    """Why no new game should begin on these terms, or "". A saved game plays on regardless."""
    advice: Callable[[Terms], str] | None = None  # a tip for the setup screen, or ""
    in_force: Callable[[Terms], Mapping[str, str]] | None = None
    """The options that the rules may fit to the board or the table, with the values they use."""
    challenges: Sequence[Challenge] = ()  # the gentlest first
    spoken: Spoken | None = None  # its words for a screen reader


class Game(Struct, frozen=True, kw_only=True, dict=True):
    """What is printed on the box. The library shows it without importing what is inside."""

    id: str
    title: str
    blurb: str  # one sentence for the library
    players: tuple[int, int]  # fewest and most
    minutes: int  # a usual game between people
    options: tuple[Option, ...]
    unpack: Callable[[], Workings]  # imports them: usually a Parts
    table: str  # "module:Class": named, not imported, so that the rules load without pygame
    help: Path
    presets: tuple[Preset, ...] = ()  # beside "original", which every game has
    original: str = "The rules as they were first made."  # the line on that preset
    roles: tuple[str, ...] = ()  # what each seat plays, where seats differ: ("X", "O")
    turn: str = "turn"  # what the game calls the thing that Ending.turns counts
    has_one_loser: bool = False  # everybody else wins, so the results name the loser
    keeps_score: bool = False  # a final score is worth beating, so the records keep the best
    levels: tuple[str, ...] = ("easy", "normal", "hard")
    """Those that play measurably better than the one before, the first of them than `random`."""
    all_luck: tuple[str, ...] = ()  # presets under which no level is better, so they earn no medal
    daily_since: str = ""
    """The date, as 2027-03-01, from which it may be the deal of the day. Earlier deals stand."""
    skill: int | None = None
    """In points, the lead of `normal` over `random` under `family`, at the smallest table."""

    @cached_property
    def workings(self) -> Workings:
        return self.unpack()

    @property
    def name(self) -> str:
        """The title, without any subtitle."""
        return self.title.split(":")[0]

    @property
    def map(self) -> Path | None:
        return MAPS / f"{self.id}.tmx" if self.workings.survey else None

    @property
    def all_presets(self) -> tuple[Preset, ...]:
        original = Preset("original", self.original, settle(self.options, {}))
        return original, *self.presets

    def refusal(self, terms: Terms) -> str:
        """Why these terms cannot be played, or ""."""
        if self.workings.refusal and (reason := self.workings.refusal(terms)):
            return reason
        try:
            self.workings.rules(terms)
        except BadRequest as error:
            return str(error)
        return ""

    def rules_of(self, board: Board, layout: Any) -> BoardRules:
        def refusal(options: Mapping[str, str]) -> str:
            terms = Terms(self.players[0], settle(self.options, options), layout)
            return "" if layout is None else self.refusal(terms)

        return board_rules(self.options, board.properties, refusal, board.surveyed)

    def read_board(self, board: Board, problems: Problems) -> Any:
        """As the game's survey does, and with a word on the map's own properties."""
        assert self.workings.survey
        layout = self.workings.survey.read(board, problems)
        for warning in self.rules_of(board, None if problems.fatal else layout).warnings:
            problems.warn(WHOLE_MAP, warning)
        return layout

    @property
    def seat_kinds(self) -> tuple[str, ...]:
        return ("human", "random", *self.workings.bots)

    @property
    def player_range(self) -> str:
        fewest, most = self.players
        return str(most) if fewest == most else f"{fewest}–{most}"


class Catalogue:
    def __init__(self, games: Iterable[Game]) -> None:
        self._games = {game.id: game for game in games}

    def __iter__(self) -> Iterator[Game]:
        return iter(self._games.values())

    def __contains__(self, game_id: str) -> bool:
        return game_id in self._games

    def __getitem__(self, game_id: str) -> Game:
        if game_id not in self._games:
            raise BadRequest(f'There is no game "{game_id}". {suggest(game_id, self._games)}')
        return self._games[game_id]

    def title_of(self, game_id: str) -> str:
        """Without any subtitle. A stored file may name a game that is not here."""
        return self._games[game_id].title.split(":")[0] if game_id in self else game_id

    @property
    def surveys(self) -> dict[str, Survey]:
        found = ((game, game.workings.survey) for game in self)
        return {game.id: replace(survey, read=game.read_board) for game, survey in found if survey}
