from collections import Counter

from games.race.rules.state import Phase


def check(rules, state):
    course = rules.course
    assert [len(places) for places in state.tokens] == [rules.tokens] * rules.players
    assert all(place in range(len(course.spaces)) for places in state.tokens for place in places)
    assert min(state.misses) >= 0
    assert Counter(state.pile) <= Counter(rules.deck)
    assert bool(state.pile) == bool(rules.deck)
    assert (state.journey is not None) == (state.phase in (Phase.FORK, Phase.DRAW))
    if state.phase is not Phase.OVER:
        assert all(set(places) != {course.finish} for places in state.tokens)
    if rules.meeting == "bump" and state.phase is not Phase.FORK:
        held = Counter(place for places in state.tokens for place in set(places))
        assert all(course.is_safe(place) for place, seats in held.items() if seats > 1)
