"""What the screen shows of 4 Tile."""
