from games.pretentiousness_and_piracy.rules.state import Phase


def check(rules, state):
    for plot, owners in zip(rules.plots, state.gems, strict=True):
        assert len(owners) <= plot.room
        assert set(owners) <= set(state.in_play)
    assert len({suitor.home for suitor in state.suitors}) == len(state.suitors)
    for seat, suitor in enumerate(state.suitors):
        assert suitor.cash >= 0
        assert suitor.at in range(len(rules.plots))
        assert suitor.out == (not suitor.cash and not state.holdings(seat)) or state.dicing
    if state.phase not in (Phase.CHOOSE, Phase.OVER):
        assert len(state.in_play) > 1
        assert rules.vacant(state) or rules.equal_turns
    assert not 0 < rules.wedding_day < state.round
