from collections import Counter

from engine.rules.match import IllegalMove, Match
from games.lunar_lander.rules.cards import KINDS, PARTS, boosters_of
from games.lunar_lander.rules.events import Drew
from games.lunar_lander.rules.state import Phase


def check(rules, state):
    table = state.open
    fitted = [part for crew in table.crews for part in crew.ship if part]
    held = [part for hand in state.hands for part in hand]
    burnt = table.flight.scrapped if table.flight else ()
    assert sorted([*state.pile, *held, *fitted, *burnt]) == list(rules.deck)
    assert Counter(table.landings) <= Counter(rules.landings)
    for crew, hand, picked in zip(table.crews, state.hands, state.picked, strict=True):
        assert all(not p or p.startswith(kind) for kind, p in zip(KINDS, crew.ship, strict=False))
        assert len(boosters_of(crew.ship)) <= rules.most_boosters * all(crew.ship)
        assert Counter(crew.known) <= Counter(hand)
        assert Counter(picked) <= Counter(hand)


def twin(match, seat, rng):
    """Another first part chosen in secret, or a rival's unplayed card swapped with the pile's."""
    log, positions = match.log, match.positions
    if match.state.open.phase is Phase.OPEN:
        chosen = [at for at, p in enumerate(positions[:-1]) if p.state.open.phase is Phase.OPEN]
        if theirs := [at for at in chosen if positions[at].ask.seat != seat]:
            at = rng.choice(theirs)
            other = rng.choice([move for move in positions[at].ask.moves if move != log[at]])
            return [*log[:at], other, *log[at + 1 :]]
    draws = [
        (at, part)
        for at, position in enumerate(positions[1:])
        for event in position.events
        if isinstance(event, Drew) and event.seat != seat
        for part in event.parts
        if part in match.state.hands[event.seat]
    ]
    rng.shuffle(draws)
    for at, part in draws:
        swapped = log[at].replace(part, rng.choice([p for p in PARTS if p != part]), 1)
        try:
            return Match(match.setup, [*log[:at], swapped, *log[at + 1 :]]).log
        except IllegalMove:
            continue  # the card was shown later, or the pile had none of the other
    return None
