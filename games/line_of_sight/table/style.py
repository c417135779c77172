"""Line of Sight's colours."""

NAVY = "#1b2a3a"
STEEL = "#3f566b"
WHITE = "#ffffff"
AMBER = "#ffc233"
MINT = "#8dffcb"
GREEN = "#09694a"
LASER = "#e02d1f"
LANE = "#232f42"  # darker than any player's colour, so that every loop shows on it
