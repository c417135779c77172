"""Parlour for a screen reader: what is on the screen, what has happened, and the board in words."""
