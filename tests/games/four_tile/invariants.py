from games.four_tile.rules.state import Phase
from games.four_tile.rules.tokens import covers


def check(rules, state):
    assert len(state.tokens) == rules.players
    assert all(len(rack) == 4 and min(rack) >= 0 for rack in state.tokens)
    assert all(step in range(len(rules.layout.tiles)) for step in state.pawns)
    assert state.offers <= rules.most_offers
    assert all(sum(state.tokens[v]) >= state.victims.count(v) for v in state.victims)
    assert covers(state.tokens[state.seat], state.deal.give)
    if state.deal.rival is not None:
        assert state.deal.rival != state.seat
        assert covers(state.tokens[state.deal.rival], state.deal.want)
    if state.phase is Phase.WON:
        assert covers(state.tokens[state.seat], state.target)
    elif state.target:
        assert not any(covers(rack, state.target) for rack in state.tokens)
