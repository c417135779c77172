from games.oil_mongers.rules.field import spots
from games.oil_mongers.rules.pipes import SHAPES, Shape


def check(rules, state):
    field = rules.field
    parts = [state.empty, state.wells, *(monger.network.pipes for monger in state.mongers)]
    assert sum(parts) == field.ground
    assert sum(part.bit_count() for part in parts) == field.ground.bit_count()
    assert all((block & state.wells).bit_count() <= 1 for block in field.blocks)
    assert all(field.around(well) & state.wells == well for well in spots(state.wells))
    for monger in state.mongers:
        network = monger.network
        held = sum(monger.stock) + len(monger.hand)
        assert held + monger.discarded + network.pipes.bit_count() == sum(rules.stock)
        assert len(monger.hand) <= rules.hand_size
        assert network.intakes.bit_count() <= field.lines
        assert not network.intakes & ~field.ports
        assert network.fed == sum(field.flow(network, network.intakes, network.pipes))
        assert monger.wells == field.faced(network, network.fed) & state.wells
    if not state.placements:
        for monger in state.mongers:
            laid = [SHAPES[monger.network.pipe_at(spot)] for spot in spots(monger.network.pipes)]
            for shape in Shape:
                gone = rules.stock[shape] - monger.stock[shape] - monger.hand.count(shape)
                assert 0 <= gone - laid.count(shape) <= monger.discarded
