"""A game's entry in the catalogue, and the catalogue itself."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from engine.boards.board import Board, Link, Space
from engine.boards.insight import Insight
from engine.boards.label import read_label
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

LONGEST_TITLE = 80  # of a box, since records and settings know it by its title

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
    boxes_boards: bool = False
    """Its rules come from its map, so each of its boards is a game with a box of its own."""
    parent: Game | None = None  # of such a box: the game whose rules it is played by
    board: Path | None = None  # of such a box, unless it is known only from a save or a record
    picture: Path | None = None  # on such a box that ships. A designer's is drawn by a worker
    invented: bool = False  # such a box is a designer's, and does not come with Parlour

    @cached_property
    def workings(self) -> Workings:
        return self.parent.workings if self.parent else self.unpack()

    @property
    def key(self) -> str:
        """What records, evenings and settings know it by."""
        return box_key(self.id, self.title if self.parent else "")

    @property
    def base(self) -> Game:
        """The game as the command line knows it, with all its presets and boards."""
        return self.parent or self

    @property
    def cover(self) -> str:
        """The name of its art, or the path of an SVG that ships with its map."""
        return str(self.picture) if self.picture else f"{self.id}/cover"

    @cached_property
    def boxes(self) -> tuple[Game, ...]:
        """What comes with Parlour for the library: itself, or a box for each preset's board."""
        if not self.boxes_boards:
            return (self,)
        return tuple(filter(None, map(self._shipped_box, self.all_presets)))

    def boxed(self, title: str, blurb: str = "", board: Path | None = None) -> Game:
        """The game that a board with this title is. For most games, that is the game itself."""
        base, title = self.base, title[:LONGEST_TITLE].strip()
        if not (base.boxes_boards and title):
            return base
        known = (box for box in (self, *base.boxes) if box.parent and box.title == title)
        return next(known, None) or base._box(title, blurb, board)

    def box_for(self, preset: Preset) -> Game:
        """The box that ships with this preset's board in it."""
        return (self._shipped_box(preset) if self.boxes_boards else None) or self

    def _box(self, title: str, blurb: str, board: Path | None) -> Game:
        return replace(
            self,
            title=title,
            blurb=blurb or self.blurb,
            presets=(),
            all_luck=(),
            skill=None,
            boxes_boards=False,
            parent=self,
            board=board,
            invented=True,
        )

    def _shipped_box(self, preset: Preset) -> Game | None:
        board = MAPS / (preset.map or f"{self.id}.tmx")
        if (label := read_label(board)) is None:
            return None
        lucky = preset.name in self.all_luck
        return replace(
            self._box(label.title, label.blurb, board),
            minutes=preset.minutes or self.minutes,
            all_luck=("original", preset.name) if lucky else (),
            skill=0 if lucky else self.skill,
            picture=MAPS / label.cover if label.cover else None,
            invented=False,
        )

    @property
    def name(self) -> str:
        """The title, without any subtitle."""
        return self.title if self.parent else self.title.split(":")[0]

    @property
    def map(self) -> Path | None:
        return self.board or (MAPS / f"{self.id}.tmx" if self.workings.survey else None)

    @property
    def all_presets(self) -> tuple[Preset, ...]:
        if self.parent:  # it names no option, so that the board's own rules hold
            return (Preset("original", self.blurb),)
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


def box_key(game_id: str, title: str) -> str:
    """It holds the title, so whatever is kept under it outlives the map."""
    return f"{game_id}:{title}" if title else game_id


class Catalogue:
    """The games by their ids, and the library's boxes by their keys."""

    def __init__(self, games: Iterable[Game], invented: Iterable[Game] = ()) -> None:
        self._games = {game.id: game for game in games}
        self._invented = {game.key: game for game in invented}

    @property
    def boxes(self) -> list[Game]:
        """The designer's own come first."""
        return [*self._invented.values(), *(box for game in self for box in game.boxes)]

    def find(self, key: str) -> Game | None:
        """A box, even if its map is gone. A stored file may name a game that is not here."""
        game_id, _, title = key.partition(":")
        if game_id not in self:
            return None
        box = self[game_id].boxed(title)
        return self._invented.get(box.key, box)

    def __iter__(self) -> Iterator[Game]:
        return iter(self._games.values())

    def __contains__(self, game_id: str) -> bool:
        return game_id in self._games

    def __getitem__(self, game_id: str) -> Game:
        if game_id not in self._games:
            raise BadRequest(f'There is no game "{game_id}". {suggest(game_id, self._games)}')
        return self._games[game_id]

    def title_of(self, key: str) -> str:
        """Without any subtitle."""
        return game.name if (game := self.find(key)) else key

    @property
    def surveys(self) -> dict[str, Survey]:
        found = ((game, game.workings.survey) for game in self)
        return {game.id: replace(survey, read=game.read_board) for game, survey in found if survey}
