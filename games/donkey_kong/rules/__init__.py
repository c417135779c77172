"""The rules of Donkey Kong."""
