"""Tic-Tac-Foot's colours."""

WHITE = "#f1f3e8"
YELLOW = "#ffe9a0"
SLATE, CELL, FRAME = "#1f3d38", "#2f574d", "#b47c40"
