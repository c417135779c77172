"""Between a match and the screen: what a game's table is, and what runs one."""
