"""An SVG image, reduced to what the game draws and can draw in good time."""
