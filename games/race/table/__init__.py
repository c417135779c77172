"""Race on the screen."""
