"""The table's colours, and how the wide stage is shared out."""

from engine.geometry import Box

ART = "rail-routes"

INK = "#22303c"
PAPER = "#fbf3dc"
GOLD = "#ffd24a"
LIGHT = "#ffffff"  # for whatever is picked out on the map, since no player has it
PANEL = "#10222a"
EDGE = "#35565f"
MUTED = "#a9c4c4"
GAIN = "#a5e8a8"
LOSS = "#ffa99a"

MAP = Box(0, 0, 1064, 560)
COUNTER = Box(0, 560, 1064, 96)
COLUMN = Box(1070, 10, 200, 640)


def signed(points: int) -> str:
    return f"−{-points}" if points < 0 else f"+{points}"
