"""A game being played, and the menus over it."""
