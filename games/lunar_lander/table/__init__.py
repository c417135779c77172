"""What the screen shows of Lunar Lander."""
