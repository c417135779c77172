"""A saved game: its setup and its log, with a copy of the map so that it needs nothing else."""

import io
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from engine.boards.loading import Bundle, Plan
from engine.errors import BadFile, UserError
from engine.rules.controller import PUBLIC, highest
from engine.rules.game import Catalogue, box_key
from engine.rules.match import Aid, IllegalMove, Match
from engine.rules.occasion import Occasion
from engine.rules.setup import COLOURS, Player, Setup, arrange
from engine.storage import save_layout
from engine.storage.files import LARGEST_FILE, read_whole, write_whole
from engine.storage.formats import LONGEST_WORD, check_sizes, decode_record

FORMAT = 1
_WHAT = "saved game"


class Progress(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """How the game stood at its last move. From `aids` on, the log does not tell it too."""

    turn: int = 0
    standings: tuple[str, ...] = ()  # for each seat, as the whole room may see them
    ahead: tuple[int, ...] = ()  # the seats, from 1, that lead or have won
    order: tuple[int, ...] = ()  # all the seats, from the highest score to the lowest
    aids: tuple[Aid, ...] = ()
    stopped: bool = False
    reseated_at: int = 0
    board: str = ""  # its title, so that a list need not unpack the map

    def __post_init__(self) -> None:
        check_sizes((), (*self.standings, self.board))


def progress_of(match: Match) -> Progress:
    standings = match.standings if match.ending else match.rules.standings(match.view(PUBLIC))
    ahead = match.ending.winners if match.ending else highest(each.score for each in standings)
    return Progress(
        turn=match.turn,
        standings=tuple(each.text[:LONGEST_WORD] for each in standings),
        ahead=tuple(seat + 1 for seat in ahead),
        order=tuple(sorted(range(1, len(standings) + 1), key=lambda s: -standings[s - 1].score)),
        aids=tuple(sorted(match.aids)),
        stopped=match.stopped,
        reseated_at=match.reseated_at,
        board=match.setup.plan.board.title[:LONGEST_WORD] if match.setup.plan else "",
    )


class Summary(Struct, frozen=True, kw_only=True):
    """What a list shows of a save."""

    format: int
    game: str
    options: dict[str, str]
    seats: tuple[Player, ...]
    seed: int
    finished: bool = False
    untouched: bool = False  # people are seated, and none of them has done anything yet
    occasion: Occasion = field(default_factory=Occasion)
    progress: Progress | None = None  # the first release and the lab write none

    @property
    def key(self) -> str:
        """By which a catalogue finds its box."""
        return box_key(self.game, self.progress.board if self.progress else "")

    def __post_init__(self) -> None:
        terms = (*self.options, *self.options.values())
        check_sizes(self.seats, (self.game, *terms, *self.occasion.words))
        if len(self.occasion.wins) not in (0, len(self.seats)):
            raise ValueError("its running score has not one number for each seat")
        for player in self.seats:
            if player.colour not in COLOURS:
                raise ValueError(f'there is no colour "{player.colour}"')


class Save(Summary, frozen=True, kw_only=True):
    log: tuple[str, ...]
    map: bytes | None = None  # a Bundle, as zstd-compressed MessagePack


def pack_map(plan: Plan | None) -> bytes | None:
    import zstandard

    from engine.boards.carrying import carried  # the program starts without the map reader

    return zstandard.compress(msgspec.msgpack.encode(carried(plan))) if plan else None


def opening_of(setup: Setup, packed_map: bytes | None) -> bytes:
    """The part of a save that no move changes."""
    fields = {"format": FORMAT, "game": setup.game.id, "options": dict(setup.options)}
    if setup.occasion != Occasion():
        fields["occasion"] = setup.occasion
    return save_layout.opening(
        fields | {"seats": setup.players, "seed": setup.seed, "map": packed_map}
    )


def write_save(
    path: Path, setup: Setup, log: Sequence[str], *, finished: bool, packed_map: bytes | None = None
) -> None:
    """Whoever saves many games on one board can pack its map once."""
    start = opening_of(setup, packed_map or pack_map(setup.plan))
    write_whole(path, start + save_layout.entries(log) + save_layout.closing(finished=finished))


def read_save(path: Path) -> Save:
    return decode_record(save_layout.mended(read_whole(path, _WHAT)), path, Save, _WHAT, FORMAT)


def read_summary(path: Path) -> Summary:
    """It reads no map, unless the save is damaged or another program has laid it out anew."""
    with suppress(OSError, BadFile), path.open("rb", buffering=0) as file:
        if short := save_layout.without_map(file):
            return decode_record(short, path, Summary, _WHAT, FORMAT)
    return msgspec.convert(read_save(path), Summary, from_attributes=True)


def open_match(path: Path, catalogue: Catalogue) -> Match:
    """Replay a save to where it stopped. Raises BadFile with the cause."""
    save = read_save(path)
    try:
        board = _unpack_map(save.map) if save.map else None
        game = catalogue[save.game]
        setup = arrange(
            game, save.seats, options=save.options, seed=save.seed, board=board, saved=True
        )
        match = Match(replace(setup, occasion=save.occasion))
    except UserError as error:
        raise BadFile(f"{path}: {error}") from error
    for number, entry in enumerate(save.log, 1):
        try:
            match.play(entry)
        except IllegalMove as error:
            raise BadFile(
                f"{path}: entry {number} of the log, {entry[:60]!r}, cannot be played. {error}"
            ) from error
    if save.progress:
        match.aids.update(save.progress.aids)
        match.reseated_at = max(0, min(save.progress.reseated_at, len(match.log)))
        if save.progress.stopped:
            match.stop()
    return match


def _unpack_map(packed: bytes) -> Bundle:
    import zstandard

    try:
        reader = zstandard.ZstdDecompressor().stream_reader(io.BytesIO(packed))
        return msgspec.msgpack.decode(reader.read(LARGEST_FILE), type=Bundle)
    except (zstandard.ZstdError, msgspec.DecodeError) as error:
        raise BadFile("the copy of the map in this save is damaged.") from error
