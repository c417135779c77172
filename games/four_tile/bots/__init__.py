"""Computer players and hints for 4 Tile."""
