"""What is written on the tray beside the cards of a trade."""

from engine.draw.canvas import Canvas
from engine.draw.cards import Card, Deck
from engine.draw.fonts import Face
from engine.geometry import Box
from engine.wording import listed
from games.lunar_lander.rules.cards import KINDS, Ship
from games.lunar_lander.rules.controller import LunarLander
from games.lunar_lander.table.style import AMBER, ICE, WHITE

TRAY = Box(158, 256, 700, 134)  # between the bays and the pads
TRAY_SCALE = 0.64  # of a card on it
ASIDE = -108  # from the middle of a pan, for a card that has words beside it


def draw_wants(canvas: Canvas, pan: Box, rules: LunarLander, name: str, ship: Ship) -> None:
    """Judged by the seller's ship, which everybody sees."""
    if gaps := [kind for kind, part in zip(KINDS, ship, strict=False) if not part]:
        wants = f"{listed(gaps).capitalize()}, to finish the ship"
    elif rules.takes_booster(ship):
        wants = "Any part, as a booster"
    else:
        wants = "Parts for the next ship" if rules.is_sealed(ship) else "Parts with more fuel"
    _draw_note(canvas, pan, f"{name} wants", wants, AMBER)


def draw_secret_offer(canvas: Canvas, pan: Box, deck: Deck) -> None:
    """The same however many parts have been picked, which is a secret too."""
    Card(pan.centre.shifted(ASIDE), scale=TRAY_SCALE).show(canvas, deck)
    _draw_note(canvas, pan, "Face down", "Any parts picked stay here until they are offered", ICE)


def _draw_note(canvas: Canvas, pan: Box, heading: str, words: str, colour: str) -> None:
    room = Box(pan.x + 98, pan.y + 36, pan.w - 106, pan.h - 40)
    canvas.text(heading, room.at(0, 0).shifted(dy=-15), 16, colour, face=Face.BOLD, room=room.w)
    canvas.paragraph(words, room, 15, WHITE)
