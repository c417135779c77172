"""The preset, board and options that somebody is choosing, in whatever order they like.

What was chosen last wins. A preset starts afresh, and brings its board if it names one. A board
lays its own rules over the preset, and takes them away when it goes. An option that was set by
hand stays as it is until a preset is chosen.
"""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from engine.boards.loading import Plan
from engine.errors import BadRequest
from engine.paths import MAPS
from engine.rules.game import Game
from engine.rules.options import Preset, Terms, settle


class ChosenTerms:
    def __init__(self, game: Game, preset: Preset) -> None:
        self.game, self.preset = game, preset
        self.plan: Plan | None = None  # of the board, once it has been read
        self.own_rules: dict[str, str] = {}  # the board's, where they are not the game's defaults
        self.board_wins = preset == game.all_presets[0]  # over the preset
        self.by_hand: dict[str, str] = {}
        self._brought = board_of(preset)
        self._picked: Path | None = None
        self._judged: tuple[Terms, str] | None = None

    @property
    def board(self) -> Path | None:
        return self._brought or self._picked or self.game.map

    @property
    def options(self) -> dict[str, str]:
        return self._untouched | self.by_hand

    @property
    def changes(self) -> dict[str, str]:
        """The options that are not as the preset has them."""
        return differences(self.options, self._of_preset)

    @property
    def moved(self) -> bool:
        """Whether the preset names a board, and this is another."""
        return board_of(self.preset) not in (None, self.board)

    @property
    def changed(self) -> bool:
        return self.moved or bool(self.changes)

    def choose_preset(self, preset: Preset) -> None:
        self.preset, self._brought = preset, board_of(preset)
        self.board_wins, self.by_hand = False, {}

    def choose_board(self, board: Path) -> None:
        self.board_wins = board != board_of(self.preset)
        self._brought, self._picked = (None, board) if self.board_wins else (board, None)

    def set(self, name: str, value: str) -> None:
        self.by_hand[name] = value
        if value == self._untouched[name]:
            del self.by_hand[name]

    def restore(self, options: Mapping[str, str]) -> None:
        """Set these by hand, leaving out any that the game does not allow."""
        for option in self.game.options:
            with suppress(KeyError, BadRequest):
                self.by_hand[option.name] = option.read(options[option.name])

    def start_from(self, preset: Preset) -> None:
        """Keep the board and the options, and count them as changes to this preset."""
        options, board = self.options, self.board
        self.choose_preset(preset)
        if board and board != self.board:
            self.choose_board(board)
        self.by_hand = differences(options, self._untouched)

    def read_board(self, plan: Plan | None) -> None:
        """With None, the board is yet to be read or cannot be."""
        own = self.game.rules_of(plan.board, plan.layout).options if plan else {}
        self.plan, self.own_rules = plan, from_default(self.game, own)

    def follow_board(self, plan: Plan) -> None:
        """The board has been saved again. A rule that was changed in it is the latest choice."""
        before = settle(self.game.options, self.own_rules)
        self.read_board(plan)
        for name, value in differences(settle(self.game.options, self.own_rules), before).items():
            self.set(name, value)

    def terms(self, players: int) -> Terms | None:
        """None while there is no board to play on."""
        if self.game.map and self.plan is None:
            return None
        return Terms(players, self.options, self.plan.layout if self.plan else None)

    def refusal(self, players: int) -> str:
        """Kept from one call to the next, since the game builds its rules to find out."""
        if (terms := self.terms(players)) is None:
            return ""
        if self._judged is None or self._judged[0] != terms:
            self._judged = terms, self.game.refusal(terms)
        return self._judged[1]

    @property
    def _of_preset(self) -> dict[str, str]:
        return settle(self.game.options, {**self.own_rules, **self.preset.options})

    @property
    def _untouched(self) -> dict[str, str]:
        return self._of_preset | (self.own_rules if self.board_wins else {})


def board_of(preset: Preset) -> Path | None:
    return MAPS / preset.map if preset.map else None


def differences(options: Mapping[str, str], usual: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in options.items() if value != usual.get(name)}


def from_default(game: Game, options: Mapping[str, str]) -> dict[str, str]:
    return differences(options, {option.name: option.default for option in game.options})
