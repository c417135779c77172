"""Tools that work out how computer players play. No game imports them, and they need numpy."""
