"""A game night, from its seating to its champion."""
