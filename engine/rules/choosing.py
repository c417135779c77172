"""Which games suit a table, and who sits down to them."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from engine.rules.cast import CAST
from engine.rules.game import Game
from engine.rules.setup import COLOURS, Player

_SKILFUL = 95  # the `Game.skill` from which luck alone hardly ever wins
_PROGRAMME_SIZES = range(3, 6)
_TRIES = 40  # few enough that asking again gives another programme


class Wishes(NamedTuple):
    """What the library is narrowed by. None is no wish."""

    people: int | None = None
    minutes: int | None = None  # at most
    skill: bool | None = None

    def met_by(self, game: Game, minutes: int) -> bool:
        """Computers fill any empty chairs, so no game has too many for the people."""
        skilful = None if game.skill is None else game.skill >= _SKILFUL
        return (
            (self.people or 1) <= game.players[1]
            and minutes <= (self.minutes or minutes)
            and self.skill in (None, skilful)
        )


def suits(game: Game, table: Sequence[Player]) -> bool:
    """Whether every person has a seat. Computers can sit a game out."""
    return sum(player.person for player in table) <= game.players[1]


def seats_for(game: Game, table: Sequence[Player], turn: int = 0) -> tuple[Player, ...]:
    """The table fitted to a game that suits it, with the start passed on `turn` times."""
    fewest, most = game.players
    first = turn % len(table)
    seats = [*table[first:], *table[:first]]
    computers = [player for player in seats if not player.person]
    while len(seats) > most:
        seats.remove(computers.pop())
    names, colours = {p.name.casefold() for p in table}, {p.colour for p in table}
    extras = (each for each in CAST if each.name.casefold() not in names)
    free = (colour for colour in COLOURS if colour not in colours)
    seats += (next(extras).seated("normal", next(free)) for _ in range(fewest - len(seats)))
    return tuple(seats)


def suggest_programme(
    games: Sequence[Game],
    table: Sequence[Player],
    minutes: Mapping[str, int],
    time: int,
    luck: Random,
) -> list[Game]:
    """Three to five games that fill about `time` minutes, the shortest first.

    It avoids two games of one family, and games for which seats must be added or left out.
    """
    suitable = [game for game in games if suits(game, table)]
    sizes = [size for size in _PROGRAMME_SIZES if size <= len(suitable)] or [len(suitable)]

    def flaws(programme: Sequence[Game]) -> float:
        off = abs(sum(minutes[game.key] for game in programme) - time) / time
        kin = len(programme) - len({game.help.parent for game in programme})
        misfits = sum(not game.players[0] <= len(table) <= game.players[1] for game in programme)
        return max(off, 0.1) + 0.25 * kin + 0.1 * misfits

    best = min((luck.sample(suitable, luck.choice(sizes)) for _ in range(_TRIES)), key=flaws)
    return sorted(best, key=lambda game: minutes[game.key])
