"""Changes to a designer's own map file, which leave every other byte of it as it was."""
