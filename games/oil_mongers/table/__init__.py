"""What the screen shows of both Oil Mongers."""
