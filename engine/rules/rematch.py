"""The game that follows when the same table plays again."""

from msgspec.structs import replace

from engine.rules.goals import challenge_of
from engine.rules.match import Match
from engine.rules.occasion import Occasion
from engine.rules.setup import Player, Setup, new_seed


def running_score(match: Match) -> tuple[int, ...]:
    """The games that each seat has won in this run of rematches, with this one if it is over."""
    setup = match.setup
    before = setup.occasion.wins or (0,) * len(setup.players)
    winners = match.ending.winners if match.ending else ()
    return tuple(wins + (seat in winners) for seat, wins in enumerate(before))


def company(setup: Setup) -> tuple[Player, ...]:
    """The players, with whoever was away back as a person."""
    return tuple(replace(p, kind="human", away=False) if p.away else p for p in setup.players)


def rematch(match: Match) -> Setup:
    """The start passes on, and whoever was away comes back. A practice begins a new run.

    A challenge is tried again from the same seats.
    """
    setup = match.setup
    if challenge := challenge_of(setup):
        occasion = Occasion(challenge=challenge.name)
        return replace(setup, players=company(setup), seed=new_seed(), occasion=occasion)
    earlier, wins = setup.occasion.earlier + bool(match.ending), running_score(match)
    counts = earlier and not setup.occasion.practice
    occasion = Occasion(earlier=earlier, wins=wins[1:] + wins[:1]) if counts else Occasion()
    return replace(setup, players=company(setup), occasion=occasion).rotated(1, new_seed())
