from games.line_of_sight.rules.state import OUT


def check(rules, state):
    assert list(map(len, state.tokens)) == list(map(len, rules.start().tokens))
    for seat, side in enumerate(rules.layout.sides):
        assert all(OUT <= step <= len(side.loop) for step in state.tokens[seat])
        if not state.fight:
            for step in state.tokens[seat]:
                assert step not in side.ends
                assert step <= 0 or not rules.seen(state.tokens, seat, step)
