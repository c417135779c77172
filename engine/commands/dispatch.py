"""From parsed arguments to the command that they ask for.

Each command is imported when it is chosen, so that only those that draw pay for pygame.
"""

from argparse import Namespace

from engine.errors import BadRequest
from engine.rules.controller import PUBLIC, Eyes
from engine.rules.game import Catalogue
from engine.rules.match import Match
from engine.rules.setup import Setup, arrange, seat_players
from engine.storage.saves import open_match


def dispatch(args: Namespace, catalogue: Catalogue) -> int:
    match args.command:
        case "list":
            from engine.commands import listing

            return listing.run(catalogue, as_json=args.json)
        case "check":
            from engine.commands import check

            return check.run(catalogue, args.maps, as_json=args.json)
        case "playtest":
            from engine.commands import playtest
            from engine.lab.playtest import Playtest

            setup = _setup(args, catalogue, "normal", args.seed or 0)
            if setup.humans:
                raise BadRequest('A playtest has no window, so no seat can be "human".')
            test = Playtest(setup, args.games, args.rotate, args.save)
            return playtest.run(test, jobs=min(args.jobs, args.games), as_json=args.json)
        case "replay":
            from engine.commands import replay

            saved = open_match(args.save, catalogue)
            eyes = _eyes(args, saved)
            return replay.run(saved, at=_at(args, saved), eyes=eyes, as_json=args.json)
    raise AssertionError(args.command)


def _setup(args: Namespace, catalogue: Catalogue, default_kind: str, seed: int) -> Setup:
    game = catalogue[args.game]
    players = seat_players(args.seats or [default_kind] * game.players[0])
    return arrange(game, players, options=dict(args.set), seed=seed, board=args.map)


def _at(args: Namespace, match: Match) -> int:
    return len(match.log) if args.at is None else min(int(args.at), len(match.log))


def _eyes(args: Namespace, match: Match) -> Eyes:
    if args.seat is None:
        return PUBLIC
    seats = len(match.setup.players)
    if args.seat > seats:
        raise BadRequest(f"There is no seat {args.seat}: this game has {seats} players.")
    return frozenset({args.seat - 1})
