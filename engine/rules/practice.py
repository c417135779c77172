"""A new game that begins partway through an old one, and counts for nothing."""

from msgspec.structs import replace

from engine.rules.controller import put
from engine.rules.match import Match
from engine.rules.occasion import Occasion
from engine.rules.rematch import company
from engine.rules.setup import new_seed


def practice_from(match: Match, at: int) -> Match:
    """The first `at` entries, with a new seed. The log holds the old luck, so it replays as ever.

    If only computers played, the seat that is next to choose or throw becomes a person's.
    """
    players = company(match.setup)
    if not match.setup.people:
        asked = (getattr(position.ask, "seat", None) for position in match.positions[at:])
        taken = next((seat for seat in asked if seat is not None), 0)
        players = put(players, taken, replace(players[taken], kind="human", portrait=""))
    setup = replace(match.setup, players=players, seed=new_seed(), occasion=Occasion(practice=True))
    return Match(setup, match.log[:at])
