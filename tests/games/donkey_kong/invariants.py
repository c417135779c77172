from games.donkey_kong.rules.places import START


def check(rules, state):
    site = rules.site
    assert len(state.climbers) == rules.players
    assert not set(state.climbers) & set(state.barrels)
    assert not {START, site.princess} & set(state.barrels)
    under_way = bool(state.choosing or state.teetering or site.princess in state.climbers)
    assert len(state.barrels) == min(rules.most_barrels, (state.turns - under_way) // rules.players)
    for place in state.climbers + state.barrels:
        assert place in range(len(site.names))
        assert rules.climbing or not site.is_rung(place)
    assert rules.climbing or rules.fall or not set(state.climbers) & set(site.ladder_tops)
