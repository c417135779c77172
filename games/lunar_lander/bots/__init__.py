"""Computer players and hints for Lunar Lander."""
