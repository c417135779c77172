"""From a Tiled map to a Board, with errors that say where the mistake is."""
