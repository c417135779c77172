"""Computer players and hints for Season Salad."""
