"""Computer players and hints for Rail Routes."""
