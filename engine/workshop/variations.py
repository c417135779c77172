"""What a designer has ticked to compare. The trial's own terms are always among the variants."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from engine.lab.variants import Axes, Basis, Variant, count_variants, make_variants, usual_values
from engine.rules.chosen_terms import differences
from engine.rules.options import Option, Preset
from engine.workshop.trial import Trial

_AS_SET_UP = ""  # the name of a preset that holds the trial's options, which no other can have


class Offer(Struct, frozen=True):
    """Something that can be varied."""

    name: str
    label: str
    usual: str  # the trial's value
    others: Sequence[str]
    option: Option | None = None


class Variations:
    def __init__(
        self, trial: Trial, board: Path | None, boards: Sequence[Path], presets: Sequence[Preset]
    ) -> None:
        """It begins with every switch ticked, since those are a game's house rules."""
        self._trial, self._board, self._boards, self._presets = trial, board, boards, presets
        self.each = True
        self._ticked: set[tuple[str, str]] = set()
        self._added: set[tuple[str, str]] = set()  # numbers that the game does not suggest
        for offer in self.offers:
            if offer.option and set(offer.option.values) == {"on", "off"}:
                self.toggle(offer.name, offer.others[0])

    @property
    def offers(self) -> list[Offer]:
        trial = self._trial
        offers = [self._offer(option) for option in trial.game.options]
        for name, label, usual, values in (
            ("players", "Players", str(trial.players), usual_values(self._basis, "players")),
            ("preset", "Preset", _AS_SET_UP, [p.name for p in self._presets if self._differs(p)]),
            ("map", "Board", str(self._board), [*map(str, self._boards)]),
        ):
            if others := [value for value in values if value != usual]:
                offers.append(Offer(name, label, usual, others))
        return offers

    @property
    def axes(self) -> Axes:
        axes = {}
        for offer in self.offers:
            if ticked := [value for value in offer.others if self.is_ticked(offer.name, value)]:
                axes[offer.name] = ticked if self.each else [offer.usual, *ticked]
        return axes

    @property
    def count(self) -> int:
        return count_variants(self.axes, each=self.each)

    def is_ticked(self, name: str, value: str) -> bool:
        return (name, value) in self._ticked

    def toggle(self, name: str, value: str) -> None:
        self._ticked ^= {(name, value)}

    def add(self, name: str, number: str) -> None:
        self._added.add((name, number))
        self._ticked.add((name, number))

    def clear(self) -> None:
        self._ticked.clear()

    def variants(self) -> tuple[Variant, ...]:
        """Raises BadRequest or BadMap."""
        return make_variants(self._basis, self.axes, each=self.each)

    @property
    def _basis(self) -> Basis:
        """Another preset starts afresh, and another board brings its own rules."""
        trial = self._trial
        own = Preset(_AS_SET_UP, "", differences(trial.options, trial.board_options))
        return Basis(
            game=trial.game,
            kinds=(trial.level,) * trial.players,
            presets=(own, *self._presets),
            preset=own.name,
            board=None if self._board == trial.game.map else self._board,
        )

    def _differs(self, preset: Preset) -> bool:
        return (
            bool(preset.map)
            or {**self._trial.board_options, **preset.options} != self._trial.options
        )

    def _offer(self, option: Option) -> Offer:
        usual = self._trial.options[option.name]
        added = (number for name, number in self._added if name == option.name)
        others = [value for value in dict.fromkeys((*option.values, *added)) if value != usual]
        if option.range:
            others.sort(key=int)
        return Offer(option.name, option.label, usual, others, option)
