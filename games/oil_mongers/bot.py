"""Computer players for the Oil Mongers."""

from functools import reduce
from itertools import zip_longest
from operator import or_
from random import Random

from engine.rules.asks import Decision
from games.oil_mongers.candidates import Lay, builds, plugs
from games.oil_mongers.field import Area, spots
from games.oil_mongers.prospects import Outlook, Prospects, territories
from games.oil_mongers.rules import OilMongers
from games.oil_mongers.state import Phase, State

_DAYDREAMS = 0.05  # the share of a beginner's pipes that are laid without thought

# What things are worth, in wells.
_CELL = 0.01  # that a player could reach first
_CLAIM = 0.1  # a well among those cells
_SPITE = 0.8  # a well that the rivals lose


def easy(rules: OilMongers, view: State, ask: Decision, rng: Random) -> str:
    """Heads for the nearest well, and never looks at what its rivals are doing."""
    if view.phase is Phase.SINK:
        return rng.choice(ask.moves)
    mine = Prospects.of(rules.field, view, ask.seat)
    lays = builds(rules, view, mine, wells=1)
    if not lays or rng.random() < _DAYDREAMS:
        return rng.choice(ask.moves)

    def progress(lay: Lay) -> tuple[int, int]:
        after = mine.after(*lay)
        fronts = enumerate(after.fronts(view.empty ^ lay[0]))
        lost = view.empty.bit_count()
        return after.tapped(), -next((far for far, front in fronts if front & view.wells), lost)

    return rules.spell_pipe(*max(rng.sample(lays, len(lays)), key=progress))


def normal(rules: OilMongers, view: State, ask: Decision, rng: Random) -> str:
    """Takes the pipe that does most for its own wells and land, and against its rivals'."""
    if view.phase is Phase.SINK:
        return rules.spell_well(_open_site(rules, view, rng))
    mine, rivals = Prospects.of(rules.field, view, ask.seat), _rivals(rules, view)
    lays = _shortlist(rules, view, mine, rivals, rng)
    theirs = {spot: _together(rivals, view.empty ^ spot) for spot in {lay[0] for lay in lays}}

    def worth(lay: Lay) -> float:
        spot = lay[0]
        return _lead(mine.after(*lay).outlook(view.empty ^ spot), theirs[spot], view.wells)

    return rules.spell_pipe(*max(lays, key=worth))


def _open_site(rules: OilMongers, view: State, rng: Random) -> Area:
    """A site with ground on every side, if there is one: such a well is hard to wall off."""
    field = rules.field
    sites = list(spots(view.sites))
    return rng.choice([s for s in sites if field.ways_to(s, view.empty) == 15] or sites)


def _rivals(rules: OilMongers, view: State) -> list[Prospects]:
    return [
        Prospects.of(rules.field, view, seat)
        for seat, monger in enumerate(view.mongers)
        if seat != view.seat and not monger.retired
    ]


def _shortlist(
    rules: OilMongers, view: State, mine: Prospects, rivals: list[Prospects], rng: Random
) -> list[Lay]:
    """Pipes that build, some that stand in a rival's way, and somewhere to be rid of a bad one."""

    def some(area: Area, count: int) -> Area:
        return sum(rng.sample(list(spots(area)), min(area.bit_count(), count)))

    legal, contested = rules.legal_cells(view), 0
    for rival in rivals:
        contested |= sum(rival.routes(view.empty, wells=3))
        contested |= rules.field.faced(rival.network, rival.network.fed)
    lays = builds(rules, view, mine, wells=3)
    others = some(legal & contested, 6) | some(legal & ~contested, 2)
    return rng.sample(lays, min(len(lays), 40)) + plugs(rules, view, others)


def _together(rivals: list[Prospects], empty: Area) -> Outlook:
    """The rivals as one: their average worth, and wherever any of them could get."""
    outlooks = [rival.outlook(empty) for rival in rivals]
    if len(outlooks) == 1:
        return outlooks[0]
    steps = zip_longest(*(outlook.fronts for outlook in outlooks), fillvalue=0)
    worth = sum(outlook.worth / len(outlooks) for outlook in outlooks)
    return Outlook(worth, [reduce(or_, fronts) for fronts in steps])


def _lead(mine: Outlook, theirs: Outlook, wells: Area) -> float:
    my_land, their_land = territories(mine.fronts, theirs.fronts)
    cells = my_land.bit_count() - their_land.bit_count()
    claims = (my_land & wells).bit_count() - (their_land & wells).bit_count()
    return mine.worth - _SPITE * theirs.worth + _CELL * cells + _CLAIM * claims
