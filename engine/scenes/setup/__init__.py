"""The screen before a game, on which its terms are chosen."""
