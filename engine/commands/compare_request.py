"""What `parlour compare` is asked for, all checked before any game is played."""

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from engine.boards.loading import dependencies
from engine.errors import BadRequest
from engine.lab.comparison import Comparison
from engine.lab.variants import Axes, Basis, make_variants, maps_read, usual_values
from engine.rules.game import Game
from engine.storage.outputs import CSV, PNG, check_apart, check_output
from engine.storage.presets import preset_named


def read_request(args: Namespace, game: Game) -> Comparison:
    kinds = args.seats or ["normal"] * game.players[0]
    if "human" in kinds:
        raise BadRequest('A comparison has no window, so no seat can be "human".')
    names = [] if args.preset is None else [args.preset]
    names += dict(args.vary).get("preset", ())
    named = (preset_named(game, name, args.map) for name in names)
    basis = Basis(
        game=game,
        kinds=tuple(kinds),
        presets=tuple({preset.name: preset for preset in (*game.all_presets, *named)}.values()),
        preset=args.preset,
        options=dict(args.set),
        board=args.map,
        seed=args.seed or 0,
    )
    axes = _axes(args, basis)
    variants = make_variants(basis, axes, each=args.each is not None)
    for path, kind in ((args.csv, CSV), (args.report, PNG)):
        if path:
            check_output(path, _inputs(basis, axes), kind)
    if args.csv and args.report:
        check_apart(args.csv, args.report)
    games = args.games or (1000 if args.report else 100)
    return Comparison(variants, games, rotate=args.rotate)


def _axes(args: Namespace, basis: Basis) -> Axes:
    asked = [*args.vary, *((name, usual_values(basis, name)) for name in args.each or ())]
    if not asked and args.each is not None:
        asked = [(o.name, o.values) for o in basis.game.options if o.name not in basis.options]
    if not asked:
        raise BadRequest("There is nothing to compare. Add --vary NAME=VALUE,VALUE.")
    fixed = dict.fromkeys(basis.options, "--set")
    fixed |= {name: f"--{name}" for name in ("preset", "map") if getattr(args, name)}
    axes = {}
    for name, values in asked:
        if name in axes:
            raise BadRequest(f'"{name:.60}" is varied twice. Give all its values to one --vary.')
        if name in fixed:
            raise BadRequest(f'"{name:.60}" is varied, and {fixed[name]} fixes it. Leave one out.')
        axes[name] = values
    return axes


def _inputs(basis: Basis, axes: Axes) -> Iterator[Path]:
    for board in maps_read(basis, axes):
        yield from dependencies(board)
