"""Computer players for both games. Each level's module has a `choose`."""
