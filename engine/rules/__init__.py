"""What a game is, and the match that plays one: log, chance, undo and replay."""
