"""Why a move is worth making, in the game's words."""

from engine.boards.grid import Cell
from engine.rules.asks import Decision
from engine.wording import counted
from games.oil_mongers.bots.distances import Reach
from games.oil_mongers.rules.controller import OilMongers
from games.oil_mongers.rules.events import ORDINALS
from games.oil_mongers.rules.field import Area, spots
from games.oil_mongers.rules.pipes import PIPES, SHAPES, Pipe
from games.oil_mongers.rules.state import State


def explain(rules: OilMongers, view: State, ask: Decision, move: str) -> str:
    _, name, *openings = move.split(" ")
    cell = Cell.named(name)
    assert cell
    spot = rules.field.spot(cell)
    if not openings:
        sides = rules.field.ways_to(spot, view.empty).bit_count()
        return f"Place the well at {name}, where it can be tapped from {counted(sides, 'side')}."
    pipe = PIPES[openings[0]]
    return f"Lay the {SHAPES[pipe].word} at {name}, as shown. {_reason(rules, view, spot, pipe)}"


def _reason(rules: OilMongers, view: State, spot: Area, pipe: Pipe) -> str:
    field, empty = rules.field, view.empty ^ spot
    before = Reach.of(field, view, view.seat)
    after = before.after(spot, pipe)
    if tapped := after.outlets & view.wells & ~view.mover.wells:
        return f"It taps the well at {field.cells(tapped)[0].name}."
    rivals = Reach.of_rivals(field, view)
    for rival in rivals:
        if lost := len(_distances(rival, view.empty)) - len(_distances(rival, empty)):
            return f"It cuts a rival off from {counted(lost, 'well')}."
    if spot & after.network.intakes:
        return f"It starts your {ORDINALS[before.network.intakes.bit_count()]} line."
    if any(spot & rival.outlets for rival in rivals):
        return "It plugs one of a rival's open ends."
    was = _distances(before, view.empty)
    for well, pipes in _distances(after, empty).items():
        if pipes < was.get(well, pipes):
            return f"It brings the well at {well.name} within {counted(pipes, 'pipe')}."
    for rival in rivals:
        if sum(_distances(rival, empty).values()) > sum(_distances(rival, view.empty).values()):
            return "It makes a rival go a longer way round."
    if spot & after.network.fed:
        return "It brings no well nearer, but it carries oil and holds that ground."
    return "It stays dry for now, but it holds that ground, and you can build on from it."


def _distances(reach: Reach, empty: Area) -> dict[Cell, int]:
    """The fewest pipes to each well that a player could still tap, nearest first."""
    return {
        reach.field.cell(well): pipes
        for pipes, front in enumerate(reach.fronts(empty))
        for well in spots(front & reach.wells)
    }
