"""The rules of Lunar Lander."""
