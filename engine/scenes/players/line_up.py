"""Who sits where, and what each change at the table does to everybody else.

A seat holds a player, a newcomer whose name was typed, a guest or a computer player. Guests and
computer players give up their seat, name or colour to anybody who wants it.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import chain, count

from msgspec.structs import replace

from engine.rules.cast import CAST, character_of
from engine.rules.setup import COLOURS, Player, default_name
from engine.storage.players import Profile, Roster, folded


def _has_stock_name(player: Player) -> bool:
    return bool(re.fullmatch(rf"{default_name(player.colour)}|Guest( \d+)?", player.name))


class LineUp:
    def __init__(self, roster: Roster, limits: tuple[int, int], players: Sequence[Player]) -> None:
        self.roster, (self.fewest, self.most) = roster, limits
        self.players: list[Player] = []
        self._arrivals: list[str] = []  # the ids of those who were seated here, in that order
        self._stood_up: dict[int, Player] = {}  # by the seat that they left to the computer
        self._recoloured: set[str] = set()
        self._recall(players)

    @property
    def waiting(self) -> list[Profile]:
        """The players who have no seat."""
        seated = {player.id for player in self.players}
        return [profile for profile in self.roster.latest_first if profile.id not in seated]

    @property
    def objection(self) -> str:
        names = [folded(player.name) for player in self.players]
        twice = (p.name for p in self.players if names.count(folded(p.name)) > 1)
        return next((f'Two players are called "{name}". Change one.' for name in twice), "")

    @property
    def next_seat(self) -> int:
        """Where a player who joins will sit. It is one past the last if that is a free seat."""
        people = [seat for seat, player in enumerate(self.players) if player.human]
        guests = [seat for seat in people if self.is_guest(seat)]
        if len(people) == len(guests) == 1:
            return guests[0]  # who was there only because somebody had to be
        if len(self.players) < self.most:
            return len(self.players)
        computers = [seat for seat, player in enumerate(self.players) if not player.human]
        arrived = {who: number for number, who in enumerate(self._arrivals)}
        longest = sorted(people, key=lambda seat: arrived.get(self.players[seat].id, -1 - seat))
        return next(chain(guests, computers, longest))

    def profile(self, seat: int) -> Profile | None:
        player = self.players[seat]
        return self.roster.get(player.id) if player.human else None

    def is_guest(self, seat: int) -> bool:
        player = self.players[seat]
        return player.human and not player.portrait and self.profile(seat) is None

    # Changes

    def seat(self, profile: Profile, seat: int | None = None) -> None:
        """One who has a seat already stays in it, and takes their own colour if they can."""
        if (own := self._seat_of(profile)) is not None:
            seat = own
        self._put(self.next_seat if seat is None else seat, profile.seated)

    def add_computer(self) -> None:
        self._cast(len(self.players), "normal")

    def remove(self, seat: int) -> None:
        """If the game cannot do without the seat, the computer takes it."""
        self._stood_up.clear()
        if len(self.players) > self.fewest:
            del self.players[seat]
        else:
            self._cast(seat, "normal")

    def set_name(self, seat: int, name: str) -> None:
        """Whoever has this name takes the seat. Nobody is renamed by it."""
        old, name = self.players[seat], " ".join(name.split())
        if name == old.name or not (name or old.human):
            return
        if not name:
            self._invite_guest(seat)
        elif profile := self.roster.named(name):
            if (other := self._seat_of(profile)) is not None:
                self.players[seat], self.players[other] = self.players[other], old
            self._put(seat, profile.seated)
        else:
            mending = old.human and self.profile(seat) is None
            self._put(seat, self._newcomer(name, old.colour, old.portrait if mending else ""))

    def set_kind(self, seat: int, kind: str) -> None:
        old = self.players[seat]
        if old.human and kind != "human":
            self._stood_up[seat] = old
            self._cast(seat, kind)
        elif kind != "human":
            self.players[seat] = replace(old, kind=kind)
        elif (back := self._stood_up.get(seat)) and folded(back.name) not in self._names(seat):
            self._put(seat, back)
            self.follow(self.roster)
        else:
            self._invite_guest(seat)

    def recast(self, seat: int) -> None:
        """The next of the cast takes over this computer player's seat."""
        character = character_of(old := self.players[seat])
        self._cast(seat, old.kind, CAST.index(character) + 1 if character else 0)

    def recolour(self, seat: int) -> None:
        """Take the next colour that can be had or, if none can, swap with whoever has the next."""
        player = self.players[seat]
        start = COLOURS.index(player.colour) + 1
        order = (COLOURS[start:] + COLOURS[:start])[:-1]
        held = {other.colour for other in self.players if other.human or not player.human}
        colour = next((each for each in order if each not in held), order[0])
        self._paint(seat, colour)
        self._recoloured.add(player.id)

    def follow(self, roster: Roster) -> None:
        """Show what has become of the players since they were seated."""
        before, self.roster = self.roster, roster
        for seat in range(len(self.players)):
            if self.players[seat].human:
                self._recognise(seat)
                was, now = before.get(self.players[seat].id), self.profile(seat)
                if was and now and was.colour != now.colour:
                    self._claim(seat, now.colour)
        self._free_names()

    def remember(self) -> None:
        """Newcomers become players, and players keep a colour that they chose. Raises UserError."""
        for seat, player in enumerate(self.players):
            if profile := self.profile(seat):
                if player.id in self._recoloured:
                    self.roster.keep(replace(profile, colour=player.colour), since=profile)
            elif player.human and player.portrait:
                self.roster.welcome(player)

    # Filling a seat

    def _recall(self, players: Sequence[Player]) -> None:
        """Of too many, computer players are the first to be left out."""
        staying = sorted(range(len(players)), key=lambda seat: not players[seat].person)
        for old in (players[seat] for seat in sorted(staying[: self.most])):
            player = replace(old, kind="human", away=False) if old.person else old
            colour = self._free_colour(len(self.players), player.colour)
            self.players.append(replace(player, colour=colour))
        known = [seat for seat, player in enumerate(self.players) if player.id]
        self.follow(self.roster)
        for seat in known:
            if profile := self.profile(seat):
                self._claim(seat, profile.colour)
        for seat, player in enumerate(self.players):
            if not player.human and character_of(player) is None:
                self._cast(seat, player.kind)
                if not _has_stock_name(player):
                    self.players[seat] = replace(self.players[seat], name=player.name)
        while len(self.players) < self.fewest:
            self.add_computer()

    def _recognise(self, seat: int) -> None:
        player = self.players[seat]
        profile = self.roster.get(player.who)
        if profile is None and (player.portrait or not _has_stock_name(player)):
            profile = self.roster.named(player.name)
            self.players[seat] = self._newcomer(player.name, player.colour, player.portrait)
        elif profile is None or profile.removed:
            self._invite_guest(seat)
        if profile and not profile.removed:
            self.players[seat] = replace(profile.seated, colour=player.colour)

    def _newcomer(self, name: str, colour: str, portrait: str) -> Player:
        portrait = portrait or self.roster.spare_portrait(self.players)
        return Player(name, colour, "human", portrait, self.roster.id_for(name))

    def _invite_guest(self, seat: int) -> None:
        """A guest never has a player's name, or their games would count for that player."""
        colour, taken = self.players[seat].colour, self._names(seat)
        names = chain((default_name(colour), "Guest"), (f"Guest {n}" for n in count(2)))
        name = next(n for n in names if folded(n) not in taken and not self.roster.named(n))
        self.players[seat] = Player(name, colour, "human", id=self.roster.id_for(name))

    def _cast(self, seat: int, kind: str, first: int | None = None) -> None:
        """Unless told where in the cast to begin, it takes one whose favourite colour is free."""
        names, faces = self._names(seat), {other.portrait for other in self._others(seat)}
        order = CAST[first or 0 :] + CAST[: first or 0]
        free = [c for c in order if c.portrait not in faces and folded(c.name) not in names]
        if first is None:
            own = [player.colour for player in self.players[seat : seat + 1]]
            held = {other.colour for other in self._others(seat)}
            free.sort(key=lambda each: (each.colour not in own, each.colour in held))
        character = (free or order)[0]
        colour = self._free_colour(seat, character.colour)
        self.players[seat : seat + 1] = [character.seated(kind, colour)]

    def _put(self, seat: int, person: Player) -> None:
        own = [player.colour for player in self.players[seat : seat + 1]]
        self.players[seat : seat + 1] = [replace(person, colour=self._free_colour(seat, *own))]
        self._arrivals.append(person.id)
        self._claim(seat, person.colour)
        self._free_names()

    # Giving way

    def _claim(self, seat: int, colour: str) -> None:
        holders = (each for each, player in enumerate(self.players) if player.colour == colour)
        if all(not self.players[each].human or self.is_guest(each) for each in holders):
            self._paint(seat, colour)

    def _paint(self, seat: int, colour: str) -> None:
        """Whoever had the colour takes this seat's old one, or their favourite if it is free."""
        old = self.players[seat].colour
        self.players[seat] = replace(self.players[seat], colour=colour)
        moved = [seat]
        for each, other in enumerate(self.players):
            if each != seat and other.colour == colour:
                character = character_of(other)
                wishes = (character.colour, old) if character else (old,)
                self.players[each] = replace(other, colour=self._free_colour(each, *wishes))
                moved.append(each)
        for each in filter(self.is_guest, moved):
            self._invite_guest(each)  # who is named after the colour

    def _free_names(self) -> None:
        for seat, player in enumerate(self.players):
            if folded(player.name) in self._names(seat):
                if not player.human:
                    self._cast(seat, player.kind)
                elif self.is_guest(seat):
                    self._invite_guest(seat)

    def _seat_of(self, profile: Profile) -> int | None:
        return next((seat for seat, each in enumerate(self.players) if each.id == profile.id), None)

    def _free_colour(self, seat: int, *wishes: str) -> str:
        held = {other.colour for other in self._others(seat)}
        return next(each for each in (*wishes, *COLOURS) if each in COLOURS and each not in held)

    def _names(self, seat: int) -> set[str]:
        return {folded(other.name) for other in self._others(seat)}

    def _others(self, seat: int) -> Iterable[Player]:
        return (player for each, player in enumerate(self.players) if each != seat)
