def check(rules, state):
    crosses, noughts = state.marks
    assert not crosses & noughts
    assert (crosses | noughts).bit_count() == state.turns
    empty = [move for move, square in rules.squares.items() if not square.bit & (crosses | noughts)]
    assert list(state.moves) == empty
    for mark, drawn in enumerate(state.marks):
        assert state.chances[mark].bit_count() == len(rules.open_lines(state, mark))
        assert any(drawn & line == line for line in rules.lines) == (state.winners == (mark,))
    assert (state.winners == ()) == (state.turns > 0 and state.chances == (0, 0))
