"""How a person works Paperboy's table, for `tests.screen`."""

from games.paperboy.rules.cards import TRUMP, least_useful, wanted, whole_set
from games.paperboy.rules.moves import Swap
from games.paperboy.rules.state import Phase
from games.paperboy.table.keys import FIFTH


def next_spot(screen, move):
    seat, swap = screen.match.ask.seat, Swap.read(move)
    return "hand", seat, swap.place


def tap(screen, seat, key):
    keyboard, corner = screen.table.keyboard, screen.table.corners[seat]
    screen.press(ord(keyboard.names(corner)[key].lower()), scancode=keyboard.code(corner, key))


def race(screen):
    """Each person, knowing their own cards, grabs one that they need or plays their trump."""
    if "Ready" in screen.labels:
        screen.choose("Ready")
    for seat in sorted(screen.match.setup.humans):
        state = screen.match.state
        hand = state.hands[seat]
        if state.phase is Phase.ANSWER and TRUMP in hand and screen.game.session.open_ask:
            _use(screen, seat, FIFTH, ("hand", seat, 0))
        elif state.phase is Phase.SWAP and whole_set(hand) is None:
            spots = [spot for spot, card in enumerate(state.centre) if card in wanted(hand)]
            if spots and screen.game.session.clock < screen.match.ask.until - 1000:
                _grab(screen, seat, spots[0], least_useful(hand))
    screen.wait(1, step=1)


def _grab(screen, seat, spot, place):
    if screen.by == "mouse":
        screen.choose(("hand", seat, place))
    for _ in range((place - screen.table.taps.markers[seat]) % 4):
        tap(screen, seat, FIFTH)
    _use(screen, seat, spot, ("centre", spot))


def _use(screen, seat, key, spot):
    if screen.by == "mouse":
        screen.choose(spot)
    else:
        tap(screen, seat, key)
