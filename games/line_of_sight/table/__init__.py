"""What the screen shows of Line of Sight."""
