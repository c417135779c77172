"""Computer players and hints for Tic-Tac-Foot."""
