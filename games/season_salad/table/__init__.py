"""What the screen shows of Season Salad."""
