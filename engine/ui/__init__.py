"""Controls, focus and the theme."""
