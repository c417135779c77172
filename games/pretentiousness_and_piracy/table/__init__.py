"""What the screen shows of Pretentiousness and Piracy."""
