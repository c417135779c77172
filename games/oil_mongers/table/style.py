"""What sets the two games apart to the eye, and the art that they share."""

from msgspec import Struct

from games.oil_mongers.rules.pipes import Pipe, spelled

SHARED = "supreme-oil-monger"  # the folder of the art and sounds that both games use
OIL = "#17100f"
AMBER = "#ffc94d"
DUST = "#e3b478"


class Style(Struct, frozen=True):
    art: str  # its own folder
    rim: str
    panel: str
    tray: str
    text: str
    faint: str
    stake: str  # the lines round a block


DAY = Style(SHARED, "#c99358", "#2e1a11", "#ecd09a", "#fbefd5", "#d3b892", "#8a4a26")
NIGHT = Style(
    "tyrannical-oil-monger", "#c99a3e", "#181528", "#b4b7ca", "#eef0f8", "#b3b0d0", "#8f1f2b"
)


def pipe_art(pipe: Pipe, *, fed: bool) -> str:
    return f"{SHARED}/pipes/{'fed' if fed else 'dry'}-{spelled(pipe).lower()}"
