"""Plain strategies against Supreme: `python -m tests.benchmarks.attacks.supreme_oil_monger`."""

import sys

from games.oil_mongers.bots import levels
from games.oil_mongers.bots.candidates import builds, plugs
from games.oil_mongers.bots.distances import Reach
from games.oil_mongers.rules.field import spots
from games.oil_mongers.rules.state import Phase
from tests.benchmarks.attacks.duels import report


def aimed(target):
    """Builds as fast as it can towards the cells that `target` names. With none, it is `normal`.

    Of pipes that get as near, it takes the one that leaves it best placed for its own wells.
    """

    def play(rules, view, ask, rng):
        if view.phase is Phase.SINK:
            return levels.normal(rules, view, ask, rng)
        field, legal = rules.field, rules.legal_cells(view)
        mine, rival = (Reach.of(field, view, seat) for seat in (ask.seat, 1 - ask.seat))
        goal = 0 if view.mongers[1 - ask.seat].retired else target(rules, view, mine, rival)
        fronts = list(field.fronts(goal & view.empty, (), view.empty, 0))
        near = next((far for far, front in enumerate(fronts) if front & legal), None)
        if near is None:
            return levels.normal(rules, view, ask, rng)
        cells = fronts[near] & legal
        lays = [lay for lay in builds(rules, view, mine, 12) if lay[0] & cells]
        lays += plugs(rules, view, cells)

        def lead(lay):
            after, empty = mine.after(*lay), view.empty ^ lay[0]
            onward = goal & field.beside(lay[0]) & after.outlets & empty
            lead = after.outlook(empty).worth - rival.outlook(empty).worth
            return lead + 0.2 * bool(onward) + rng.random() / 100

        return rules.spell_pipe(*max(lays, key=lead))

    return play


def ports(rules, view, mine, rival):
    """Plug the rival's ends, if it has few, and build over every port that it could start from."""
    ends = rival.outlets & view.empty
    if ends.bit_count() > 3:
        return 0
    return ends | (rules.field.ports if rules.field.spare_lines(rival.network) else 0)


def open_ends(rules, view, mine, rival):
    """Hunt the rival's open ends, while they are within a turn's building."""
    reach = sum(mine.wall_fronts(view.empty)[: view.placements])
    return rival.outlets & reach


def last_ends(rules, view, mine, rival):
    """Go for the kill whenever the rival is down to two open ends, however far off they are."""
    ends = rival.outlets & view.empty
    return ends if ends.bit_count() <= 2 else 0


def own_wells(rules, view, mine, rival):
    """Wall in each well that it has tapped, before the rival can share it."""
    private = view.mover.wells & ~view.mongers[1 - view.seat].wells
    return rules.field.beside(private) & sum(mine.wall_fronts(view.empty)[:2])


def racer(rules, view, ask, rng):
    """Taps wells as fast as it can, keeps its ends open, and never looks at the rival."""
    mine = Reach.of(rules.field, view, ask.seat)
    lays = builds(rules, view, mine, 3) if view.phase is Phase.LAY else ()
    if not lays:
        return levels.normal(rules, view, ask, rng)
    best = max(lays, key=lambda lay: mine.after(*lay).outlook(view.empty ^ lay[0]).worth)
    return rules.spell_pipe(*best)


def cornerer(rules, view, ask, rng):
    """Sinks wells where they have the fewest open sides, and walls them in once they are its."""
    if view.phase is Phase.SINK:
        sites = rng.sample(list(spots(view.sites)), view.sites.bit_count())
        site = min(sites, key=lambda site: rules.field.ways_to(site, view.empty).bit_count())
        return rules.spell_well(site)
    return aimed(own_wells)(rules, view, ask, rng)


STRATEGIES = {
    "wall-the-ports": aimed(ports),
    "plug-every-end": aimed(open_ends),
    "go-for-the-kill": aimed(last_ends),
    "wall-the-wells": cornerer,
    "race": racer,
}


def main(arguments=()):
    report(arguments, "supreme-oil-monger", STRATEGIES, 40)


if __name__ == "__main__":
    main(sys.argv[1:])
