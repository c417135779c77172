from collections import Counter

from engine.rules.controller import Secrecy
from engine.rules.match import IllegalMove, Match
from games.paperboy.rules.cards import FACE_DOWN, SETS, full_deck
from games.paperboy.rules.events import Drew
from games.paperboy.rules.state import Phase


def check(rules, state):
    held = [card for hand in state.hands for card in hand]
    scored = [card for sets in state.won for number in sets for card in SETS[number]]
    cards = [*state.deck, *held, *state.centre, *state.shown, *state.trash, *scored]
    assert Counter(cards) == Counter(full_deck(rules.copies, rules.trumps))
    assert len(state.centre) == (4 if state.phase in (Phase.COUNTDOWN, Phase.SWAP) else 0)
    for seat, (hand, noticed) in enumerate(zip(state.hands, state.noticed, strict=True)):
        assert all(seen in (card, FACE_DOWN) for card, seen in zip(hand, noticed, strict=True))
        excused = seat in state.owed or not state.deck or (state.shown and seat == state.seat)
        assert len(hand) == 4 or (len(hand) < 4 and excused)


def twin(match, seat, rng):
    """The same game, but a rival drew another card in place of one that it has never shown."""
    if match.rules.secrecy is Secrecy.NONE:
        return None
    state = match.state
    last_draw = {}
    for at in range(len(match.log)):
        for event in match.positions[at + 1].events:
            if isinstance(event, Drew) and event.seat != seat:
                last_draw[event.seat] = at
    for rival, at in last_draw.items():
        verb, *drawn = match.log[at].split()
        first = len(match.positions[at].state.hands[rival])
        for place, seen in enumerate(state.noticed[rival]):
            others = sorted(set(state.deck) - {state.hands[rival][place]})
            if seen != FACE_DOWN or not others or not 0 <= place - first < len(drawn):
                continue
            changed = [*drawn]
            changed[place - first] = rng.choice(others)
            log = [*match.log[:at], " ".join([verb, *changed]), *match.log[at + 1 :]]
            try:
                if Match(match.setup, log).state.trash == state.trash:
                    return log
            except IllegalMove:
                continue
    return None
