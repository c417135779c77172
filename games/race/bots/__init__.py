"""Computer players and hints for Race."""
