"""The rules of Tic-Tac-Foot."""
