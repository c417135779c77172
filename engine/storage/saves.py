"""A saved game: its setup and its log, with a copy of the map so that it needs nothing else."""

import io
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import msgspec
from msgspec import Struct

from engine.boards.loading import Bundle
from engine.errors import BadFile, UserError
from engine.rules.game import Catalogue
from engine.rules.match import IllegalMove, Match
from engine.rules.setup import COLOURS, Player, Setup, arrange
from engine.storage.files import LARGEST_FILE
from engine.storage.formats import read_record, write_record

FORMAT = 1


class Save(Struct, frozen=True):
    format: int
    game: str
    options: dict[str, str]
    seats: tuple[Player, ...]
    seed: int
    log: tuple[str, ...]
    finished: bool = False  # so that a list of saves need not replay them
    map: bytes | None = None  # a Bundle, as zstd-compressed MessagePack


def write_save(path: Path, setup: Setup, log: Sequence[str], *, finished: bool) -> None:
    bundle = setup.plan.bundle if setup.plan else None
    packed = _pack(bundle.main, tuple(bundle.files.items())) if bundle else None
    options = dict(setup.options)
    save = Save(
        FORMAT, setup.game.id, options, setup.players, setup.seed, (*log,), finished, packed
    )
    write_record(path, save)


def read_save(path: Path) -> Save:
    save = read_record(path, Save, "saved game", FORMAT)
    for player in save.seats:
        if player.colour not in COLOURS:
            raise BadFile(f'{path}: there is no colour "{player.colour}". Was the file edited?')
    return save


def open_match(path: Path, catalogue: Catalogue) -> Match:
    """Replay a save to where it stopped. Raises BadFile with the cause."""
    save = read_save(path)
    try:
        board = _unpack(save.map) if save.map else None
        game = catalogue[save.game]
        match = Match(arrange(game, save.seats, options=save.options, seed=save.seed, board=board))
    except UserError as error:
        raise BadFile(f"{path}: {error}") from error
    for number, entry in enumerate(save.log, 1):
        try:
            match.play(entry)
        except IllegalMove as error:
            raise BadFile(
                f"{path}: entry {number} of the log, {entry[:60]!r}, cannot be played. {error}"
            ) from error
    return match


@lru_cache(maxsize=1)  # a game is saved after every move, and its map does not change
def _pack(main: str, files: tuple[tuple[str, bytes], ...]) -> bytes:
    import zstandard

    return zstandard.compress(msgspec.msgpack.encode(Bundle(main, dict(files))))


def _unpack(packed: bytes) -> Bundle:
    import zstandard

    try:
        reader = zstandard.ZstdDecompressor().stream_reader(io.BytesIO(packed))
        return msgspec.msgpack.decode(reader.read(LARGEST_FILE), type=Bundle)
    except (zstandard.ZstdError, msgspec.DecodeError) as error:
        raise BadFile("the copy of the map in this save is damaged.") from error
