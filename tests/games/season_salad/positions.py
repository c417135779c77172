"""Positions for tests."""

from msgspec.structs import replace

from games.season_salad.rules.state import Phase
from tests.matches import stage, start

GAME = "season-salad"


def picnic(*hands, quiz=False, seats=None, phase=Phase.PICK, seat=0, **options):
    """A game in which each seat holds the cards named in its string."""
    options = {name.replace("_", "-"): value for name, value in options.items()}
    match = start(GAME, seats or len(hands), {"quiz": "on" if quiz else "off"} | options)
    held = tuple(tuple(hand.split()) for hand in hands)
    return stage(match, replace(match.state, hands=held, phase=phase, seat=seat))
