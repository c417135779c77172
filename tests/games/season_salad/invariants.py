from collections import Counter

from engine.rules.match import IllegalMove, Match
from games.season_salad.deck import DECK, ICE_CREAM, SEASON_OF, pairable
from games.season_salad.rules import Phase


def check(rules, state):
    if state.phase in (Phase.FIRST, Phase.DEAL):
        return
    held = [card for hand in state.hands for card in hand]
    assert Counter([*held, *state.bowl, *map(SEASON_OF.get, state.bowl)]) == Counter(DECK)
    assert (held == [ICE_CREAM]) == (state.phase is Phase.OVER)
    if state.phase is Phase.PICK:
        assert state.hands[state.seat]
        assert not any(map(pairable, state.hands))


def twin(match, seat, rng):
    """The same game with two cards exchanged, which this seat has never held or seen laid down."""
    seen = {card for position in match.positions for card in position.state.hands[seat]}
    held = [card for hand in match.state.hands for card in hand]
    unseen = [card for card in held if card not in seen and DECK.count(card) == 1]
    for _ in range(40 if len(unseen) > 1 and not match.ending else 0):
        a, b = rng.sample(unseen, 2)
        swap = {a: b, b: a}
        log = [" ".join(swap.get(word, word) for word in entry.split()) for entry in match.log]
        try:
            other = Match(match.setup, log)
        except IllegalMove:
            continue
        if _on_the_table(other, seat) == _on_the_table(match, seat):
            return log
    return None


def _on_the_table(match, seat):
    states = (position.state for position in match.positions)
    return [(s.bowl, s.hands[seat], [*map(len, s.hands)], s.seat, s.phase) for s in states]
