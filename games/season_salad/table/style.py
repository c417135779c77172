"""Season Salad's colours and sizes, and the names of its art."""

WIDTH, HEIGHT = 100, 140
COCOA = "#43291a"
CREAM = "#fffdf6"
SUNNY = "#ffe14a"
LEAF, BERRY = "#9be86a", "#ff8f8f"  # points won and lost
RAISE = 18  # how far a chosen card stands out of its hand


def art(name: str) -> str:
    return f"season-salad/{name}"
