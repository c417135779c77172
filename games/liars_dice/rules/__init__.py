"""The rules of both Liar's Dice games."""
