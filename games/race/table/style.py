"""The colours and places of the table."""

from engine.geometry import Box

NIGHT = "#221a2b"
PAPER = "#f8efd9"
PAPER_SHADE = "#ead9b4"
GOLD = "#ffd45e"
FELT = "#173c43"
FELT_EDGE = "#3d7078"
ROAD, ROAD_EDGE = "#d9bd88", "#94713f"
WOOD, WOOD_LIGHT, WOOD_DARK = "#c98a45", "#f0c384", "#573315"
SLIDES = ("#e8586d", "#3fa7d6", "#a074e0", "#f08a3c")
PLAIN_SPACES = ("#fffaf0", "#fdeec6")
START_SPACE, FINISH_SPACE = "#a9e2a4", "#ffdb70"
LUCKY, UNLUCKY, CARD_SPACE, SAFE_SPACE = "#c5ecb8", "#fbc4bb", "#ddcdf7", "#bfe1f7"

BOARD_ROOM = Box(12, 10, 848, 636)
TRAY = Box(872, 10, 138, 636)
