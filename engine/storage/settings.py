"""The player's settings, and what the program remembers for them."""

import os
from copy import deepcopy
from pathlib import Path
from typing import Annotated, Literal, TypeVar

from msgspec import Meta, Struct, field

from engine.errors import BadFile
from engine.rules.controller import Hands
from engine.rules.setup import Player
from engine.storage.files import Draft, set_aside, stamp, writing
from engine.storage.formats import check_sizes, encode_record, read_record

ValueT = TypeVar("ValueT")
_ByGame = dict[str, dict[str, ValueT]]

FORMAT = 1
_WHAT = "settings file"

Speed = Literal["slow", "normal", "fast", "instant"]
TextSize = Literal["normal", "large", "largest", "huge", "double"]
TEXT_SCALES = {"normal": 1.0, "large": 1.12, "largest": 1.25, "huge": 1.5, "double": 2.0}


class LastTable(Struct, frozen=True):
    seats: tuple[Player, ...]
    options: dict[str, str]
    map: str | None = None
    preset: str | None = None  # that the options began from
    by_hand: tuple[str, ...] = ()  # the options that were then set
    board_wins: bool = False  # its own rules lie over the preset

    def __post_init__(self) -> None:
        check_sizes(self.seats, ())


class HouseRules(Struct, frozen=True):
    options: dict[str, str]
    map: str | None = None  # as in a Preset

    def __post_init__(self) -> None:
        check_sizes((), (*self.options, *self.options.values()))


class Settings(Struct):
    format: int = FORMAT
    speed: Speed = "normal"
    volume: Annotated[int, Meta(ge=0, le=10)] = 7
    muted: bool = False
    full_screen: bool = False
    window: tuple[int, int] | None = None  # its size in points, once somebody has changed that
    maximised: bool = False
    text_size: TextSize = "normal"
    magnifier: bool = False  # it is always up, and not only while its key is held
    reduced_motion: bool = False
    lessons: bool = True
    reactions: bool = True  # the cast's, at the table
    hands: Hands = "face-down"
    tiled: str = ""  # the program, if it is not in any usual place
    paper: str = "a4"  # that a game was last printed on
    learnt: set[str] = field(
        default_factory=set
    )  # "<game id>/<topic>", then "/<name>" unless everybody has
    tables: dict[str, LastTable] = field(default_factory=dict)  # by game id, the latest last
    preferences: dict[str, dict[str, str]] = field(default_factory=dict)  # each game's own
    house_rules: dict[str, dict[str, HouseRules]] = field(default_factory=dict)  # by game and name

    def __post_init__(self) -> None:
        check_sizes((), (name for named in self.house_rules.values() for name in named))


def read_settings(path: Path) -> Settings:
    """The defaults if there is no file. Raises BadFile, and leaves the file as it is."""
    if not os.path.isfile(path):  # noqa: PTH113, for Path.is_file can raise
        return Settings()
    return read_record(path, Settings, _WHAT, FORMAT)


def load_settings(path: Path) -> tuple[Settings, str]:
    """The settings, or the defaults and a message. A damaged file is set aside."""
    try:
        return read_settings(path), ""
    except BadFile as error:
        merely_shut = isinstance(error.__cause__, OSError)
        return Settings(), str(error) if merely_shut else f"{error} {set_aside(path)}"


def save_settings(path: Path, settings: Settings, since: Settings | None = None) -> None:
    """Store what has changed `since`, and keep what other copies of Parlour have stored.

    Raises BadFile rather than write over a file that cannot be read.
    """
    if settings == since and list(settings.tables) == list(since.tables):
        return None
    with writing(path):
        while True:
            seen, merged = stamp(path), settings
            if seen:
                stored = read_record(path, Settings, _WHAT, FORMAT)
                merged = _with_changes(stored, since or stored, settings)
            draft = Draft(path, encode_record(merged))
            if stamp(path) == seen:
                return draft.publish()
            draft.discard()


def _with_changes(stored: Settings, old: Settings, new: Settings) -> Settings:
    merged = deepcopy(stored)
    for name in Settings.__struct_fields__:
        if (value := getattr(new, name)) != getattr(old, name):
            setattr(merged, name, value)
    merged.learnt = (stored.learnt - (old.learnt - new.learnt)) | (new.learnt - old.learnt)
    merged.tables = _entries_changed(stored.tables, old.tables, new.tables)
    if new.tables and list(new.tables) != list(old.tables):  # a table was used again as it was
        game, table = next(reversed(new.tables.items()))
        merged.tables = _entries_changed(merged.tables, {}, {game: table})
    merged.preferences = _games_changed(stored.preferences, old.preferences, new.preferences)
    merged.house_rules = _games_changed(stored.house_rules, old.house_rules, new.house_rules)
    return merged


def _games_changed(
    stored: _ByGame[ValueT], old: _ByGame[ValueT], new: _ByGame[ValueT]
) -> _ByGame[ValueT]:
    return stored | {
        game: _entries_changed(stored.get(game, {}), old.get(game, {}), own)
        for game, own in new.items()
    }


def _entries_changed(
    stored: dict[str, ValueT], old: dict[str, ValueT], new: dict[str, ValueT]
) -> dict[str, ValueT]:
    """The stored entries, with those that were changed or added moved to the end."""
    untouched = {key: value for key, value in stored.items() if old.get(key) == new.get(key)}
    return untouched | {key: value for key, value in new.items() if old.get(key) != value}
