"""What computer players share, whatever the game."""
