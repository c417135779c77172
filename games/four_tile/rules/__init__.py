"""The rules of 4 Tile."""
