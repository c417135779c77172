"""Making players and seating them."""
