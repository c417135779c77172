"""What Paperboy's table says to the people at it."""

from engine.rules.asks import Decision, Race
from engine.table.controls import OpenAsk
from engine.table.table import Lesson
from games.paperboy.rules.cards import SET_NAMES, SET_OF
from games.paperboy.rules.controller import GOES
from games.paperboy.rules.moves import CLAIM, PLAY_TRUMP, READY
from games.paperboy.rules.state import Phase, View

_SWAP = Lesson(
    "swap",
    "Collect four different cards with the same corner sign. Tap the key under a centre card to "
    "take it for your card marked Give. The key on the marker moves it. Clicking works too.",
)
_CLAIM = Lesson("claim", "A whole set scores a point, unless a rival answers it with a trump.")
_TRUMP = Lesson("trump", "A trump wrecks a rival’s set. Tap your marker’s key, or click your hand.")
_MEMORY = Lesson(
    "memory", "Your cards stay face down while you swap. Remember where the spare ones lie."
)


def prompt(view: View, ask: OpenAsk) -> str:
    if isinstance(ask, Decision):
        return _in_turn(view, ask)
    if view.phase is Phase.COUNTDOWN:
        return "Pick out a card, and wait for go…"
    if view.phase is Phase.SWAP:
        return "Grab! Tap the key under a card, or click it."
    return "Any trumps? It is now or never."


def lesson(view: View, ask: OpenAsk) -> Lesson | None:
    if isinstance(ask, Race):
        if view.phase is Phase.ANSWER:
            return _TRUMP if any(ask.moves) else None
        return _SWAP
    if not isinstance(ask, Decision):
        return None
    if READY in ask.moves:
        return _MEMORY
    return _SWAP if view.phase is Phase.SWAP else _CLAIM if CLAIM in ask.moves else None


def _in_turn(view: View, ask: Decision) -> str:
    if READY in ask.moves:
        return "Learn your cards: you will play them from memory."
    if view.phase is Phase.SWAP:
        go = view.goes // len(view.hands) + 1
        return f"Take a card for your marked one, or pass. Go {go} of {GOES}."
    if CLAIM in ask.moves:
        return f"You hold the whole {SET_NAMES[SET_OF[view.hands[ask.seat][0]]]} set."
    if view.phase is Phase.CLAIM:
        return "No set this time. Learn your cards for the next round."
    return "Trump the set, or let it stand." if PLAY_TRUMP in ask.moves else "You hold no trump."
