"""What the screen shows of Paperboy."""
