"""Computer players and hints for Donkey Kong."""
