"""Computer players and hints for both Liar's Dice games."""
