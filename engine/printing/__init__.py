"""A game on paper: its rules, board and pieces as one PDF."""
