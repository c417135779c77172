"""Donkey Kong's colours."""

NIGHT = "#17122b"
LAMPLIGHT = "#fff4dc"
GOLD = "#ffd45e"
STEEL, STEEL_SHADE = "#a6ecea", "#4fa9b8"
OAK = "#eaad58"
