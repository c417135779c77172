"""What the screen shows of both Liar's Dice games."""
