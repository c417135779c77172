"""What the screen shows of Tic-Tac-Foot."""
