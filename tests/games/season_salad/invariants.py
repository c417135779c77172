from collections import Counter

from engine.rules.match import IllegalMove, Match
from games.season_salad.rules.cards import ICE_CREAM, SEASON_OF, pairable
from games.season_salad.rules.state import Phase


def check(rules, state):
    if state.phase in (Phase.FIRST, Phase.DEAL):
        return
    held = [card for hand in state.hands for card in hand]
    assert Counter([*held, *state.bowl, *map(SEASON_OF.get, state.bowl)]) == Counter(rules.deck)
    assert (held == [ICE_CREAM]) == (state.phase is Phase.OVER)
    if state.phase is Phase.PICK:
        assert state.hands[state.seat]
        assert not any(map(pairable, state.hands))


def twin(match, seat, rng):
    """The same game, with cards exchanged between other hands where this seat did not see."""
    hidden = [
        at
        for at, entry in enumerate(match.log)
        if entry.startswith(("deal", "take"))
        and (entry.startswith("deal") or _hand(match, at, seat) == _hand(match, at + 1, seat))
    ]
    for _ in range(60 if hidden and not match.ending else 0):
        log = _exchanged(match, rng.choice(hidden), rng)
        try:
            other = Match(match.setup, log)
        except IllegalMove:
            continue
        differs = [*map(sorted, other.state.hands)] != [*map(sorted, match.state.hands)]
        if differs and _on_the_table(other, seat) == _on_the_table(match, seat):
            return log
    return None


def _exchanged(match, at, rng):
    """Two cards change places in this entry, and in those after it if they are one of a kind."""
    log, (verb, *cards) = list(match.log), match.log[at].split()
    if verb == "deal":
        held = {card for hand in match.state.hands for card in hand}
        places = [place for place, card in enumerate(cards) if card in held]
        i, j = rng.choice(places), rng.choice(places)
        a, b = cards[j], cards[i] = cards[i], cards[j]
    else:
        a, b = cards[0], rng.choice(match.positions[at].ask.words)
        cards = [b]
    log[at] = " ".join((verb, *cards))
    swap = {a: b, b: a} if match.rules.deck.count(a) == match.rules.deck.count(b) == 1 else {}
    log[at + 1 :] = [" ".join(swap.get(w, w) for w in entry.split()) for entry in log[at + 1 :]]
    return log


def _hand(match, at, seat):
    return match.positions[at].state.hands[seat]


def _on_the_table(match, seat):
    states = (position.state for position in match.positions)
    return [(s.bowl, s.hands[seat], [*map(len, s.hands)], s.seat, s.phase) for s in states]
