"""An SVG image: read, cut down to what is drawn, and sorted by who can draw it."""
