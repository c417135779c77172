"""Key and mouse events become commands here. No other package knows a key."""
