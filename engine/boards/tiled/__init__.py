"""Every form in which Tiled saves a map -> one plain form -> pytmx -> a Drawing."""
