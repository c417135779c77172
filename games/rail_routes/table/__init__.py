"""What the screen shows of Rail Routes."""
