"""4 Tile's colours, and the names of its art."""

from games.four_tile.rules.tokens import COLOURS

COBALT, GLAZE, OCHRE = "#1d3570", "#fffaf0", "#e9b23c"
GLAZES = ("#2f9155", "#cf3b2f", "#2a66c4", "#f3ecdb")
PAWNS = ("rooster", "cat", "hare", "owl")
GAIN, LOSS = "#7fe08f", "#ff9484"


def token_art(colour: int) -> str:
    return f"four-tile/token-{COLOURS[colour]}"


def pawn_art(seat: int) -> str:
    return f"four-tile/pawn-{PAWNS[seat]}"
