"""Computer players and hints for both Oil Mongers."""
