"""Short ways to the middle of a game of Lunar Lander."""

from engine.rules.piles import without
from games.lunar_lander.rules.cards import KINDS
from games.lunar_lander.rules.state import Crew, Open, Phase, State
from tests.matches import stage, start

RULES = start("lunar-lander").rules
DECK, LANDINGS = RULES.deck, RULES.landings


def ship(ranks):
    """`ab-d` is hull A, thruster B, no docking system and landing gear D."""
    return tuple("" if r == "-" else f"{kind}-{r}" for kind, r in zip(KINDS, ranks, strict=True))


def table(*hands, ships=(), scores=(), pile=None, landings=LANDINGS, phase=Phase.SUPPLY, **options):
    """The first seat is to play. Each hand is its parts with spaces between."""
    held = tuple(tuple(sorted(hand.split())) for hand in hands)
    ships = [*map(ship, ships), *[ship("----")] * len(hands)]
    scores = [*scores, *[0] * len(hands)]
    crews = tuple(Crew(ships[seat], scores[seat]) for seat in range(len(hands)))
    if pile is None:
        pile = without(DECK, [part for parts in (*held, *ships) for part in parts])
    options = {name.replace("_", "-"): value for name, value in options.items()}
    state = State(Open(crews, phase, landings=landings), pile, held, ((),) * len(hands))
    return stage(start("lunar-lander", len(hands), options), state)


def ready(ranks, hand="", **more):
    """The first seat has drawn, and has this ship."""
    return table(hand, "", ships=[ranks], phase=Phase.BUILD, **more)
