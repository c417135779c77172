"""The player's settings, and what the program remembers for them."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from engine.errors import BadFile
from engine.rules.setup import Player
from engine.storage.files import read_record, set_aside, write_record

FORMAT = 1

Speed = Literal["slow", "normal", "fast", "instant"]
TextSize = Literal["normal", "large", "largest"]


class LastTable(Struct, frozen=True):
    seats: tuple[Player, ...]
    options: dict[str, str]
    map: str | None = None


class Settings(Struct):
    format: int = FORMAT
    speed: Speed = "normal"
    volume: Annotated[int, Meta(ge=0, le=10)] = 7
    muted: bool = False
    full_screen: bool = False
    text_size: TextSize = "normal"
    reduced_motion: bool = False
    lessons: bool = True
    learnt: set[str] = field(default_factory=set)  # "<game id>/<topic>"
    tables: dict[str, LastTable] = field(default_factory=dict)  # by game id, the latest last
    preferences: dict[str, dict[str, str]] = field(default_factory=dict)  # each game's own


def load_settings(path: Path) -> tuple[Settings, str]:
    """The settings, or the defaults and a message if the file had to be set aside."""
    if not path.exists():
        return Settings(), ""
    try:
        return read_record(path, Settings, "settings file", FORMAT), ""
    except BadFile as error:
        return Settings(), f"{error} {set_aside(path)}"


def save_settings(path: Path, settings: Settings) -> None:
    """Raises BadFile rather than write over a file that cannot be read."""
    if path.exists():
        read_record(path, Settings, "settings file", FORMAT)
    write_record(path, settings)
