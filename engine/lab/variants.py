"""The variants of a comparison: one setup, with some of its terms changed."""

import math
from collections.abc import Mapping, Sequence
from itertools import product
from os.path import expanduser
from pathlib import Path

from msgspec import Struct, field

from engine.boards.loading import Plan
from engine.errors import BadRequest, suggest
from engine.paths import MAPS
from engine.rules.game import Game
from engine.rules.options import Preset, settle
from engine.rules.setup import Setup, arrange, find_preset, seat_players

MOST_VARIANTS = 100

Varied = Mapping[str, str]
"""What one variant changes, with each value as it was typed."""

Axes = Mapping[str, Sequence[str]]
"""The values to try for each name: an option, `preset`, `map` or `players`."""


class Variant(Struct, frozen=True):
    varied: Varied
    setup: Setup


class Basis(Struct, frozen=True, kw_only=True):
    """The setup as it was asked for. Its options are not settled, since a board may bring some."""

    game: Game
    kinds: tuple[str, ...]
    presets: tuple[Preset, ...]  # all that can be named
    preset: str | None = None
    options: Mapping[str, str] = field(default_factory=dict)
    board: Path | None = None
    seed: int = 0


def count_variants(axes: Axes, *, each: bool) -> int:
    sizes = [len(values) for values in axes.values()]
    return 1 + sum(sizes) if each else math.prod(sizes)


def make_variants(basis: Basis, axes: Axes, *, each: bool = False) -> tuple[Variant, ...]:
    """Every combination, or with `each` the basis and then one change at a time.

    Raises BadRequest or BadMap unless all of them can be played.
    """
    settle(basis.game.options, basis.options)
    for name, values in axes.items():
        for value in values:
            _check(basis, name, value)
    if (count := count_variants(axes, each=each)) > MOST_VARIANTS:
        raise BadRequest(
            f"That makes {count:,} variants, and the limit is {MOST_VARIANTS}. "
            f"Try fewer values{'' if each else ', or one change at a time'}."
        )
    plans: dict[Path | None, Plan | None] = {}
    if not each:
        combinations = (dict(zip(axes, row, strict=True)) for row in product(*axes.values()))
        return tuple(_variant(basis, varied, plans) for varied in combinations)
    first = _variant(basis, {}, plans)
    changes = [_variant(basis, {name: v}, plans) for name, values in axes.items() for v in values]
    changes = [each for each in changes if _terms(each.setup) != _terms(first.setup)]
    if not changes:
        raise BadRequest("The setup has those values already, so there is nothing to compare.")
    return first, *changes


def usual_values(basis: Basis, name: str) -> tuple[str, ...]:
    """What there is to try for a name. For a number, those that its game suggests."""
    game = basis.game
    if name == "players":
        return tuple(map(str, range(game.players[0], game.players[1] + 1)))
    if name == "preset":
        return tuple(preset.name for preset in basis.presets)
    if name == "map":
        raise BadRequest("Name the maps to try, as in --vary map=A.tmx,B.tmx.")
    options = {option.name: option for option in game.options}
    if name not in options:
        hint = suggest(name, [*options, "preset", "map", "players"])
        raise BadRequest(f'This game has no option "{name:.60}" to vary. {hint}')
    return options[name].values


def maps_read(basis: Basis, axes: Axes) -> list[Path]:
    """Every map that a variant could be played on."""
    named = [*map(_path, axes.get("map", ())), basis.board, basis.game.map]
    return [*filter(None, named), *(MAPS / preset.map for preset in basis.presets if preset.map)]


def spell(varied: Varied) -> str:
    """As `--vary` has it."""
    return " ".join(f"{name}={value}" for name, value in varied.items())


def _check(basis: Basis, name: str, value: str) -> None:
    if name == "preset":
        find_preset(value, basis.presets)
    elif name == "players":
        if value not in usual_values(basis, name):
            game = basis.game
            allowed = game.player_range.replace("–", " to ")
            raise BadRequest(f'{game.title} takes {allowed} players, not "{value:.60}".')
    elif name != "map":
        usual_values(basis, name)
        settle(basis.game.options, {name: value})


def _variant(basis: Basis, varied: Varied, plans: dict[Path | None, Plan | None]) -> Variant:
    """`plans` holds the boards that have been read, so that variants share them."""
    options = {**basis.options, **varied}
    seats = int(options.pop("players", len(basis.kinds)))
    named = options.pop("preset", basis.preset)
    preset = None if named is None else find_preset(named, basis.presets)
    board = _path(options.pop("map")) if "map" in options else basis.board
    board = board or (MAPS / preset.map if preset and preset.map else None)
    try:
        setup = arrange(
            basis.game,
            seat_players((basis.kinds * seats)[:seats]),
            options=options,
            seed=basis.seed,
            board=plans.get(board) or board,
            preset=preset,
        )
    except BadRequest as error:
        if not varied:
            raise
        raise BadRequest(f"{spell(varied)} cannot be played. {error}") from error
    plans[board] = setup.plan
    return Variant(varied, setup)


def _path(typed: str) -> Path:
    """A shell leaves a ~ alone when it follows a comma."""
    return Path(expanduser(typed))  # noqa: PTH111, for Path.expanduser can raise


def _terms(setup: Setup) -> object:
    return setup.players, setup.options, setup.plan and setup.plan.fingerprint
