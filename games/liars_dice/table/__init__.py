"""Both games on the screen: `tavern` is the table, and the other modules are its parts."""
