"""Paperboy's colours, and where things lie on its stage."""

from collections.abc import Sequence

from engine.geometry import Box, Point
from engine.rules.setup import COLOURS, Player

SET_COLOURS = ("#ffd766", "#ffa592", "#9bd6f7")
DUSK = "#1d1733"
URGENT = "#ff6b57"

CARD = 124, 174  # in the centre
HELD = 88, 123  # in a hand

DECK = Point(86, 262)
TRASH = Point(926, 326)
KEY_ROW = 373  # under the centre, where each person's key for a card is drawn
ROAD = Box(0, 390, 1016, 88)

# Clockwise from the bottom left, as the people's keys are on the keyboard.
CORNERS = (
    Box(10, 490, 492, 158),
    Box(10, 8, 492, 158),
    Box(514, 8, 492, 158),
    Box(514, 490, 492, 158),
)


def corners_of(players: Sequence[Player]) -> tuple[int, ...]:
    """Each seat's corner. It goes by colour, so that nobody's keys change in a rematch."""
    seats = range(len(players))
    first = min(seats, key=lambda s: (not players[s].person, COLOURS.index(players[s].colour)))
    return tuple((seat - first) % len(players) for seat in seats)


def centre_spot(spot: int) -> Box:
    return Box.around(Point(298 + 140 * spot, 267), *CARD)


def hand_place(corner: int, place: int) -> Box:
    panel = CORNERS[corner]
    return Box(panel.x + 114 + 94 * place, panel.y + 9, *HELD)


def score_spot(corner: int) -> Point:
    panel = CORNERS[corner]
    return Point(panel.x + 54, panel.y + 61)
