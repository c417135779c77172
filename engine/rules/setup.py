"""All that is agreed before the first move. A setup and a log make a whole game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from random import SystemRandom

from msgspec import Struct, field
from msgspec.structs import replace

from engine.boards.loading import Bundle, Plan, load_plan
from engine.errors import BadRequest, suggest
from engine.paths import MAPS
from engine.rules.game import AnyRules, Game, Narrate
from engine.rules.occasion import Occasion
from engine.rules.options import Preset, Terms, settle
from engine.wording import listed

COLOURS = ("red", "blue", "yellow", "green", "purple", "orange", "teal", "pink")
_NAMES = ("Ruby", "Sky", "Goldie", "Fern", "Violet", "Amber", "Jade", "Rose")
LONGEST_NAME = 12


class Player(Struct, frozen=True, omit_defaults=True):
    name: str
    colour: str  # one of COLOURS
    kind: str  # "human", "random" or a level of computer player
    portrait: str = ""
    id: str = ""  # a person's, which stays when their name changes
    away: bool = False  # the seat is a person's, who has handed it to the computer

    @property
    def human(self) -> bool:
        return self.kind == "human"

    @property
    def person(self) -> bool:
        return self.human or self.away

    @property
    def who(self) -> str:
        """What the records know this person by."""
        return self.id or self.name.casefold()


class Setup(Struct, frozen=True, dict=True):
    game: Game
    players: tuple[Player, ...]
    options: Mapping[str, str]
    seed: int
    plan: Plan | None
    occasion: Occasion = field(default_factory=Occasion)

    @property
    def terms(self) -> Terms:
        if self.plan is None:
            return Terms(len(self.players), self.options)
        return Terms(len(self.players), self.options, self.plan.layout, self.plan.board.step_names)

    @cached_property
    def narrate(self) -> Narrate:
        workings = self.game.workings
        return workings.narrator(self.terms) if workings.narrator else workings.narrate

    @cached_property
    def in_force(self) -> dict[str, str]:
        """The options as they are played, which a small board may have cut down."""
        fitted = self.game.workings.in_force
        return {**self.options, **(fitted(self.terms) if fitted else {})}

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @cached_property
    def humans(self) -> frozenset[int]:
        return frozenset(seat for seat, player in enumerate(self.players) if player.human)

    @cached_property
    def people(self) -> frozenset[int]:
        """The `humans`, and those who are away."""
        return frozenset(seat for seat, player in enumerate(self.players) if player.person)

    def make_rules(self) -> AnyRules:
        return self.game.workings.rules(self.terms)

    def verdict(self, winners: Sequence[int]) -> str:
        if (loser := self.sole_loser(winners)) is not None:
            return f"{self.names[loser]} loses"
        names = roll_call([self.players[seat] for seat in winners], 4)
        return f"{names} win{'s' * (len(winners) == 1)}" if winners else "A draw"

    def sole_loser(self, winners: Sequence[int]) -> int | None:
        """The seat that lost, in a game that is about not losing."""
        losers = set(range(len(self.players))) - set(winners)
        return losers.pop() if self.game.has_one_loser and len(losers) == 1 else None

    def rotated(self, steps: int, seed: int) -> Setup:
        """The same table for a new game, with the start passed on by that many seats."""
        first = steps % len(self.players)
        return replace(self, players=self.players[first:] + self.players[:first], seed=seed)


def new_seed() -> int:
    return SystemRandom().randrange(10**9)


def roll_call(players: Sequence[Player], most: int) -> str:
    names = [player.name for player in players]
    if len(names) > most:
        names[most - 1 :] = [f"{len(names) - most + 1} more"]
    return listed(names)


def default_name(colour: str) -> str:
    return _NAMES[COLOURS.index(colour)]


def seat_players(kinds: Sequence[str]) -> tuple[Player, ...]:
    """Players of these kinds, with the default names and colours."""
    colours = (COLOURS[seat % len(COLOURS)] for seat in range(len(kinds)))
    return tuple(Player(default_name(c), c, kind) for c, kind in zip(colours, kinds, strict=True))


def arrange(
    game: Game,
    players: Sequence[Player],
    *,
    options: Mapping[str, str] | None = None,
    seed: int = 0,
    board: Path | Bundle | Plan | None = None,
    preset: Preset | None = None,
    saved: bool = False,
    bare: bool = False,
) -> Setup:
    """Check a request against the game, and load its board. Raises BadRequest or BadMap.

    `options` and `board` win over the preset, and the preset over the board's own rules. A `saved`
    game plays on as it began: an option that it does not name has the game's own default.
    With `bare`, a board on which no option at all is set is let through if the rules can run on it.
    """
    for player in players:
        if player.kind not in game.seat_kinds:
            hint = suggest(player.kind, game.seat_kinds)
            raise BadRequest(f'There is no kind of seat "{player.kind}". {hint}')
    fewest, most = game.players
    if not fewest <= len(players) <= most:
        allowed = most if fewest == most else f"{fewest} to {most}"
        raise BadRequest(f"{game.title} takes {allowed} players, not {len(players)}.")
    chosen = {**(preset.options if preset else {}), **(options or {})}
    settle(game.options, chosen)  # a slip of the pen is told before any map is read
    plan = _plan(game, board or (MAPS / preset.map if preset and preset.map else None))
    if plan and not saved:
        chosen = game.rules_of(plan.board, plan.layout).options | chosen
    if plan:
        game = game.boxed(plan.board.title, plan.board.blurb)
    setup = Setup(game, tuple(players), settle(game.options, chosen), seed, plan)
    if saved or (bare and board and not chosen):
        setup.make_rules()  # the rules refuse terms that they cannot meet at all
    elif reason := game.refusal(setup.terms):
        raise BadRequest(reason)
    return setup


def find_preset(name: str, presets: Sequence[Preset]) -> Preset:
    known = {preset.name.casefold(): preset for preset in presets}
    if (folded := name.strip().casefold()) not in known:
        raise BadRequest(f'This game has no preset "{name:.60}". {suggest(folded, known)}')
    return known[folded]


def _plan(game: Game, board: Path | Bundle | Plan | None) -> Plan | None:
    if game.workings.survey is None or game.map is None:
        if board is not None:
            raise BadRequest(f"{game.title} has no board, so it takes no map.")
        return None
    if isinstance(board, Plan):
        return board
    return load_plan(board or game.map, {game.id: game.workings.survey})
