"""Computer players for the Oil Mongers."""

from random import Random

from engine.rules.asks import Decision
from games.oil_mongers.bots.candidates import Lay, builds
from games.oil_mongers.bots.distances import Reach
from games.oil_mongers.bots.ranking import Effort, Ranker
from games.oil_mongers.rules.controller import OilMongers
from games.oil_mongers.rules.field import Area, Network, spots
from games.oil_mongers.rules.state import Phase, State

_DAYDREAMS = 0.05  # the share of a beginner's pipes that are laid without thought
_SENSIBLE = Effort(wells=3, plugs=6, walls=False)
_SHREWD = Effort(wells=12, plugs=10, walls=True)
_CLOSE_QUARTERS = Effort(wells=12, plugs=10, walls=True, ends=0.15)
_BEAM = 4  # how many ways of going on with its turn `hard` keeps in mind


def easy(rules: OilMongers, view: State, ask: Decision, rng: Random) -> str:
    """Heads for the nearest well, and never looks at what its rivals are doing."""
    if view.phase is Phase.SINK:
        return rng.choice(ask.moves)
    mine = Reach.of(rules.field, view, ask.seat)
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
    """Takes the one pipe that does most for its own wells and land, and against its rivals'."""
    if view.phase is Phase.SINK:
        return rules.spell_well(_open_site(rules, view, rng))
    return rules.spell_pipe(*Ranker(rules, view, _SENSIBLE, rng).best(view, 1)[0].lay)


def hard(rules: OilMongers, view: State, ask: Decision, rng: Random) -> str:
    """Foresees walls, and plans all the pipes that it can lay before chance next has a say."""
    if view.phase is Phase.SINK:
        return rules.spell_well(_open_site(rules, view, rng))
    # Where pipes must join and no coin bars a cell, the game is a fight for open ends.
    fight = rules.must_join and not rules.tyrannical
    ranker = Ranker(rules, view, _CLOSE_QUARTERS if fight else _SHREWD, rng)
    plans: list[tuple[tuple[Lay, ...], State]] = [((), view)]
    while plans[0][1].phase is Phase.LAY:
        longer = [
            (choice, lays, state)
            for lays, state in plans
            if state.phase is Phase.LAY
            for choice in ranker.best(state, _BEAM)
        ]
        distinct: dict[Network, tuple[tuple[Lay, ...], State]] = {}
        for choice, lays, state in sorted(longer, key=lambda plan: -plan[0].lead):
            after = rules.lay(state, *choice.lay)[0]
            distinct.setdefault(after.mongers[view.seat].network, ((*lays, choice.lay), after))
        plans = list(distinct.values())[:_BEAM]
    return rules.spell_pipe(*plans[0][0][0])


def _open_site(rules: OilMongers, view: State, rng: Random) -> Area:
    """A site with ground on every side, if there is one: such a well is hard to wall off."""
    field = rules.field
    sites = list(spots(view.sites))
    return rng.choice([s for s in sites if field.ways_to(s, view.empty) == 15] or sites)
