"""From parsed arguments to the command that they ask for.

Each command is imported when it is chosen, so that only those that draw pay for pygame.
"""

import os
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from engine.boards.loading import dependencies
from engine.commands.terminal import complain
from engine.errors import BadRequest
from engine.paths import MAPS
from engine.rules.controller import PUBLIC, Eyes
from engine.rules.game import Catalogue
from engine.rules.match import Match
from engine.rules.setup import Setup, arrange, new_seed, seat_players
from engine.storage.outputs import PDF, check_output
from engine.storage.presets import preset_named
from engine.storage.saves import open_match


def dispatch(args: Namespace, catalogue: Catalogue) -> int:
    match args.command:
        case "list":
            from engine.commands import listing

            return listing.run(catalogue, as_json=args.json)
        case "records":
            from engine.commands import records

            return records.run(catalogue, as_json=args.json)
        case "check":
            from engine.commands import check

            return check.run(catalogue, args.maps, as_json=args.json)
        case "playtest":
            from engine.commands import playtest
            from engine.commands.save_folder import check_save_folder
            from engine.lab.playtest import Playtest

            setup = _setup(args, catalogue, "normal", args.seed or 0)
            if setup.humans:
                raise BadRequest('A playtest has no window, so no seat can be "human".')
            if args.against and not args.report:
                raise BadRequest("--against is for a report. Add --report PNG.")
            games = args.games or (1000 if args.report else 100)
            test = Playtest(setup, games, args.rotate, args.save, heat=bool(args.report))
            check_save_folder(test, _inputs(args, catalogue))
            if args.report:
                check_output(args.report, _inputs(args, catalogue))
                return playtest.report(
                    test, args.report, args.against, args.jobs, as_json=args.json
                )
            return playtest.run(test, jobs=args.jobs or 1, as_json=args.json)
        case "compare":
            from engine.commands import compare
            from engine.commands.compare_request import read_request
            from engine.lab.columns import COLUMNS, find_column

            by = COLUMNS[0] if args.rank is None else find_column(args.rank)
            comparison = read_request(args, catalogue[args.game])
            return compare.run(
                comparison, by, jobs=args.jobs, csv=args.csv, report=args.report, as_json=args.json
            )
        case "workshop":
            from engine.commands import workshop

            if args.play and not args.map:
                raise BadRequest("--play needs a map to play on.")
            return workshop.run(catalogue, args.map, play=args.play)
        case "replay":
            from engine.commands import replay

            saved = open_match(args.save, catalogue)
            eyes = _eyes(args, saved)
            return replay.run(saved, at=_at(args, saved), eyes=eyes, as_json=args.json)
        case "screenshot":
            from engine.commands import screenshot

            check_output(args.out, _inputs(args, catalogue))
            shown = _position(args, catalogue)
            return screenshot.run(shown, _eyes(args, shown), args.size, args.out)
        case "print":
            from engine.commands import printing

            setup = _setup(args, catalogue, "human", 0)
            check_output(args.out, _inputs(args, catalogue), PDF)
            return printing.run(setup, args.paper, args.out, full_table=not args.seats)
        case "pack":
            from engine.commands import pack

            return pack.run(catalogue, args.map, args.out)
        case "play":
            from engine.commands import play

            if path := _save_named(args, catalogue):
                return play.run(catalogue, open_match(path, catalogue), path)
            seed = new_seed() if args.seed is None else args.seed
            return play.run(catalogue, Match(_setup(args, catalogue, "human", seed)))
        case _:
            from engine.commands import play

            return play.run(catalogue)


def _save_named(args: Namespace, catalogue: Catalogue) -> Path | None:
    """GAME is a saved game if it is not a game's id, and is or looks like a file."""
    path = Path(args.game)
    is_file = os.path.isfile(path)  # noqa: PTH113, for Path.is_file can raise
    if args.game in catalogue or not (path.suffix or len(path.parts) > 1 or is_file):
        return None
    if args.seats or args.map or args.preset or args.set or args.seed is not None:
        raise BadRequest("A saved game has its own seats, map, options and seed. Leave those out.")
    return path


def _inputs(args: Namespace, catalogue: Catalogue) -> Iterator[Path]:
    """The save, or else the map, the preset's and the shipped one, with all their files."""
    if save := _save_named(args, catalogue):
        yield save
        return
    game = catalogue[args.game]
    preset = None if args.preset is None else preset_named(game, args.preset, args.map)
    presets_map = MAPS / preset.map if preset and preset.map else None
    for board in filter(None, (args.map, game.map, presets_map)):
        yield from dependencies(board)


def _position(args: Namespace, catalogue: Catalogue) -> Match:
    """A match at `--at`: from a save, or played there by the computer."""
    from engine.lab.playout import MOVE_LIMIT, play_out

    if path := _save_named(args, catalogue):
        saved = open_match(path, catalogue)
        return Match(saved.setup, saved.log[: args.at])
    setup = _setup(args, catalogue, "normal", args.seed or 0)
    stand_ins = tuple(replace(p, kind="normal") if p.human else p for p in setup.players)
    limit = MOVE_LIMIT if args.at is None else args.at
    return Match(setup, play_out(replace(setup, players=stand_ins), setup.make_rules(), limit)[0])


def _setup(args: Namespace, catalogue: Catalogue, default_kind: str, seed: int) -> Setup:
    game = catalogue[args.game]
    players = seat_players(args.seats or [default_kind] * game.players[0])
    preset = None if args.preset is None else preset_named(game, args.preset, args.map)
    setup = arrange(
        game, players, options=dict(args.set), seed=seed, board=args.map, preset=preset, bare=True
    )
    if reason := game.refusal(setup.terms):
        complain(f"Warning: {reason}")
    return setup


def _at(args: Namespace, match: Match) -> int:
    return len(match.log) if args.at is None else min(int(args.at), len(match.log))


def _eyes(args: Namespace, match: Match) -> Eyes:
    if args.seat is None:
        return PUBLIC
    seats = len(match.setup.players)
    if args.seat > seats:
        raise BadRequest(f"There is no seat {args.seat}: this game has {seats} players.")
    return frozenset({args.seat - 1})
