"""The first screen, and the ways to choose a game on it."""
