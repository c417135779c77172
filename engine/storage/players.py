"""The people whom Parlour remembers. Each is a file, so two copies of Parlour rarely share one.

A record names a person by `Player.who`. That is the name under which they were first seen, so a
guest who becomes a player keeps their games, and so does a player who takes another name.
"""

import os
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from itertools import count, cycle
from pathlib import Path

from msgspec import Struct
from msgspec.structs import asdict, replace

from engine.errors import BadFile, BadRequest
from engine.rules.cast import PORTRAITS
from engine.rules.setup import COLOURS, Player
from engine.storage.files import stamps_in
from engine.storage.formats import check_sizes, read_record, write_record
from engine.storage.records import Result
from engine.wording import listed

FORMAT = 1


class Profile(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    id: str
    name: str
    colour: str
    portrait: str = ""
    removed: bool = False  # the id stays taken, so that a newcomer of that name starts afresh

    def __post_init__(self) -> None:
        check_sizes((), (self.id, self.name, self.colour, self.portrait))
        if not (self.id and self.name.strip()):
            raise ValueError("a player needs an id and a name")
        if self.colour not in COLOURS:
            raise ValueError(f'the colour is "{self.colour}", and not {listed(COLOURS, "or")}')

    @property
    def seated(self) -> Player:
        return Player(self.name, self.colour, "human", self.portrait, self.id)


def folded(name: str) -> str:
    """The same for two names that differ only in capitals, in spaces or in their encoding."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


class Roster:
    """The players as they stood on the disk when it was made, or when it last wrote there."""

    def __init__(self, folder: Path, results: Iterable[Result]) -> None:
        """Everybody in a result from before there were players is one, without any file.

        The results come with the oldest first.
        """
        self._folder = folder
        self._last_game: dict[str, int] = {}
        early: dict[str, Player] = {}
        for number, result in enumerate(results):
            for seat in result.seats:
                if seat.person:
                    self._last_game[seat.who] = number
                    if not result.places and seat.colour in COLOURS and seat.name.strip():
                        early[seat.who] = seat
        self._early = {
            who: Profile(id=who, name=seat.name, colour=seat.colour, portrait=portrait)
            for (who, seat), portrait in zip(early.items(), cycle(PORTRAITS))
        }
        self._read()

    @property
    def players(self) -> list[Profile]:
        present = (profile for profile in self._profiles.values() if not profile.removed)
        return sorted(present, key=lambda profile: (folded(profile.name), profile.id))

    @property
    def latest_first(self) -> list[Profile]:
        """By their last games. Those who have yet to finish one come before them all."""
        return sorted(self.players, key=lambda p: -self._last_game.get(p.id, float("inf")))

    def get(self, who: str) -> Profile | None:
        """None for a guest. The profile may be of somebody who has been removed."""
        return self._profiles.get(who)

    def named(self, name: str) -> Profile | None:
        return self._by_name.get(folded(name))

    def id_for(self, name: str) -> str:
        """Of the player who has this name, or else of any guest or new player who takes it."""
        if profile := self.named(name):
            return profile.id
        ids = (name.casefold() + f"#{number}" * (number > 1) for number in count(1))
        return next(each for each in ids if each not in self._profiles)

    def up_to_date(self, seat: Player) -> Player:
        """A seat from an earlier day, with the name and portrait that its person has now."""
        profile = self.get(seat.who) if seat.person else None
        if profile is None or profile.removed:
            return seat
        return replace(seat, name=profile.name, portrait=profile.portrait, id=profile.id)

    def spare_portrait(self, seats: Iterable[Player] = ()) -> str:
        """The one that fewest have, among these seats and then among all the players."""
        seated, known = [seat.portrait for seat in seats], [p.portrait for p in self.players]
        return min(PORTRAITS, key=lambda each: (seated.count(each), known.count(each)))

    def add(self, name: str, colour: str, portrait: str) -> Profile:
        """A new player. It raises what `keep` raises."""
        self._read()
        self._check_name(name)
        return self.keep(Profile(id=self.id_for(name), name=name, colour=colour, portrait=portrait))

    def welcome(self, seat: Player) -> None:
        """A newcomer becomes a player, unless another copy of Parlour has just made them one."""
        with suppress(BadRequest):
            self.add(seat.name, seat.colour, seat.portrait)

    def keep(self, profile: Profile, since: Profile | None = None) -> Profile:
        """Store what has changed `since`, and keep what another copy of Parlour has changed.

        Raises BadRequest if the name is another player's, or BadFile. Then nothing has changed.
        """
        self._read()
        if since and (stored := self.get(profile.id)):
            changes = {k: v for k, v in asdict(profile).items() if v != getattr(since, k)}
            profile = replace(stored, **changes)
        if not profile.removed:
            self._check_name(profile.name, profile.id)
        write_record(self._files.get(profile.id) or self._new_file(profile.id), profile)
        self._read()
        return profile

    def _check_name(self, name: str, owner: str = "") -> None:
        if not name.strip():
            raise BadRequest("A player needs a name.")
        if (other := self.named(name)) and other.id != owner:
            raise BadRequest(f"There is already a player called “{other.name}”.")

    def _new_file(self, who: str) -> Path:
        """Never one that is there, since it may be a player's that cannot be read."""
        from hashlib import sha256  # which is too slow to import for the library

        stem = sha256(who.encode()).hexdigest()[:16]  # a name need not suit a file
        paths = (self._folder / f"{stem}{f'-{n}' * (n > 1)}.json" for n in count(1))
        return next(path for path in paths if not os.path.lexists(path))

    def _read(self) -> None:
        """Of two files for one player, the one that was changed later counts."""
        self.problems: list[str] = []
        self._profiles = dict(self._early)
        self._files: dict[str, Path] = {}
        for name, _ in sorted(stamps_in(self._folder, ".json"), key=lambda entry: entry[1]):
            try:
                profile = read_record(self._folder / name, Profile, "player", FORMAT)
            except BadFile as error:
                self.problems.append(str(error))
            else:
                self._profiles[profile.id], self._files[profile.id] = profile, self._folder / name
        self._by_name = {folded(profile.name): profile for profile in reversed(self.players)}
