"""The people whom Parlour remembers. Each is a file, so two copies of Parlour rarely share one.

A record names a person by `Player.who`. That is the name under which they were first seen, so a
guest who becomes a player keeps their games, and so does a player who takes another name.
"""

from collections.abc import Iterable
from hashlib import sha256
from itertools import count
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from engine.errors import BadFile
from engine.rules.setup import COLOURS, Player
from engine.storage.files import files_in
from engine.storage.formats import check_sizes, read_record, write_record
from engine.storage.records import Result

FORMAT = 1


class Profile(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    id: str
    name: str
    colour: str
    portrait: str = ""
    removed: bool = False  # the id stays taken, so that a newcomer of that name starts afresh

    def __post_init__(self) -> None:
        check_sizes((), (self.id, self.name, self.portrait))
        if self.colour not in COLOURS:
            raise ValueError(f'there is no colour "{self.colour}"')

    @property
    def seated(self) -> Player:
        return Player(self.name, self.colour, "human", self.portrait, self.id)


class Roster:
    """The players as they stand on the disk when it is made, with the changes made through it."""

    def __init__(self, folder: Path, results: Iterable[Result]) -> None:
        """Everybody in a result from before there were players is one, without any file."""
        self._folder = folder
        self.problems: list[str] = []
        self._profiles = {
            seat.who: Profile(id=seat.who, name=seat.name, colour=seat.colour)
            for result in results
            if not result.places
            for seat in result.seats
            if seat.human and seat.colour in COLOURS
        }
        for path in files_in(folder, ".json"):
            try:
                profile = read_record(path, Profile, "player", FORMAT)
            except BadFile as error:
                self.problems.append(str(error))
            else:
                self._profiles[profile.id] = profile

    @property
    def players(self) -> list[Profile]:
        present = (profile for profile in self._profiles.values() if not profile.removed)
        return sorted(present, key=lambda profile: (profile.name.casefold(), profile.id))

    def get(self, who: str) -> Profile | None:
        """None for a guest. The profile may be of somebody who has been removed."""
        return self._profiles.get(who)

    def named(self, name: str) -> Profile | None:
        return next((p for p in self.players if p.name.casefold() == name.casefold()), None)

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

    def keep(self, profile: Profile) -> None:
        """Add, change or remove a player. Raises BadFile, and then nothing has changed."""
        file = sha256(profile.id.encode()).hexdigest()[:16]  # a name need not suit a file
        write_record(self._folder / f"{file}.json", profile)
        self._profiles[profile.id] = profile
