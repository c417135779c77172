"""How an evening stands, worked out from the records of its games.

In each game a seat gets two points for every other seat that it beat, and one for every tie. So
every game gives out the same number of points, however many won or lost it.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.rules.setup import Player, roll_call
from engine.storage.evenings import Evening
from engine.storage.records import Result


class Round(NamedTuple):
    """One game, with an entry for each of the evening's seats."""

    save: str  # its file's name
    game: str  # its key
    places: tuple[int | None, ...]  # None for a seat that sat out
    won: tuple[bool, ...]

    @property
    def points(self) -> tuple[int, ...]:
        return points_for(self.places)


class Score(NamedTuple):
    seats: tuple[Player, ...]
    rounds: tuple[Round, ...]

    @property
    def totals(self) -> tuple[int, ...]:
        points = [each.points for each in self.rounds]
        return tuple(sum(game[seat] for game in points) for seat in range(len(self.seats)))

    @property
    def ranks(self) -> tuple[int, ...]:
        """From 1, by points and then by games won."""
        wins = (sum(each.won[seat] for each in self.rounds) for seat in range(len(self.seats)))
        merits = list(zip(self.totals, wins, strict=True))
        return tuple(1 + sum(other > merit for other in merits) for merit in merits)

    @property
    def order(self) -> list[int]:
        """The seats from first to last. Of those who are level, the latest game decides."""
        ranks, latest = self.ranks, self.rounds[-1].points if self.rounds else self.totals
        return sorted(range(len(self.seats)), key=lambda seat: (ranks[seat], -latest[seat]))

    @property
    def leaders(self) -> list[Player]:
        """The champions, once the evening is over. Nobody leads before the first game."""
        firsts = (seat for seat, rank in zip(self.seats, self.ranks, strict=True) if rank == 1)
        return list(firsts) if self.rounds else []

    @property
    def picker(self) -> Player | None:
        """Whoever is last picks the next game."""
        return self.seats[self.order[-1]] if self.rounds else None

    def verdict(self, *, crowned: bool) -> str:
        leaders = self.leaders
        if not leaders:
            return "No game has been finished"
        if len(leaders) == len(self.seats) and not crowned:
            return "Everybody is level"
        names = roll_call(leaders, 3)
        if len(leaders) == 1:
            return f"{names} is the champion" if crowned else f"{names} leads"
        return f"{names} share the {'crown' if crowned else 'lead'}"


def points_for(places: Sequence[int | None]) -> tuple[int, ...]:
    """A seat that sat out ties with everybody, and so gets the average."""

    def against(own: int | None, other: int | None) -> int:
        return 1 if own is None or other is None or own == other else 2 * (own < other)

    return tuple(sum(against(own, other) for other in places) - 1 for own in places)


def score_of(evening: Evening, results: Mapping[str, Result]) -> Score:
    """`results` are by the name of the save, the oldest first, and may hold any other games."""
    rounds = (
        _round(evening, save, result)
        for save, result in results.items()
        if result.occasion.evening == evening.id and result.places and save not in evening.set_aside
    )
    return Score(evening.seats, tuple(rounds))


def _round(evening: Evening, save: str, result: Result) -> Round:
    """A computer that only made up the numbers is passed over."""
    sat = {player.colour: seat for seat, player in enumerate(result.seats)}
    seats = [sat.get(player.colour) for player in evening.seats]
    places = tuple(None if seat is None else result.places[seat] for seat in seats)
    won = tuple(seat is not None and seat + 1 in result.winners for seat in seats)
    return Round(save, result.key, places, won)
