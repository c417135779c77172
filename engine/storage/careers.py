"""What each person has played and won, tallied from the results in one pass.

A game counts as its results said. So a shared win is a win, a game with one loser is won by all
the others, and a game that was stopped is won by whoever was ahead. A stopped game neither
lengthens a streak nor ends one.
"""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from engine.rules.controller import Standing
from engine.rules.game import Catalogue
from engine.rules.setup import COLOURS, Player
from engine.storage.players import Roster
from engine.storage.records import Result

Outcome = Literal["won", "drawn", "lost"]


class Totals(Struct):
    won: int = 0
    drawn: int = 0
    lost: int = 0

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    def count(self, outcome: Outcome) -> None:
        setattr(self, outcome, getattr(self, outcome) + 1)


class Category(NamedTuple):
    """Scores are compared only within one preset and one size of table."""

    preset: str
    players: int


class GameTotals(Totals):
    best: dict[Category, Standing] = field(default_factory=dict)  # the latest played comes last


class Career(Struct):
    player: Player  # as they are now, or a guest as last seen
    guest: bool
    totals: Totals = field(default_factory=Totals)
    games: dict[str, GameTotals] = field(default_factory=dict)  # by the game's key
    against: dict[str, Totals] = field(default_factory=dict)  # by the other's `who`
    outcomes: list[Outcome] = field(default_factory=list)  # the oldest first
    streak: int = 0  # wins in a row, up to now
    best_streak: int = 0
    evenings: int = 0  # those that ended with a champion
    crowns: int = 0

    @property
    def favourites(self) -> list[tuple[str, GameTotals]]:
        return sorted(self.games.items(), key=lambda each: (-each[1].played, each[0]))

    @property
    def rivals(self) -> list[tuple[str, Totals]]:
        """Only games that one of the two won and the other did not are `won` or `lost`."""
        return sorted(self.against.items(), key=lambda e: (-e[1].won - e[1].lost, e[0]))


class Tally:
    def __init__(self, roster: Roster, catalogue: Catalogue) -> None:
        self._roster = roster
        self._scored = {game.id for game in catalogue if game.keeps_score}
        self._careers = {each.id: Career(each.seated, guest=False) for each in roster.players}

    def add(self, result: Result) -> None:
        """The results must come in the order in which they were played."""
        seated = [
            (seat, career, _outcome(result, seat))
            for seat, player in enumerate(result.seats)
            if (career := self._career_of(player))
        ]
        for seat, career, outcome in seated:
            career.totals.count(outcome)
            career.outcomes.append(outcome)
            game = career.games.setdefault(result.key, GameTotals())
            game.count(outcome)
            if not result.stopped:
                career.streak = career.streak + 1 if outcome == "won" else 0
                career.best_streak = max(career.best_streak, career.streak)
            if result.game in self._scored and _sets_a_score(result):
                kind, score = Category(result.preset, len(result.seats)), result.standings[seat]
                game.best[kind] = max(game.best.pop(kind, score), score, key=lambda s: s.score)
            for _, other, theirs in seated:
                if other is not career:
                    duel = career.against.setdefault(other.player.who, Totals())
                    duel.count("drawn" if outcome == theirs else outcome)

    def add_evening(self, seats: Iterable[Player], champions: Iterable[Player]) -> None:
        crowned = {player.who for player in champions if player.person}
        for player in seats:
            if player.person and (career := self._careers.get(player.who)):
                career.evenings += 1
                career.crowns += player.who in crowned

    def careers(self) -> dict[str, Career]:
        """By `who`: the players and then the guests, by name. Namesakes get a number."""
        careers, taken = {}, Counter[str]()
        for who, career in sorted(self._careers.items(), key=_rank):
            name = own = career.player.name
            while taken[name.casefold()]:
                taken[own.casefold()] += 1
                name = f"{own} ({taken[own.casefold()]})"
            taken[name.casefold()] += 1
            careers[who] = replace(career, player=replace(career.player, name=name, id=who))
        return careers

    def _career_of(self, seat: Player) -> Career | None:
        """None for the computer, and for a player who has been removed."""
        if not seat.person:
            return None
        if self._roster.get(who := seat.who):
            return self._careers.get(who)
        colour = seat.colour if seat.colour in COLOURS else COLOURS[0]
        guest = Player(seat.name, colour, "human", seat.portrait, who)
        if who in self._careers:
            self._careers[who].player = guest
        else:
            self._careers[who] = Career(guest, guest=True)
        return self._careers[who]


def _outcome(result: Result, seat: int) -> Outcome:
    return "won" if seat + 1 in result.winners else "lost" if result.winners else "drawn"


def _sets_a_score(result: Result) -> bool:
    """Whether the game was played to its end, without help, by rules that ship."""
    plain = not (result.stopped or result.aids or result.occasion.challenge)
    return plain and bool(result.preset and result.standings)


def _rank(entry: tuple[str, Career]) -> tuple[bool, str, str]:
    who, career = entry
    return career.guest, career.player.name.casefold(), who
