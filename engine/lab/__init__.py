"""Many games without a window, and their statistics."""
