"""The few dozen pipes that are worth a thought, out of the hundreds that are legal."""

from games.oil_mongers.bots.distances import Reach
from games.oil_mongers.rules.controller import OilMongers, pipes_in
from games.oil_mongers.rules.field import Area, spots
from games.oil_mongers.rules.pipes import TURNS, Pipe
from games.oil_mongers.rules.state import State

Lay = tuple[Area, Pipe]


def builds(rules: OilMongers, state: State, mine: Reach, wells: int) -> list[Lay]:
    """The pipes that would carry oil now, or would later on the way to the nearest few wells."""
    field, network, legal = rules.field, mine.network, rules.legal_cells(state)
    pipes = pipes_in(state.mover.hand)
    steps = mine.routes(mine.fronts(state.empty), state.empty, wells)
    lays: list[Lay] = []
    for spot in spots(legal & (mine.outlets | (steps[0] if steps else 0))):
        inlets = field.ways_to(spot, field.facing(network, spot) & network.fed)
        inlets |= field.port_ways.get(spot, 0) if field.spare_lines(network) else 0
        lays += [(spot, pipe) for pipe in pipes if pipe & inlets]
    if not rules.must_join:
        near = legal & rules.within_reach(network)
        for before, step, beyond in zip(steps, steps[1:], steps[2:], strict=False):
            for spot in spots(step & near):
                joints = field.joints(network, spot)
                back = field.ways_to(spot, before & state.empty) | joints
                on = field.ways_to(spot, beyond) | joints
                lays += [
                    (spot, pipe)
                    for pipe in pipes
                    if pipe & back and pipe & on and (pipe & (back | on)).bit_count() > 1
                ]
    return lays


def plugs(rules: OilMongers, state: State, cells: Area) -> list[Lay]:
    """One way to put each shape in the hand on each of these legal cells, just to fill it."""
    field, network = rules.field, state.mover.network
    lays = []
    for spot in spots(cells):
        needed = rules.ways_needed(network, spot)
        wasteful = field.port_ways.get(spot, 0) if field.spare_lines(network) else 0
        for shape in sorted(set(state.mover.hand)):
            fitting = (pipe for pipe in TURNS[shape] if pipe & needed)
            lays.append((spot, min(fitting, key=lambda pipe: pipe & wasteful)))
    return lays
