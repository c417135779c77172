"""What the screen shows of Donkey Kong."""
